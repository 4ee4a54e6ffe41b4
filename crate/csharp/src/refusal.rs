//! The three ways in which compiling stops.

use cutaway_il::Refusal;
use cutaway_report::{ByteSpan, Status};

pub type Result<T> = std::result::Result<T, Box<Refusal>>;

/// Roslyn would refuse the code.
pub fn invalid(message: impl Into<String>, span: ByteSpan) -> Box<Refusal> {
    refusal(Status::Invalid, "compile-error", message.into(), span)
}

/// The same, with the code of Roslyn's error. `clause` has no full stop.
pub fn invalid_as(error: &str, clause: &str, span: ByteSpan) -> Box<Refusal> {
    invalid(format!("{clause} ({error})."), span)
}

/// `what` starts a sentence: "A pointer".
pub fn unsupported(what: &str, span: ByteSpan) -> Box<Refusal> {
    refusal(Status::Unsupported, "not-modelled", format!("{what} is not modelled."), span)
}

pub fn limit(message: impl Into<String>, span: ByteSpan) -> Box<Refusal> {
    refusal(Status::Limit, "compiler-limit", message.into(), span)
}

/// The library's syntax has empty spans.
pub fn known_span(span: ByteSpan) -> Option<ByteSpan> {
    (span != ByteSpan::default()).then_some(span)
}

fn refusal(status: Status, code: &'static str, message: String, span: ByteSpan) -> Box<Refusal> {
    Box::new(Refusal { status, code, message, span: known_span(span) })
}
