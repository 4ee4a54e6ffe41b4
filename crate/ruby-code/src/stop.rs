//! Why a snippet has no answer.

use cutaway_report::{ByteSpan, Status};

#[derive(Clone, Debug)]
pub struct Stop {
    pub status: Status,
    pub code: &'static str,
    pub message: String,
    pub hint: &'static str,
    pub span: ByteSpan,
}

impl Stop {
    pub fn invalid(message: impl Into<String>, span: ByteSpan) -> Self {
        let hint = "Ruby would refuse to run this.";
        Self { status: Status::Invalid, code: "syntax-error", message: message.into(), hint, span }
    }

    /// `what` is the subject of a sentence.
    pub fn unsupported(what: &str, span: ByteSpan) -> Self {
        let hint = "The real Ruby may well run this. Cutaway stops here rather than guess.";
        Self {
            status: Status::Unsupported,
            code: "unsupported",
            message: format!("{what} is not modelled."),
            hint,
            span,
        }
    }

    pub fn limit(limit: Limit, span: ByteSpan) -> Self {
        let (code, message, hint) = match limit {
            Limit::Source => {
                ("limit-source", "The snippet is longer than 512 KB.", "Cut it down to the part in question.")
            }
            Limit::Nesting => {
                ("limit-nesting", "The nesting is too deep for Cutaway to follow.", "Nest code and data less deeply.")
            }
            Limit::Heredocs => ("limit-heredocs", "This line opens too many heredocs.", "Open fewer on each line."),
            Limit::Work => (
                "limit-steps",
                "The run takes more steps than Cutaway allows.",
                "Look for an endless loop, or use smaller numbers.",
            ),
            Limit::Memory => (
                "limit-memory",
                "The run allocates more than 256 MB.",
                "Allocate less. To model a large heap, set the heap size.",
            ),
            Limit::Output => ("limit-output", "The output is longer than 200,000 lines or 4 MB.", "Print less."),
            Limit::Backtracking => (
                "limit-regexp",
                "This regular expression is too large, or backtracks for too long.",
                "Match a shorter string, or use a simpler pattern.",
            ),
        };
        Self { status: Status::Limit, code, message: message.to_owned(), hint, span }
    }
}

#[derive(Clone, Copy)]
pub enum Limit {
    Source,
    Nesting,
    Heredocs,
    Work,
    Memory,
    Output,
    Backtracking,
}
