//! An error's `stack`. It holds the snippet's own frames only, and the output leaves even those out.

use crate::runtime::{self, Host};
use crate::{hooks, outcome, program};
use cutaway_js::{self as js, Attributes, Completion, ErrorKind, Frame, Value};
use cutaway_report::{ByteSpan, Severity};
use std::cell::RefCell;

pub const FRAME: &str = "\n    at";
pub const NO_PLACE: &str = "\n    at <anonymous>";
const MAX_REMEMBERED: usize = 1000;

#[derive(Default)]
struct MadeAtTopLevel(RefCell<Vec<Value>>);

pub(super) fn install() {
    let error = ErrorKind::Plain.constructor();
    error.put("stackTraceLimit", 10);
    error.method("captureStackTrace", 2, |call| {
        call[0].try_define("stack", (), Attributes::HIDDEN)?;
        attach(&call[0], js::caller().into_iter().collect());
        Ok(Value::UNDEFINED)
    });
    let customise = js::function("", 1, |_| outcome::unsupported("`Error.prepareStackTrace`"));
    error.define_accessor("prepareStackTrace", Value::UNDEFINED, customise, Attributes::HIDDEN);
}

/// The first line is written when the stack is first read, so it shows a name that was set meanwhile, and in Node a
/// message too.
pub(super) fn attach(error: &Value, frames: Vec<Frame>) {
    let fixed_message = error.own_value("message").filter(|_| runtime::host() == Host::Chrome);
    let limit = ErrorKind::Plain.constructor().own_value("stackTraceLimit").and_then(|limit| limit.as_number());
    // Unlike `Value::lazy`, these do not hold the error, which would keep every error of a run alive.
    let read = js::function("", 0, move |call| {
        let message = fixed_message.clone().map_or_else(|| call.this.get("message"), Ok)?;
        let header = header(&js::record(&[("name", call.this.get("name")?), ("message", message)]))?;
        let stack = Value::from(if limit == Some(0.0) { header } else { header + &lines(call.this, &frames) });
        call.this.hide("stack", &stack);
        Ok(stack)
    });
    let write =
        js::function("", 1, |call| call.this.try_define("stack", &call[0], Attributes::HIDDEN).map(Value::from));
    error.define_accessor("stack", read, write, Attributes::HIDDEN);
    let made = js::state::<MadeAtTopLevel>();
    if hooks::executing().id == 1 && made.0.borrow().len() < MAX_REMEMBERED {
        made.0.borrow_mut().push(error.clone());
    }
}

/// `name: message`.
pub fn header(error: &Value) -> Completion<String> {
    ErrorKind::Plain.constructor().known("prototype").known("toString").call(error, &[])?.to_text()
}

fn lines(error: &Value, frames: &[Frame]) -> String {
    let source = program::source();
    let lines = frames.iter().filter_map(|frame| {
        let span = source.span(program::locate(frame)?.span);
        let place = format!("{}:{}:{}", program::SNIPPET_PATH, span.line, span.column);
        Some(frame.function.as_ref().map_or(format!("{FRAME} {place}"), |name| format!("{FRAME} {name} ({place})")))
    });
    let lines: String = lines.collect();
    // `Promise.any` makes its error in a microtask of its own, below no JavaScript at all.
    if lines.is_empty() && error.own_value("errors").is_none() { NO_PLACE.to_owned() } else { lines }
}

/// Whether the script's synchronous code made the error. Its real stack then ends in the frames of Node's loader.
pub fn is_from_top_level(error: &Value) -> bool {
    js::state::<MadeAtTopLevel>().0.borrow().iter().any(|other| other.is(error))
}

/// Warns a snippet that reads stacks itself.
pub(super) fn warn_if_read() {
    if let Some(dot) = program::source().text().find(".stack") {
        let message =
            "Stack frames are not modelled: a real trace also holds the runtime's own, and those of awaiting callers.";
        outcome::add(
            Severity::Warning,
            "stack-trace",
            ByteSpan::new(dot as u32 + 1, dot as u32 + 6),
            message.to_owned(),
            None,
        );
    }
}
