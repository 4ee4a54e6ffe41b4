//! What kind of thing an object is, and so how its printed form begins and what goes inside.

use super::contents::{self, Contents};
use super::errors;
use super::layout::Frame;
use super::naming::{Naming, class_of};
use super::options::Options;
use super::text::{self, quote};
use crate::engine::Promise;
use crate::functions::{self, AsyncFunction};
use crate::runtime::{self, printing};
use crate::{hooks, intrinsics, names, outcome};
use cutaway_js::{Class, Completion, Value};

pub struct Shape {
    pub frame: Frame,
    pub contents: Contents,
    /// The properties, which follow the contents.
    pub keys: Vec<Value>,
    /// What is printed instead when the object lies too deep.
    pub summary: String,
}

impl Shape {
    pub fn of(object: &Value, options: &Options, indentation: usize) -> Completion<Self> {
        let naming = Naming::of(object, options)?;
        let (kind, class) = (object.class_name(), naming.class.as_deref().unwrap_or_default());
        let is_ordinary = ["Object", "Array"].contains(&class);
        if names::is_opaque(object) || (options.show_hidden && !is_ordinary) {
            return outcome::unsupported("Printing the insides of this object");
        }
        let keys = keys(object, options)?;
        let frame = Frame { open: "{".to_owned(), ..Frame::default() };
        let mut shape = Shape { frame, contents: Contents::None, keys, summary: naming.summary(object) };
        let Shape { frame: Frame { base, open, .. }, contents, keys, summary } = &mut shape;
        let subclass =
            || if class == kind || !printing::NAMES_SUBCLASSES.applies() { String::new() } else { naming.prefix("") };
        let mut prefix = String::new();
        match (object.class(), kind.as_str()) {
            (Class::Array | Class::TypedArray, _) => {
                let length = object.length()?;
                if naming.prefix("") != "Array " {
                    let size = if printing::SHOWS_CLASSES.applies() { format!("({length})") } else { String::new() };
                    prefix = naming.prefix(&size);
                }
                *open = "[".to_owned();
                if length > 0 || (kind != "Array" && !printing::DESCRIBES_KINDS.applies()) {
                    *contents = Contents::Elements;
                }
            }
            (Class::Map | Class::Set, _) => {
                let size = object.get("size")?.to_text()?;
                prefix =
                    naming.prefix(&if printing::SHOWS_SIZES.applies() { format!("({size})") } else { String::new() });
                if size != "0" {
                    *contents = Contents::Collection;
                }
            }
            (_, "Map Iterator" | "Set Iterator") => (prefix, *contents) = contents::iterator(object, &kind[..3])?,
            _ if object.is_function() => *base = function(object, &naming)?,
            (_, "Arguments") if printing::DESCRIBES_KINDS.applies() => prefix = "[Arguments] ".to_owned(),
            (Class::RegExp, _) => {
                *base = subclass() + &object.to_text()?;
                summary.clone_from(base);
            }
            (Class::Date, _) => {
                *base = subclass() + &object.invoke("toJSON", &[])?.as_string().unwrap_or("Invalid Date".to_owned());
            }
            _ if class != "Object" && errors::is_error(object) => {
                *base = errors::print(object, &naming, keys, indentation)?
            }
            (_, "Number" | "String" | "Boolean" | "Symbol" | "BigInt") => {
                if class != kind {
                    return outcome::unsupported("Printing a subclass of a primitive's wrapper");
                }
                let value = object.invoke("valueOf", &[])?;
                let text = value.as_string().map_or_else(|| text::primitive(&value), |text| Ok(quote(&text)))?;
                *base = format!("[{kind}: {text}]");
            }
            _ => {
                *contents = hidden_state(object, &kind)?;
                prefix = Some(naming.prefix("")).filter(|prefix| prefix != "Object ").unwrap_or_default();
            }
        }
        open.insert_str(0, &prefix);
        Ok(shape)
    }
}

fn keys(object: &Value, options: &Options) -> Completion<Vec<Value>> {
    let mut keys = if options.show_hidden { object.own_keys()? } else { object.enumerable_keys()? };
    if matches!(object.class(), Class::Array | Class::TypedArray) || object.class_name() == "String" {
        let indices = keys.partition_point(|key| contents::index(key).is_some());
        keys.drain(..if options.as_copy && !options.show_hidden { keys.len() } else { indices });
    }
    keys.retain(|key| !(options.as_copy && key.is_symbol()));
    Ok(keys)
}

/// What an object holds besides its properties.
fn hidden_state(object: &Value, kind: &str) -> Completion<Contents> {
    if let Some(promise) = Promise::from_value(object) {
        if hooks::are_on() && !runtime::setup().hooks {
            return outcome::unsupported("Printing a promise that `async_hooks` has put its ids on");
        }
        return Ok(Contents::Promise(promise));
    }
    Ok(match kind {
        "WeakMap" | "WeakSet" if printing::SHOWS_ENTRIES.applies() => {
            Contents::Text(vec!["<items unknown>".to_owned()])
        }
        "WeakMap" | "WeakSet" if printing::DESCRIBES_KINDS.applies() => {
            Contents::Text(vec!["[items unknown]".to_owned()])
        }
        "ArrayBuffer" => contents::bytes(object)?,
        _ if ["DataView", "SharedArrayBuffer", "WeakRef"].contains(&kind)
            || (object.is_instance() && !super::inherits(object, &intrinsics::get().async_generator_prototype)) =>
        {
            return outcome::unsupported(&format!("Printing a `{}`", class_of(object)?.unwrap_or_default()));
        }
        _ => Contents::None,
    })
}

fn function(function: &Value, naming: &Naming) -> Completion<String> {
    let name = function.get("name")?.as_string().unwrap_or_default();
    let class = naming.class.as_deref().unwrap_or_default();
    let kind = match function.payload::<AsyncFunction>() {
        Some(function) if function.is_generator => "AsyncGeneratorFunction",
        Some(_) => "AsyncFunction",
        None if function.class_name() == "GeneratorFunction" => "GeneratorFunction",
        None => "Function",
    };
    if class != kind {
        return outcome::unsupported("Printing a function with another prototype");
    }
    let is_class = function.is_constructor() && functions::text(function)?.starts_with("class");
    if is_class && printing::SHOWS_CLASSES.applies() {
        let parent = function.prototype()?.get("name")?.as_string().filter(|name| !name.is_empty());
        let extends = parent.map(|parent| format!(" extends {parent}")).unwrap_or_default();
        return Ok(format!("[class {}{extends}]", if name.is_empty() { "(anonymous)" } else { &name }));
    }
    Ok(match name.is_empty() {
        true if printing::MARKS_ANONYMOUS.applies() => format!("[{kind} (anonymous)]"),
        true => format!("[{kind}]"),
        false => format!("[{kind}: {name}]"),
    })
}
