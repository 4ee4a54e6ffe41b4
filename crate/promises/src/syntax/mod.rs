//! From the author's text to code that QuickJS runs without any promise of its own.
//!
//! [`compile`] parses a snippet, refuses syntax that the runtime lacks, and rewrites async code onto plain generators.

mod callee;
mod edits;
mod features;
mod rewrite;
mod site;

pub use edits::OffsetMap;
pub use rewrite::SUPPORT;
pub use site::{NAMED_BY_KEY, Operand, Site, SiteKind, Use};

use crate::runtime::{self, Behaviour, Host, loops};
use cutaway_report::ByteSpan;

use oxc_allocator::Allocator;
use oxc_parser::{Parser, ParserReturn};
use oxc_span::SourceType;

/// Brackets, expressions and statements may nest this deep. The parsers recurse, and the stack is not ours to grow.
pub const MAX_NESTING: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A classic script, or a string given to `eval`.
    Script,
    /// The body of Node's module function.
    CommonJs,
    Module,
}

pub enum Refusal {
    Syntax {
        message: String,
        span: ByteSpan,
        hint: Option<String>,
    },
    /// Valid in later runtimes.
    TooNew {
        feature: &'static Behaviour,
        span: ByteSpan,
    },
    NotModelled {
        what: &'static str,
        span: ByteSpan,
    },
    TooDeep {
        span: ByteSpan,
    },
    TooManyNames {
        span: ByteSpan,
    },
}

pub struct Compiled {
    pub form: Form,
    pub code: String,
    /// Numbered from the `first_site` that was given to [`compile`].
    pub sites: Vec<Site>,
    /// For each call, the offset in `code` that QuickJS reports while it runs, and its site. Sorted.
    pub call_marks: Vec<(u32, u32)>,
    pub offsets: OffsetMap,
    /// Rewriting erases early errors in async code and modules, so the original must be checked too.
    pub needs_original_checked: bool,
}

/// Compiles `text` as `form`, or as a module where Node would fall back on that.
pub fn compile(text: &str, form: Form, first_site: u32) -> Result<Compiled, Refusal> {
    check_brackets(text)?;
    let allocator = Allocator::default();
    let (form, parsed) = match parse(&allocator, text, form) {
        Ok(parsed) => (form, parsed),
        Err(refusal) if form == Form::Module => return Err(refusal),
        Err(refusal) => match (parse(&allocator, text, Form::Module), refusal) {
            (Ok(parsed), _) if form == Form::CommonJs && loops::DETECTS_MODULE_SYNTAX.applies() => {
                (Form::Module, parsed)
            }
            (Ok(_), Refusal::Syntax { message, span, .. }) => {
                let hint = "`import`, `export` and top-level `await` need a module: switch on `+module`.";
                return Err(Refusal::Syntax { message, span, hint: Some(hint.to_owned()) });
            }
            (Err(as_module), refusal) => return Err(furthest(refusal, as_module)),
            (Ok(_), refusal) => return Err(refusal),
        },
    };
    if form == Form::Module && runtime::setup().runtime.host == Host::Node && !loops::NODE_LOADS_MODULES.applies() {
        return Err(Refusal::TooNew { feature: &loops::NODE_LOADS_MODULES, span: ByteSpan::default() });
    }
    features::check(&parsed.program)?;
    rewrite::rewrite(&parsed.program, form, first_site)
}

/// Of two readings that both fail, the one that got further is the one the author meant.
fn furthest(first: Refusal, second: Refusal) -> Refusal {
    match (&first, &second) {
        (Refusal::Syntax { span: a, .. }, Refusal::Syntax { span: b, .. }) if b.start > a.start => second,
        _ => first,
    }
}

fn parse<'a>(allocator: &'a Allocator, text: &'a str, form: Form) -> Result<ParserReturn<'a>, Refusal> {
    let source_type = match form {
        Form::Script => SourceType::script(),
        Form::CommonJs => SourceType::cjs(),
        Form::Module => SourceType::mjs(),
    };
    let parsed = Parser::new(allocator, text, source_type).parse();
    if let Some(error) = parsed.diagnostics.iter().next() {
        let label = error.labels.iter().find(|label| label.primary()).or(error.labels.iter().next());
        let span = label.map(|label| ByteSpan::new(label.offset(), label.offset() + label.len())).unwrap_or_default();
        return Err(Refusal::Syntax { message: error.message.to_string(), span, hint: None });
    }
    match parsed.program.body.iter().find(|statement| statement.is_module_declaration()) {
        Some(statement) if form != Form::Module => {
            let message = "Cannot use `import` or `export` outside a module".to_owned();
            Err(Refusal::Syntax { message, span: site::span_of(statement), hint: None })
        }
        _ => Ok(parsed),
    }
}

fn check_brackets(text: &str) -> Result<(), Refusal> {
    let mut depth = 0_usize;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => continue,
        }
        if depth > MAX_NESTING {
            return Err(Refusal::TooDeep { span: ByteSpan::new(offset as u32, offset as u32 + 1) });
        }
    }
    Ok(())
}
