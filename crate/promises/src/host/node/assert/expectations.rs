//! The assertions about what a function throws or a promise rejects with.

use super::failure::Failure;
use crate::engine::Promise;
use crate::engine::awaiting::Await;
use crate::host::console;
use crate::host::node::errors;
use crate::host::node::util::equality;
use crate::outcome;
use crate::runtime::library;
use crate::trace::Role;
use cutaway_js::{self as js, Class, Completion, ErrorKind, Value};

const VERDICT: Role = Role::visible("", "Fulfils if the assertion holds.");
const OUTCOME: Role = Role::hidden("outcome", "`assert` awaits the promise in an async function of its own.");

struct Expectation {
    name: &'static str,
    /// A class, a pattern, an object of properties or a function that checks.
    expected: Value,
    message: Value,
}

pub fn install(assert: &Value) {
    for name in ["throws", "doesNotThrow", "rejects", "doesNotReject"] {
        assert.method(name, 1, move |call| {
            let (expected, message) =
                if call[1].is_string() { (&Value::UNDEFINED, &call[1]) } else { (&call[1], &call[2]) };
            let expectation = Expectation { name, expected: expected.clone(), message: message.clone() };
            match expectation.is_async() {
                true => Ok(expectation.judge_later(call[0].clone())),
                false => expectation.judge(errors::function("fn", &call[0])?.apply(&[]).err()),
            }
        });
    }
}

impl Expectation {
    fn is_async(&self) -> bool {
        self.name.contains("eject")
    }

    /// Two async functions, one awaiting the other, as in Node.
    fn judge_later(self, subject: Value) -> Value {
        let wait = Await::internal("assert", "`assert` has awaited the promise that it is to judge.");
        let (verdict, outcome) = (Promise::new(VERDICT), Promise::new(OUTCOME));
        outcome.spawn(self.name, async move {
            let promise = if subject.is_function() { subject.apply(&[])? } else { subject };
            if !promise.is_object() || !promise.has("then")? || !promise.has("catch")? {
                return outcome::unsupported("An assertion about the rejection of what is not a promise");
            }
            // The array keeps a reason that is a thenable from being followed.
            Ok(js::array(wait.on(promise).await.err()))
        });
        verdict.spawn(self.name, async move { self.judge(wait.on(outcome.value()).await?.to_vec()?.pop()) });
        verdict.value()
    }

    fn judge(&self, thrown: Option<Value>) -> Completion {
        let noun = if self.is_async() { "rejection" } else { "exception" };
        let ending = if self.message.is_truthy() { format!(": {}", self.message.to_text()?) } else { ".".to_owned() };
        let actual = thrown.clone().unwrap_or_default();
        let failure = Failure::new(self.name, &actual, &self.expected);
        match (thrown, self.name.starts_with("doesNot")) {
            (None, true) => Ok(Value::UNDEFINED),
            (None, false) => {
                let name = self.expected.known("name");
                let kind = if name.is_truthy() { format!(" ({})", name.to_text()?) } else { String::new() };
                Err(failure.error(format!("Missing expected {noun}{kind}{ending}"), false))
            }
            (Some(error), true) if self.accepts(&error)? => {
                let mut message = format!("Got unwanted {noun}{ending}");
                if library::CODES_EVERY_ERROR.applies() {
                    let own = if error.is_truthy() { error.get("message")? } else { error };
                    message += &format!("\nActual message: \"{}\"", own.to_text()?);
                }
                Err(failure.error(message, false))
            }
            (Some(error), true) => Err(error),
            (Some(error), false) if self.accepts(&error)? => Ok(Value::UNDEFINED),
            (Some(error), false) if self.rethrows() => Err(error),
            (Some(_), false) => failure.unless(false, &self.message, None),
        }
    }

    /// Whether an error that was not expected goes on its way, rather than failing the assertion.
    fn rethrows(&self) -> bool {
        match self.expected.class() {
            Class::RegExp => !library::PATTERN_MISMATCH_FAILS.applies(),
            _ => self.expected.is_function() && !library::CLASS_MISMATCH_FAILS.applies(),
        }
    }

    fn accepts(&self, error: &Value) -> Completion<bool> {
        let expected = &self.expected;
        let matches = |pattern: &Value, text: String| Ok(pattern.invoke("test", &[text.into()])?.is_truthy());
        if expected.is_nullish() {
            return Ok(true);
        }
        if expected.class() == Class::RegExp {
            return matches(expected, error.display()?);
        }
        if expected.is_function() {
            let (is_class, base) = (expected.get("prototype")?.is_object(), ErrorKind::Plain.constructor());
            return Ok((is_class && error.instance_of(expected)?)
                || (!console::inherits(expected, &base)
                    && expected.call(&js::object(), std::slice::from_ref(error))?.as_bool() == Some(true)));
        }
        let mut keys = if expected.is_object() { expected.enumerable_keys()? } else { Vec::new() };
        if console::is_error(expected) {
            keys.extend(["name".into(), "message".into()]);
        }
        if keys.is_empty() || !library::CODES_EVERY_ERROR.applies() {
            return outcome::unsupported("Expecting an error in this way");
        }
        for key in &keys {
            let (found, wanted) = (error.known(key), expected.get(key)?);
            let agree = match found.as_string() {
                Some(text) if wanted.class() == Class::RegExp => matches(&wanted, text)?,
                _ => error.is_object() && error.has(key)? && equality::deep(&found, &wanted, true)?,
            };
            if !agree {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
