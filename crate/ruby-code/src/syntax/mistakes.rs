//! What the grammar accepts and Ruby's own parser does not.

use super::Node;
use crate::stop::Stop;

/// Looks at one node and its nearest parts.
pub(super) fn check(node: &Node, text: &str) -> Result<(), Stop> {
    let written = |node: &Node| text.get(node.span.range()).unwrap_or_default();
    let operator = |node: &Node| node.field("operator").filter(|_| node.kind == "binary").map(|token| token.kind);
    let is_equality = |node: &Node| matches!(operator(node), Some("==" | "!=" | "===" | "<=>" | "=~" | "!~"));
    let is_jump = |node: &Node| matches!(node.kind, "return" | "break" | "next");
    let has_part = |test: &dyn Fn(&Node) -> bool| node.named().any(test);
    let fault = match node.kind {
        "binary" if is_equality(node) && has_part(&is_equality) => "Comparisons such as `==` cannot be chained.",
        "argument_list" if has_part(&|part| matches!(operator(part), Some("and" | "or"))) => {
            "`and` and `or` need their own parentheses in an argument."
        }
        "argument_list" if has_part(&is_jump) => "A jump has no value to pass.",
        "argument_list" if node.named().rev().skip(1).any(|part| part.kind == "block_argument") => {
            "A block argument must come last."
        }
        "assignment" if node.field("right").is_some_and(is_jump) => "A jump has no value to assign.",
        "assignment" if node.field("left").is_some_and(|left| is_reserved(written(left))) => {
            "This name cannot be assigned to."
        }
        "unless" if node.child("elsif").is_some() => "`unless` cannot have `elsif`.",
        "case" if node.is_named && node.child("when").is_none() => "`case` needs a `when` or an `in`.",
        "method" | "singleton_method"
            if node.child("setter").is_some() && node.children.iter().any(|it| it.kind == "=") =>
        {
            "A setter cannot be defined with `=`."
        }
        "begin" | "body_statement"
            if node.named().skip_while(|part| part.kind != "ensure").skip(1).any(|part| part.kind == "rescue") =>
        {
            "`rescue` must come before `ensure`."
        }
        "alternative_pattern" if has_part(&|part| part.kind == "identifier" && !written(part).starts_with('_')) => {
            "A pattern with `|` cannot bind a variable."
        }
        "integer" if is_bad_octal(written(node)) => "A number that starts with 0 is octal, so it has no 8 or 9.",
        "block" | "do_block"
            if node.field("parameters").is_some() && node.field("body").is_some_and(|body| is_numbered(body, text)) =>
        {
            "A block with named parameters cannot use numbered ones."
        }
        _ => return Ok(()),
    };
    Err(Stop::invalid(fault, node.span))
}

fn is_reserved(name: &str) -> bool {
    matches!(name.as_bytes(), [b'_' | b'$', b'1'..=b'9'] | b"__FILE__" | b"__LINE__")
}

fn is_bad_octal(digits: &str) -> bool {
    digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit()) && digits.contains(['8', '9'])
}

/// Whether it mentions `_1` to `_9`, outside nested blocks and methods.
fn is_numbered(node: &Node, text: &str) -> bool {
    match node.kind {
        "identifier" => {
            node.role != "method" && matches!(text.as_bytes().get(node.span.range()), Some([b'_', b'1'..=b'9']))
        }
        "block" | "do_block" | "method" => false,
        _ => node.named().any(|part| is_numbered(part, text)),
    }
}
