//! What a run answers: its output, its errors, and what there is to say about them.

use crate::schema::PromisesFacts;
use crate::{origins, program, trace};
use cutaway_js::{self as js, Completion, Value};
use cutaway_report::{ByteSpan, Diagnostic, Severity, Status, prose};
use std::cell::RefCell;

pub const MAX_OUTPUT_BYTES: usize = 4 << 20;
pub const MAX_OUTPUT_LINES: usize = 200_000;
const MAX_DIAGNOSTICS: usize = 40;

#[derive(Default)]
pub struct Outcome {
    pub facts: PromisesFacts,
    /// Why the run was cut short.
    pub stop: Option<(Status, Diagnostic)>,
    pub diagnostics: Vec<Diagnostic>,
    output_bytes: usize,
    /// The last line of output has not been ended yet.
    line_is_open: bool,
}

fn with<T>(change: impl FnOnce(&mut Outcome) -> T) -> T {
    change(&mut js::state::<RefCell<Outcome>>().borrow_mut())
}

pub fn take() -> Outcome {
    with(std::mem::take)
}

/// Writes to the console. Stack frames are left out, as the real runtime's are not modelled.
pub fn write(text: &str) -> Completion<()> {
    js::charge(60 + text.len() as u64 / 8)?;
    let (first_new, total, within_limits) = with(|outcome| {
        let first_new = outcome.facts.output.len();
        text.split_inclusive('\n').for_each(|piece| outcome.append(piece));
        outcome.output_bytes += text.len();
        let total = outcome.facts.output.len();
        (first_new, total, outcome.output_bytes <= MAX_OUTPUT_BYTES && total < MAX_OUTPUT_LINES)
    });
    trace::printed(text, total - first_new);
    if within_limits {
        return Ok(());
    }
    let lines = prose::count(MAX_OUTPUT_LINES as u32, "line");
    stop(
        Status::Limit,
        "limit-output",
        format!("The output is longer than {lines} or {} MB.", MAX_OUTPUT_BYTES >> 20),
        "Print less.",
    )
}

impl Outcome {
    fn append(&mut self, piece: &str) {
        let line = piece.strip_suffix('\n').unwrap_or(piece);
        match self.facts.output.last_mut() {
            Some(last) if self.line_is_open => *last += line,
            Some(last) if is_stack_frame(line) => *last += if line.ends_with(" {") { " {" } else { "" },
            _ => self.facts.output.push(line.to_owned()),
        }
        self.line_is_open = !piece.ends_with('\n');
    }
}

fn is_stack_frame(line: &str) -> bool {
    line.starts_with(' ')
        && line.trim_start().starts_with("at ")
        && (line.contains(program::SNIPPET_FILE) || line.contains("<anonymous>"))
}

/// `String(value)`, as the recordings give an exception or a reason.
fn describe(value: &Value) -> String {
    value.display().unwrap_or_else(|_| "[object Object]".to_owned())
}

/// Records an exception that no listener took.
pub fn uncaught(error: &Value, consequence: &str) {
    let span = origins::of(error).unwrap_or_else(trace::here);
    let text = describe(error);
    if js::halted() {
        return;
    }
    trace::note_at(span, || ("uncaught".to_owned(), format!("Nothing catches {}. {consequence}", prose::code(&text))));
    add(Severity::Error, "uncaught", span, format!("Uncaught {text}"), Some(consequence));
    with(|outcome| _ = outcome.facts.uncaught.get_or_insert(text));
}

/// Records a rejection that the runtime announces as unhandled.
pub fn unhandled_rejection(reason: &Value, span: ByteSpan) {
    let text = describe(reason);
    if js::charge(20 + text.len() as u64).is_err() {
        return;
    }
    trace::note_at(span, || {
        (
            "unhandled rejection".to_owned(),
            format!("The rejection with {} still has no handler, so the runtime announces it.", prose::code(&text)),
        )
    });
    add(
        Severity::Info,
        "unhandled-rejection",
        span,
        format!("Unhandled rejection: {text}"),
        Some("Await this promise, or give it a `catch`."),
    );
    with(|outcome| outcome.facts.unhandled_rejections.get_or_insert_default().push(text));
}

pub fn syntax_error() {
    with(|outcome| outcome.facts.syntax_error = Some(true));
}

/// Adds a diagnostic, unless that place has one of its kind.
pub fn add(severity: Severity, code: &'static str, span: ByteSpan, message: String, hint: Option<&str>) {
    let span = program::source().span(span);
    with(|outcome| {
        let is_new = !outcome.diagnostics.iter().any(|other| other.code == code && other.span == span);
        let of_kind = outcome.diagnostics.iter().filter(|other| other.code == code).count();
        if is_new && of_kind < MAX_DIAGNOSTICS {
            outcome.diagnostics.push(Diagnostic { severity, code, message, hint: hint.map(str::to_owned), span });
        }
    });
}

/// Warns, once per run and at the running call, that the real runtime may answer differently.
pub fn caveat(code: &'static str, message: &str) {
    add_once(Severity::Warning, code, message);
}

/// Says, once per run and at the running call, how something is modelled.
pub fn remark(code: &'static str, message: &str) {
    add_once(Severity::Info, code, message);
}

fn add_once(severity: Severity, code: &'static str, message: &str) {
    if !with(|outcome| outcome.diagnostics.iter().any(|other| other.code == code)) {
        add(severity, code, trace::here(), message.to_owned(), None);
    }
}

/// Ends the run at something that the real runtime has and the model lacks. `what` is the subject of a sentence.
pub fn unsupported<T>(what: &str) -> Completion<T> {
    stop(
        Status::Unsupported,
        "unsupported",
        format!("{what} is not modelled."),
        "The real runtime may well run this. Cutaway stops here rather than guess.",
    )
}

pub fn stop<T>(status: Status, code: &'static str, message: String, hint: &str) -> Completion<T> {
    if !js::halted() {
        refuse(status, code, trace::here(), message, Some(hint.to_owned()));
    }
    js::halt()
}

pub fn refuse(status: Status, code: &'static str, span: ByteSpan, message: String, hint: Option<String>) {
    let diagnostic = Diagnostic { severity: Severity::Error, code, message, hint, span: program::source().span(span) };
    with(|outcome| _ = outcome.stop.get_or_insert((status, diagnostic)));
}

pub fn bytes_written() -> usize {
    with(|outcome| outcome.output_bytes)
}

pub fn has_output() -> bool {
    with(|outcome| !outcome.facts.output.is_empty())
}

/// Whether `text` is part of the answer so far.
pub fn shows(text: &str) -> bool {
    with(|Outcome { facts, .. }| {
        let rejections = facts.unhandled_rejections.iter().flatten();
        facts.output.iter().chain(&facts.uncaught).chain(rejections).any(|line| line.contains(text))
    })
}
