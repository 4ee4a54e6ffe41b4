//! Words the first place where tree-sitter had to recover.

use crate::{SyntaxError, span_of};
use cutaway_report::{ByteSpan, pasted, prose};
use std::sync::LazyLock;
use tree_sitter::Node;

const RESERVED: &str = "abstract as base bool break byte case catch char checked class const continue decimal default delegate do
    double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is lock
    long namespace new null object operator out override params private protected public readonly ref return sbyte sealed short
    sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual void
    volatile while";

pub fn first(root: Node, text: &str) -> SyntaxError {
    let mut node = root;
    while let Some(child) = node.children(&mut node.walk()).find(|child| child.has_error()) {
        node = child;
    }
    let tokens = tokens(root);
    if let Some(error) = pasted_text(text, node, &tokens) {
        return error;
    }
    if node.is_missing() {
        let before = tokens.iter().rev().find(|token| token.end_byte() <= node.start_byte());
        let what = if node.is_named() { "A name or a value".into() } else { prose::code(node.kind()) };
        return SyntaxError::invalid(format!("{what} is expected after this."), span_of(*before.unwrap_or(&node)));
    }
    if let Some(error) = unbalanced(&tokens) {
        return error;
    }
    if let Some(token) = line_without_semicolon(&tokens, span_of(node)) {
        return SyntaxError::invalid("`;` is expected after this.", span_of(token));
    }
    let shown = prose::code(&text[node.byte_range()]);
    SyntaxError::invalid(format!("C# does not allow {shown} here."), span_of(node))
}

/// The grammar takes a keyword for a name wherever the keyword itself could not stand.
pub fn keyword_as_name(name: Node, text: &str) -> Option<SyntaxError> {
    let word = &text[name.byte_range()];
    static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| RESERVED.split_whitespace().collect());
    WORDS.contains(&word).then(|| {
        SyntaxError::invalid(format!("`{word}` is a keyword, so it cannot be a name. `@{word}` can."), span_of(name))
    })
}

/// The leaves that are really in the text, without comments.
fn tokens(root: Node) -> Vec<Node> {
    let (mut tokens, mut cursor) = (Vec::new(), root.walk());
    loop {
        let node = cursor.node();
        let is_trivia = node.is_extra() && !node.is_error();
        if !is_trivia && cursor.goto_first_child() {
            continue;
        }
        if !is_trivia && !node.byte_range().is_empty() {
            tokens.push(node);
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return tokens;
            }
        }
    }
}

fn pasted_text(text: &str, failed: Node, tokens: &[Node]) -> Option<SyntaxError> {
    let blame = |node: &Node| {
        let cause = pasted::cause_apart_from_spaces(text, node.start_byte() as u32)?;
        Some(SyntaxError::invalid(cause, span_of(*node)))
    };
    let numbered = pasted::cause(text, "").and(tokens.first());
    numbered.or(tokens.iter().find(|token| token.is_error())).and_then(blame).or_else(|| blame(&failed))
}

fn unbalanced(tokens: &[Node]) -> Option<SyntaxError> {
    let never_closed =
        |open: Node| SyntaxError::invalid(format!("This {} is never closed.", prose::code(open.kind())), span_of(open));
    let mut open: Vec<Node> = Vec::new();
    for &token in tokens {
        let opener = match token.kind() {
            "(" | "[" | "{" => {
                open.push(token);
                continue;
            }
            ")" => "(",
            "]" => "[",
            "}" => "{",
            _ => continue,
        };
        match open.pop() {
            Some(innermost) if innermost.kind() == opener => {}
            Some(innermost) if innermost.kind() != "{" => return Some(never_closed(innermost)),
            _ => return Some(SyntaxError::invalid(format!("This `{}` closes nothing.", token.kind()), span_of(token))),
        }
    }
    open.pop().map(never_closed)
}

/// A value that ends its line beside the skipped text, with a new statement or a closing brace on the next line.
fn line_without_semicolon<'a>(tokens: &[Node<'a>], skipped: ByteSpan) -> Option<Node<'a>> {
    let touches =
        |pair: &&[Node]| pair[1].start_byte() as u32 >= skipped.start && pair[0].end_byte() as u32 <= skipped.end;
    let is_word = |token: Node| token.is_named() || token.kind().starts_with(char::is_alphabetic);
    let lacks = |pair: &&[Node]| {
        let ends_value = is_word(pair[0]) || matches!(pair[0].kind(), ")" | "]" | "\"" | "'" | "++" | "--");
        ends_value
            && pair[0].end_position().row < pair[1].start_position().row
            && (is_word(pair[1]) || pair[1].kind() == "}")
    };
    tokens.windows(2).filter(touches).find(lacks).map(|pair| pair[0])
}
