//! What an object is called when it is printed.

use super::options::Options;
use crate::runtime::printing;
use crate::{intrinsics, outcome};
use cutaway_js::{self as js, Class, Completion, Value};

/// The name of an object's class and its tag. An object with no prototype has no class.
pub struct Naming {
    pub class: Option<String>,
    pub tag: String,
}

impl Naming {
    pub fn of(object: &Value, options: &Options) -> Completion<Self> {
        Ok(Self { class: class_of(object)?, tag: tag_of(object, options)? })
    }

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

    /// What is printed for an object that lies too deep.
    pub fn summary(&self, object: &Value) -> String {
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

pub fn class_of(object: &Value) -> Completion<Option<String>> {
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

/// The object's `Symbol.toStringTag`, unless it will be printed as a property.
fn tag_of(object: &Value, options: &Options) -> Completion<String> {
    let key = &intrinsics::get().symbols.to_string_tag;
    let Some(tag) = object.get(key)?.as_string() else { return Ok(String::new()) };
    let is_listed = object.own_property(key)?.is_some_and(|own| own.enumerable || options.show_hidden);
    Ok(if is_listed && printing::SKIPS_REPEATED_KEYS.applies() { String::new() } else { tag })
}
