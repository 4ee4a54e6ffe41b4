//! The errors of Node's own APIs, which carry a `code`.

use crate::errors::unworded;
use crate::host::console::{self, Options};
use crate::runtime::library;
use cutaway_js::{self as js, Completion, ErrorKind, Value};

/// The longest value that every version quotes in full.
const MAX_QUOTED: usize = 25;

pub fn coded(kind: ErrorKind, code: &'static str, message: &str) -> Value {
    let error = kind.new_error(message);
    add_code(&error, code);
    error
}

/// Puts the code where this Node has it: always in the stack and in `String(error)`, and at first in `name`.
pub fn add_code(error: &Value, code: &'static str) {
    let name = error.known("name");
    error.hide("name", format!("{} [{code}]", name.as_string().unwrap_or_default()));
    let header = error.invoke("toString", &[]).and_then(|header| header.to_text()).unwrap_or_default();
    let stack = error.known("stack").as_string().unwrap_or_default();
    error.hide("stack", header + stack.find("\n    at ").map_or("", |frames| &stack[frames..]));
    if !library::CODE_LEAVES_NAME.applies() {
        return error.hide("code", code);
    }
    error.hide("name", name);
    error.put("code", code);
    error.method("toString", 0, move |call| {
        Ok(format!("{} [{code}]: {}", call.this.get("name")?.to_text()?, call.this.get("message")?.to_text()?).into())
    });
}

/// What an API fails with when `signal` aborts it.
pub fn aborted(signal: &Value) -> Value {
    let error = ErrorKind::Plain.new_error("The operation was aborted");
    error.set_prototype(&js::state::<AbortError>().0);
    error.put("code", "ABORT_ERR");
    error.put("name", "AbortError");
    error.hide("cause", signal.known("reason"));
    error
}

/// The prototype of a class that Node does not export.
struct AbortError(Value);

impl Default for AbortError {
    fn default() -> Self {
        let prototype = js::object_with(&ErrorKind::Plain.constructor().known("prototype"));
        js::constructor("AbortError", 0, &prototype, |_| crate::outcome::unsupported("Making an `AbortError`"));
        Self(prototype)
    }
}

/// Checks the callback of a timer or the like.
pub fn callback(value: &Value) -> Completion<&Value> {
    let message = match () {
        () if value.is_function() => return Ok(value),
        () if !library::CODES_EVERY_ERROR.applies() || library::CALLBACK_IS_ANY_ARGUMENT.applies() => {
            return function("callback", value);
        }
        () if library::DESCRIBES_RECEIVED.applies() => {
            format!("Callback must be a function. Received {}", console::inspect(value)?)
        }
        () => "Callback must be a function".to_owned(),
    };
    Err(coded(ErrorKind::Type, "ERR_INVALID_CALLBACK", &message))
}

/// Checks that the argument called `name` is a function.
pub fn function<'a>(name: &str, value: &'a Value) -> Completion<&'a Value> {
    match () {
        () if value.is_function() => Ok(value),
        () if library::DESCRIBES_RECEIVED.applies() => invalid_argument(name, "function", value),
        () if library::CODES_EVERY_ERROR.applies() => invalid_argument(name, "Function", value),
        () if name == "original" => invalid_argument(name, "function", value),
        () => Err(ErrorKind::Type.new_error(&format!("\"{name}\" argument must be a function"))),
    }
}

/// `expected` follows "must be of type", as the newest Node words it.
pub fn invalid_argument<T>(name: &str, expected: &str, received: &Value) -> Completion<T> {
    let role = if name.contains('.') { "property" } else { "argument" };
    let mut message = format!("The \"{name}\" {role} must be of type {expected}");
    let is_exact = if library::DESCRIBES_RECEIVED.applies() {
        let (description, is_exact) = describe(received)?;
        message += &format!(". Received {description}");
        is_exact
    } else if library::CODES_EVERY_ERROR.applies() {
        message += &format!(". Received type {}", received.type_of());
        !expected.contains(' ')
    } else {
        name == "original"
    };
    Err(coded(ErrorKind::Type, "ERR_INVALID_ARG_TYPE", &if is_exact { message } else { unworded(&message) }))
}

/// Also tells whether every Node since 12 says just that.
fn describe(value: &Value) -> Completion<(String, bool)> {
    if value.is_nullish() {
        return Ok((value.to_text()?, true));
    }
    if value.is_function() {
        let name = value.get("name")?.to_text()?;
        return Ok((format!("function {name}"), !name.is_empty()));
    }
    if value.is_object()
        && let Some(class) = value.get("constructor")?.present()
    {
        return Ok((format!("an instance of {}", class.get("name")?.to_text()?), true));
    }
    let text = console::inspect_with(value, Options { depth: -1.0, ..Options::current()? })?;
    let is_short = text.len() <= MAX_QUOTED;
    Ok(if value.is_object() { (text, true) } else { (format!("type {} ({text})", value.type_of()), is_short) })
}
