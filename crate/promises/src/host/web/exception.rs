//! `DOMException`. It is an ordinary error underneath, so that it has a stack and an origin as others do.

use super::interface::Interface;
use super::interface::Member::{Constant, Custom, Getter};
use super::{is_node, option};
use cutaway_js::{Completion, ErrorKind, Value};

/// The names that have a legacy `code`, in its order from 1, without their `Error`.
const CODED_NAMES: &str = "IndexSize - HierarchyRequest WrongDocument InvalidCharacter - NoModificationAllowed \
    NotFound NotSupported InUseAttribute InvalidState Syntax InvalidModification Namespace InvalidAccess - \
    TypeMismatch Security Network Abort URLMismatch QuotaExceeded Timeout InvalidNodeType DataClone";

pub static DOM_EXCEPTION: Interface = Interface {
    name: "DOMException",
    parent: None,
    construct: Some(|call, prototype| {
        let has_options = is_node() && call[1].is_object();
        let name = if has_options { option(&call[1], "name")? } else { call[1].clone() };
        let exception = with_prototype(prototype, &text_or(&name, "Error")?, &text_or(&call[0], "")?);
        if has_options && call[1].has("cause")? {
            exception.hide("cause", call[1].get("cause")?);
        }
        if !is_node() {
            exception.hide("stack", ());
        }
        Ok(exception)
    }),
    members: &[
        Custom(|prototype| {
            prototype.set_prototype(&ErrorKind::Plain.constructor().known("prototype"));
        }),
        Getter("code", |call| {
            let name = call.this.get("name")?.to_text()?;
            let index = CODED_NAMES.split(' ').position(|coded| name.strip_suffix("Error") == Some(coded));
            Ok(index.map_or(0, |index| index + 1).into())
        }),
        Constant("ABORT_ERR", 20),
        Constant("TIMEOUT_ERR", 23),
    ],
};

pub fn create(name: &str, message: &str) -> Value {
    with_prototype(&DOM_EXCEPTION.prototype(), name, message)
}

pub fn is_one(value: &Value) -> bool {
    value.instance_of(&DOM_EXCEPTION.constructor()).unwrap_or(false)
}

fn text_or(value: &Value, default: &str) -> Completion<String> {
    if value.is_undefined() { Ok(default.to_owned()) } else { value.to_text() }
}

fn with_prototype(prototype: &Value, name: &str, message: &str) -> Value {
    let exception = ErrorKind::Plain.new_error(message);
    let stack = exception.known("stack").as_string().unwrap_or_default();
    exception.hide("stack", stack.replacen("Error", name, 1));
    exception.hide("name", name);
    exception.set_prototype(prototype);
    exception
}
