//! Makes errors look like V8's: their wording, and a `stack` of their own.
//!
//! Each error that QuickJS throws is reworded before a `catch` sees it. Where V8's wording is not known, the message
//! is noted, and a run whose answer shows such a message is `unsupported`.

mod capacity;
mod describe;
mod frozen;
mod json;
pub mod keys;
mod operands;
mod rewording;
pub mod stack;

pub use rewording::NO_THROW_METHOD;

pub use describe::{brief, preview};
pub use operands::{not_async_iterable, not_iterable, note_operand};

use crate::origins;
use crate::program::{self, Place};
use crate::runtime::wording;
use crate::syntax::SiteKind;
use crate::{names, outcome};
use cutaway_js::{self as js, Class, Completion, ErrorKind, Frame, Value};
use cutaway_report::{ByteSpan, Severity, Status, prose};
use std::cell::RefCell;

const MAX_UNWORDED: usize = 256;

/// Messages that are not the real runtime's, and where each was first thrown.
#[derive(Default)]
struct Unworded(RefCell<Vec<(String, ByteSpan)>>);

pub fn install() {
    js::on_error(observe);
    json::install();
    frozen::install();
    stack::install();
}

fn observe(error: &Value, frames: &[Frame]) {
    let place = frames.iter().find_map(program::locate);
    let span = place.as_ref().map(|place| place.span);
    span.inspect(|&span| origins::note(error, span));
    if js::halted() || error.class() != Class::Error || error.own_value("stack").is_some() {
        return;
    }
    let mut message = error.own_value("message");
    let text = message.as_ref().and_then(Value::as_string);
    drop(js::charge(text.as_ref().map_or(0, |text| text.len() as u64 / 16)));
    if let Some(text) = text.filter(|_| may_be_quickjs(error, place.as_ref())) {
        capacity::check(&text, span.unwrap_or_default());
        let builtin = frames.first().filter(|frame| frame.native).and_then(|frame| frame.function.as_deref());
        let is_new = matches!(call_at(place.as_ref()), Some(SiteKind::Call { is_new: true, .. }));
        match rewording::reword(&text, builtin, frames) {
            Some(reworded) => message = Some(reworded.into()),
            // An error class under another name, given its message by the author.
            None if is_new && builtin.is_none() && program::source().text().contains(&text) => {}
            None => drop(unworded_at(&text, span.unwrap_or_default())),
        }
    }
    if message.as_ref().and_then(Value::as_string).is_some_and(|text| text == "Invalid string length") {
        error.set_prototype(&ErrorKind::Range.constructor().known("prototype"));
    }
    add_stack(error, message, frames);
}

/// V8's errors own `stack` first, and then what their constructor gave them.
fn add_stack(error: &Value, message: Option<Value>, frames: &[Frame]) {
    let cause = error.own_value("cause").filter(|_| wording::ERRORS_TAKE_CAUSE.applies());
    let properties = [("message", message), ("cause", cause), ("errors", error.own_value("errors"))];
    properties.iter().for_each(|(key, _)| error.delete(*key));
    error.hide("stack", ());
    for (key, value) in properties {
        value.inspect(|value| error.hide(key, value));
    }
    stack::attach(error, frames.to_vec());
}

fn call_at(place: Option<&Place>) -> Option<&SiteKind> {
    place?.call.as_ref().map(|site| &site.kind)
}

/// False if the message is plainly the author's or ours.
fn may_be_quickjs(error: &Value, place: Option<&Place>) -> bool {
    let kind = error.prototype().ok().and_then(|prototype| prototype.own_value("name")?.as_string());
    let thrown_kinds = ["TypeError", "RangeError", "ReferenceError", "SyntaxError", "URIError", "InternalError"];
    kind.is_some_and(|kind| thrown_kinds.contains(&kind.as_str()))
        && !js::is_making_error()
        && !matches!(call_at(place), Some(SiteKind::Call { name, .. }) if name.ends_with("Error"))
}

/// Marks `message` as ours rather than the real runtime's, and returns it.
pub fn unworded(message: &str) -> String {
    unworded_at(message, crate::trace::here())
}

fn unworded_at(message: &str, span: ByteSpan) -> String {
    let unworded = js::state::<Unworded>();
    let mut unworded = unworded.0.borrow_mut();
    if unworded.len() < MAX_UNWORDED && !unworded.iter().any(|(other, _)| other == message) {
        unworded.push((message.to_owned(), span));
    }
    message.to_owned()
}

/// Declines the run if its answer shows a message that the real runtime would word differently.
pub fn check_wording() {
    if origins::any() {
        stack::warn_if_read();
    }
    let unworded = js::state::<Unworded>().0.take();
    if let Some((message, span)) = unworded.into_iter().find(|(message, _)| outcome::shows(message)) {
        let message = format!("The real runtime's wording of the error {} is not modelled.", prose::code(&message));
        outcome::refuse(
            Status::Unsupported,
            "unsupported",
            span,
            message,
            Some("The order of the output is not affected.".to_owned()),
        );
    }
}

/// Points out that the failing name exists in other runtimes.
fn note_if_missing(name: &str, span: ByteSpan) {
    if names::is_elsewhere(name) {
        let message = format!("{} does not exist in {}.", prose::code(name), crate::runtime::setup().runtime.name);
        outcome::add(Severity::Info, "missing-builtin", span, message, None);
    }
}

pub fn callable(value: &Value) -> Completion<&Value> {
    if value.is_function() { Ok(value) } else { js::type_error(&describe::not_a_function(value)) }
}

pub fn incompatible<T>(method: &str, receiver: &Value) -> Completion<T> {
    js::type_error(&format!("Method {method} called on incompatible receiver {}", brief(receiver)))
}

/// The message for reading `key` of `undefined` or `null`.
pub fn reading(key: &str, of: &str) -> String {
    match wording::READING_PROPERTIES.applies() {
        true => format!("Cannot read properties of {of} (reading '{key}')"),
        false => format!("Cannot read property '{key}' of {of}"),
    }
}

fn setting(key: &str, of: &str) -> String {
    match wording::READING_PROPERTIES.applies() {
        true => format!("Cannot set properties of {of} (setting '{key}')"),
        false => format!("Cannot set property '{key}' of {of}"),
    }
}
