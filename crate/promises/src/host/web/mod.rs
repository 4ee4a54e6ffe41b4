//! The web platform's APIs that Node has taken over from browsers.

pub mod abort;
pub mod dispatch;
pub mod event;
pub mod exception;
mod fetch;
pub mod interface;
pub mod ports;
pub mod target;

use crate::errors;
use crate::runtime::{self, Host};
use cutaway_js::{Completion, ErrorKind, Value};

pub fn install(global: &Value) {
    interface::expose(
        global,
        &[
            &event::EVENT,
            &event::CUSTOM_EVENT,
            &event::MESSAGE_EVENT,
            &target::EVENT_TARGET,
            &exception::DOM_EXCEPTION,
            &abort::CONTROLLER,
            &abort::SIGNAL,
            &ports::CHANNEL,
            &ports::PORT,
            &fetch::RESPONSE,
        ],
    );
    interface::expose_functions(global, &[("fetch", 1, fetch::fetch)]);
}

fn is_node() -> bool {
    runtime::host() == Host::Node
}

/// Throws a `TypeError` whose real wording is not modelled. Node's has this `code`.
pub fn misuse<T>(code: &'static str, message: &str) -> Completion<T> {
    let error = ErrorKind::Type.new_error(&errors::unworded(message));
    if is_node() {
        super::node::errors::add_code(&error, code);
    }
    Err(error)
}

pub fn wrong_type<T>(expected: &str) -> Completion<T> {
    misuse("ERR_INVALID_ARG_TYPE", &format!("The argument is not {expected}"))
}

/// One member of an options argument, which may be absent.
pub fn option(options: &Value, name: &str) -> Completion {
    if options.is_object() { options.get(name) } else { Ok(Value::UNDEFINED) }
}
