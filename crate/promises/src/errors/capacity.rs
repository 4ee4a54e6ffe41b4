//! What is too large for QuickJS, though V8 may take it. Its error would send the snippet down a `catch` that the real
//! runtime never enters, or have valid code called invalid, so it ends the run.

use crate::outcome;
use cutaway_js as js;
use cutaway_report::{ByteSpan, Status};

/// How QuickJS's message starts, and the limit in our words.
const LIMITS: [(&str, &str); 7] = [
    ("BigInt is too large", "A BigInt has more than a million bits."),
    ("too many arguments in function call", "A call has more than 65,535 arguments."),
    ("too many variables declared", "A function has more than 65,534 variables."),
    ("too many closure variables", "A function has more than 65,534 variables."),
    ("too many captures", "A regular expression has more than 254 groups that capture."),
    ("too many imbricated quantifiers", TOO_DEEP_A_PATTERN),
    ("stack overflow", TOO_DEEP_A_PATTERN),
];
const TOO_DEEP_A_PATTERN: &str = "A regular expression nests too deeply.";

/// Ends the run if QuickJS's `message` tells of one of its own limits.
pub fn check(message: &str, span: ByteSpan) {
    if let Some((_, limit)) = LIMITS.iter().find(|(start, _)| message.starts_with(start)) {
        let hint = "The limit is the model's. The real runtime's is higher.";
        outcome::refuse(Status::Limit, "limit-size", span, (*limit).to_owned(), Some(hint.to_owned()));
        drop(js::halt::<()>());
    }
}
