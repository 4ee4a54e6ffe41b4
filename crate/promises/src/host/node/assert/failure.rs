//! `AssertionError`.

use crate::errors::unworded;
use crate::host::console;
use crate::host::node::errors;
use crate::runtime::library;
use crate::{names, outcome};
use cutaway_js::{self as js, Call, Completion, ErrorKind, Value};

struct Class(Value);

impl Default for Class {
    fn default() -> Self {
        let prototype = js::object_with(&ErrorKind::Plain.constructor().known("prototype"));
        prototype.hide("name", "AssertionError");
        let class =
            js::constructor("AssertionError", 1, &prototype, |_| outcome::unsupported("Making an `AssertionError`"));
        class.set_prototype(&ErrorKind::Plain.constructor());
        Self(class)
    }
}

pub fn class() -> Value {
    js::state::<Class>().0.clone()
}

pub struct Failure<'a> {
    operator: &'a str,
    actual: &'a Value,
    expected: &'a Value,
}

impl<'a> Failure<'a> {
    pub fn new(operator: &'a str, actual: &'a Value, expected: &'a Value) -> Self {
        Self { operator, actual, expected }
    }

    /// For an assertion whose first two arguments are the actual and the expected value.
    pub fn of(operator: &'a str, call: &'a Call) -> Self {
        Self::new(operator, &call[0], &call[1])
    }

    /// Fails with the author's message or error, or else with the `usual` message if that is known.
    pub fn unless(&self, holds: bool, given: &Value, usual: Option<String>) -> Completion {
        if holds {
            return Ok(Value::UNDEFINED);
        }
        Err(match given.is_nullish() {
            true => {
                self.error(usual.unwrap_or_else(|| unworded(&format!("The assertion {} fails", self.operator))), true)
            }
            false if console::is_error(given) && library::CODES_EVERY_ERROR.applies() => given.clone(),
            false => self.error(given.to_text()?, false),
        })
    }

    pub fn error(&self, message: String, is_generated: bool) -> Value {
        let error = ErrorKind::Plain.new_error(&message);
        error.set_prototype(&class().known("prototype"));
        error.put("generatedMessage", is_generated);
        errors::add_code(&error, "ERR_ASSERTION");
        error.put("actual", self.actual);
        error.put("expected", self.expected);
        error.put("operator", self.operator);
        if library::ASSERTION_NAMES_DIFF.applies() {
            error.put("diff", "simple");
        }
        // The real one prints its values by rules of its own, which agree with the usual ones for short primitives.
        let is_plain = |value: &Value| !value.is_object() && value.as_string().is_none_or(|text| text.len() < 60);
        if !(is_plain(self.actual) && is_plain(self.expected) && library::CODE_LEAVES_NAME.applies()) {
            names::opaque(&error);
        }
        error
    }
}
