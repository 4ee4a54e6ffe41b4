//! `structuredClone`: the HTML Standard's structured serialisation and deserialisation, in one step.

use super::console::contents;
use super::web::exception;
use crate::engine::Promise;
use crate::runtime::{self, Host};
use crate::{functions, names, outcome};
use cutaway_js::{self as js, Call, Class, Completion, Value};

const ERROR_CLASSES: [&str; 6] = ["EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError"];
/// Keeps the walk well inside the Rust stack.
const MAX_DEPTH: usize = 200;

struct Cloner<'a> {
    /// A Map from each object to its copy.
    copies: Value,
    depth: usize,
    /// What Chrome puts before an error's message.
    context: &'a str,
}

pub fn structured_clone(call: &Call) -> Completion {
    if call.args.is_empty() || call[1].known("transfer").is_object() {
        return outcome::unsupported("This use of `structuredClone`");
    }
    clone(&call[0], "Failed to execute 'structuredClone' on 'Window': ")
}

pub fn clone(value: &Value, context: &str) -> Completion {
    Cloner { copies: construct("Map", &[])?, depth: 0, context }.value(value)
}

fn construct(class: &str, args: &[Value]) -> Completion {
    js::global().get(class)?.construct(args)
}

impl Cloner<'_> {
    fn value(&mut self, value: &Value) -> Completion {
        if !value.is_object() {
            return if value.is_symbol() { self.refuse(&value.display()?) } else { Ok(value.clone()) };
        }
        if let Some(copy) = self.copies.invoke("get", std::slice::from_ref(value))?.present() {
            return Ok(copy);
        }
        let copy = self.shell(value)?;
        self.copies.invoke("set", &[value.clone(), copy.clone()])?;
        self.depth += 1;
        self.fill(value, &copy)?;
        self.depth -= 1;
        Ok(copy)
    }

    /// The copy, without whatever may lead back to the object.
    fn shell(&self, object: &Value) -> Completion {
        names::reject_stand_in(object)?;
        let (kind, itself) = (object.class_name(), std::slice::from_ref(object));
        match (object.class(), kind.as_str()) {
            _ if self.depth > MAX_DEPTH => outcome::unsupported("Cloning a value that nests so deep"),
            (Class::Other, _) if object.is_function() => self.refuse(&functions::text(object)?),
            _ if Promise::from_value(object).is_some() => self.refuse("#<Promise>"),
            (Class::WeakMap | Class::WeakSet, _) => self.refuse(&format!("#<{kind}>")),
            (Class::Array, _) => construct("Array", &[object.get("length")?]),
            (Class::Map | Class::Set, _) => construct(&kind, &[]),
            (Class::Date | Class::RegExp | Class::TypedArray, _) => construct(&kind, itself),
            (Class::ArrayBuffer, _) => object.invoke("slice", &[]),
            (Class::Error, _) if !exception::is_one(object) => {
                let name = object.get("name")?.as_string().filter(|name| ERROR_CLASSES.contains(&name.as_str()));
                let copy = construct(name.as_deref().unwrap_or("Error"), &[])?;
                copy.hide("stack", object.get("stack")?);
                object.own_value("message").inspect(|message| copy.hide("message", message));
                Ok(copy)
            }
            (_, "Number" | "String" | "Boolean" | "BigInt") => object.invoke("valueOf", &[])?.to_object(),
            (_, "Object") if !object.is_instance() && !names::is_opaque(object) => Ok(js::object()),
            _ => outcome::unsupported("Cloning such an object"),
        }
    }

    fn fill(&mut self, object: &Value, copy: &Value) -> Completion<()> {
        match copy.class_name().as_str() {
            "Object" | "Array" => {
                for key in object.enumerable_keys()?.iter().filter(|key| key.is_string()) {
                    copy.put(key, self.value(&object.get(key)?)?);
                }
            }
            kind @ ("Map" | "Set") => {
                for [key, value] in contents::entries(object)? {
                    copy.invoke(if kind == "Map" { "set" } else { "add" }, &[self.value(&key)?, self.value(&value)?])?;
                }
            }
            "Error" => {
                if let Some(cause) = object.own_value("cause") {
                    copy.hide("cause", self.value(&cause)?);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn refuse(&self, what: &str) -> Completion {
        let context = if runtime::host() == Host::Chrome { self.context } else { "" };
        Err(exception::create("DataCloneError", &format!("{context}{what} could not be cloned.")))
    }
}
