//! What kind of thing an object is, and so how its printed form begins and what goes inside.

use super::inspect::Inspector;
use super::layout::Frame;
use super::text::{self, quote};
use super::{contents, errors};
use crate::engine::Promise;
use crate::functions::{self, AsyncFunction};
use crate::runtime::{self, printing};
use crate::{hooks, intrinsics, names, outcome};
use cutaway_js::{self as js, Class, Completion, IteratorKind, Value};

pub struct Shape {
    pub frame: Frame,
    pub contents: Contents,
    /// The properties, which follow the contents.
    pub keys: Vec<Value>,
    /// What is printed instead when the object lies too deep.
    pub summary: String,
}

pub enum Contents {
    None,
    Elements,
    /// The values of a Set, or the entries of a Map.
    Collection,
    Iterator(Vec<[Value; 2]>, IteratorKind),
    Promise(Promise),
    Text(Vec<String>),
}

/// The name of an object's class and its tag. An object with no prototype has no class.
pub struct Naming {
    pub class: Option<String>,
    pub tag: String,
}

impl Naming {
    /// What goes before the opening brace, with its space.
    pub fn prefix(&self, size: &str) -> String {
        let Self { class, tag } = self;
        let is_plain = tag.is_empty() || class.as_ref().is_some_and(|class| class == tag || hides(class, tag));
        let tag = if is_plain || !printing::DESCRIBES_KINDS.applies() { String::new() } else { format!("[{tag}] ") };
        match class {
            Some(class) => format!("{class}{size} {tag}"),
            None if printing::DESCRIBES_KINDS.applies() => format!("[Object: null prototype] {tag}"),
            None => String::new(),
        }
    }

    fn summary(&self, object: &Value) -> String {
        match &self.class {
            _ if !printing::DESCRIBES_KINDS.applies() => {
                if object.class() == Class::Array { "[Array]" } else { "[Object]" }.to_owned()
            }
            Some(_) if printing::SHOWS_CLASSES.applies() => format!("[{}]", self.prefix("").trim_end()),
            None if printing::SHOWS_CLASSES.applies() => self.prefix("").trim_end().to_owned(),
            class => format!("[{}]", class.as_deref().unwrap_or("Object")),
        }
    }
}

/// Whether `tag` is a whole word of the class's name, in a runtime that then leaves it out.
fn hides(class: &str, tag: &str) -> bool {
    class.split_once(tag).is_some_and(|(_, rest)| rest.chars().next().is_none_or(char::is_uppercase))
        && printing::HIDES_TAG_IN_NAME.applies()
        && !printing::RESTORES_TAG.applies()
}

fn class_of(object: &Value) -> Completion<Option<String>> {
    let mut holder = object.clone();
    while holder.is_object() {
        js::charge(1)?;
        if let Some(class) = holder.own_value("constructor").filter(Value::is_function) {
            let name = class.get("name")?.display()?;
            let is_instance = object.instance_of(&class).unwrap_or(false);
            if !name.is_empty() && (is_instance || !printing::CHECKS_CONSTRUCTOR.applies()) {
                return Ok(Some(name));
            }
        }
        holder = holder.prototype()?;
    }
    match object.prototype()?.is_null() && object.class_name() == "Object" {
        true => Ok(None),
        false => outcome::unsupported("Printing an object with such a prototype"),
    }
}

impl Inspector {
    pub(super) fn shape(&self, object: &Value) -> Completion<Shape> {
        let naming = Naming { class: class_of(object)?, tag: self.tag(object)? };
        let (kind, class) = (object.class_name(), naming.class.as_deref().unwrap_or_default());
        let is_ordinary = ["Object", "Array"].contains(&class);
        if names::is_opaque(object) || (self.options.show_hidden && !is_ordinary) {
            return outcome::unsupported("Printing the insides of this object");
        }
        let keys = self.keys(object)?;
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
            _ if class != "Object" && errors::is_error(object) => *base = self.error(object, &naming, keys)?,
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

    fn keys(&self, object: &Value) -> Completion<Vec<Value>> {
        let mut keys = if self.options.show_hidden { object.own_keys()? } else { object.enumerable_keys()? };
        if matches!(object.class(), Class::Array | Class::TypedArray) || object.class_name() == "String" {
            let indices = keys.partition_point(|key| contents::index(key).is_some());
            keys.drain(..if self.options.as_copy && !self.options.show_hidden { keys.len() } else { indices });
        }
        keys.retain(|key| !(self.options.as_copy && key.is_symbol()));
        Ok(keys)
    }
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
