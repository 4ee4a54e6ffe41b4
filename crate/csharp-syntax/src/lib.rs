//! C# source to a typed syntax tree. tree-sitter parses; this crate applies the preprocessor, words the errors and
//! turns the concrete tree into one that the compiler can match on and the build can store.

mod convert;
mod errors;
mod preprocess;
pub mod tree;

use cutaway_report::{ByteSpan, Status};
use std::ops::ControlFlow;
use tree_sitter::{ParseOptions, Parser};

/// How deep expressions, statements and types may nest. Every later stage recurses on the tree.
pub const MAX_NESTING: u32 = 200;
/// tree-sitter reports progress every hundred operations. Recovering from errors is what can take more than this.
const PARSE_TICKS_PER_KB: usize = 60;
/// The lexer is fed in chunks so that its work is counted too: at each `<` it may look ahead to the end of the text.
const CHUNK_BYTES: usize = 256;
const CHUNKS_PER_KB: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct SyntaxError {
    pub status: Status,
    pub message: String,
    pub span: ByteSpan,
}

/// Parses a file with these preprocessor symbols defined, and leaves them as the file has changed them.
pub fn parse(source: &str, symbols: &mut Vec<String>) -> Result<tree::File, SyntaxError> {
    let text = preprocess::active_text(source, symbols)?;
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_c_sharp::LANGUAGE.into()).expect("the grammar matches the library");
    let kilobytes = text.len() / 1024 + 20;
    let mut ticks_left = PARSE_TICKS_PER_KB * kilobytes;
    let mut reached = 0;
    let mut count = |state: &tree_sitter::ParseState| {
        (ticks_left, reached) = (ticks_left.saturating_sub(1), state.current_byte_offset() as u32);
        if ticks_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut count);
    let mut chunks_left = CHUNKS_PER_KB * kilobytes;
    let mut read = |offset: usize, _| {
        chunks_left = chunks_left.saturating_sub(1);
        let rest = text.as_bytes().get(offset..).filter(|_| chunks_left > 0).unwrap_or_default();
        &rest[..rest.len().min(CHUNK_BYTES)]
    };
    let Some(parsed) = parser.parse_with_options(&mut read, None, Some(options)).filter(|_| chunks_left > 0) else {
        let message = "The code up to here is too tangled to parse.".into();
        return Err(SyntaxError::limit(message, ByteSpan::new(reached, reached)));
    };
    match parsed.root_node().has_error() {
        true => Err(errors::first(parsed.root_node(), &text)),
        false => convert::file(parsed.root_node(), &text),
    }
}

/// Whether the result of [`parse`] can depend on the symbols.
pub fn has_conditionals(source: &str) -> bool {
    source.lines().any(|line| preprocess::directive(line).is_some())
}

impl SyntaxError {
    fn invalid(message: impl Into<String>, span: ByteSpan) -> Self {
        Self { status: Status::Invalid, message: message.into(), span }
    }

    fn limit(message: String, span: ByteSpan) -> Self {
        Self { status: Status::Limit, message, span }
    }
}

fn span_of(node: tree_sitter::Node) -> ByteSpan {
    ByteSpan::new(node.start_byte() as u32, node.end_byte() as u32)
}
