//! Places in the source that the rewritten code names by number.

use cutaway_report::ByteSpan;
use oxc_span::GetSpan;

/// The name of an async function that a computed key will name once its object exists.
pub const NAMED_BY_KEY: &str = "[computed]";

pub struct Site {
    pub span: ByteSpan,
    pub kind: SiteKind,
}

pub enum SiteKind {
    Call {
        /// The callee, as V8 prints it in an error.
        callee: String,
        /// The last name in the callee: `then` in `a.b().then`.
        name: String,
        is_new: bool,
        /// The variable that receives the result.
        binding: Option<String>,
        /// The first text that a callback among the arguments logs. It tells anonymous callbacks apart.
        logs: Option<String>,
    },
    AsyncFunction {
        name: String,
        generator: bool,
        /// The text that `toString` gives.
        text: String,
    },
    /// An `await`, a `yield`, a `return` in async code, or the end of a block with `await using`.
    Suspension { operand: String },
    /// A value that is about to be iterated or destructured.
    Operand(Operand),
    /// A function whose parameters include a pattern. The span is that of the function.
    PatternParameter(Use),
}

pub struct Operand {
    /// As V8 prints it in an error. For a call, the callee.
    pub text: String,
    pub is_call: bool,
    /// For a `new`, its class as V8 prints it.
    pub class: Option<String>,
    /// A name, a literal or an `await`, which V8 names in more messages than other expressions.
    pub is_simple: bool,
    pub used_by: Use,
}

pub enum Use {
    ForOf,
    ForAwait,
    ArraySpread,
    ArgumentSpread,
    ArrayPattern,
    ArrayAssignment,
    ObjectPattern { first_key: Option<String>, has_default: bool },
}

pub fn span_of(node: &impl GetSpan) -> ByteSpan {
    ByteSpan::new(node.span().start, node.span().end)
}
