//! The errors with which Node's APIs refuse an argument.

use crate::errors;
use cutaway_js::{Completion, ErrorKind, Value};

pub fn callback(value: &Value) -> Completion<&Value> {
    if value.is_function() { Ok(value) } else { invalid_argument("callback", "function", value) }
}

pub fn invalid_argument<T>(name: &str, expected: &str, _received: &Value) -> Completion<T> {
    let error =
        ErrorKind::Type.new_error(&errors::unworded(&format!("The \"{name}\" argument must be of type {expected}")));
    error.put("code", "ERR_INVALID_ARG_TYPE");
    Err(error)
}
