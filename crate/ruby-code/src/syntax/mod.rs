//! Parses Ruby with tree-sitter, into a tree of our own that is cheap to walk many times.

mod bounded;
pub mod escapes;
mod mistakes;
mod repair;

use crate::stop::{Limit, Stop};
use cutaway_report::{ByteSpan, prose};
use repair::Repaired;
use std::cell::RefCell;
use tree_sitter::{Language, Parser, TreeCursor};

/// The compiler recurses over the tree.
const MAX_DEPTH: usize = 250;

pub struct Tree {
    pub text: String,
    pub root: Node,
    /// The body of each heredoc, by the offset of its `<<`.
    pub heredocs: Vec<(u32, Node)>,
}

pub struct Node {
    pub kind: &'static str,
    /// The role that it plays in its parent, or "".
    pub role: &'static str,
    /// Otherwise it is punctuation or a keyword.
    pub is_named: bool,
    pub span: ByteSpan,
    /// From 0.
    pub row: u32,
    pub children: Vec<Node>,
}

impl Node {
    pub fn field(&self, role: &str) -> Option<&Node> {
        self.children.iter().find(|child| child.role == role)
    }

    pub fn named(&self) -> impl DoubleEndedIterator<Item = &Node> + Clone {
        self.children.iter().filter(|child| child.is_named)
    }

    pub fn first(&self) -> Option<&Node> {
        self.named().next()
    }

    pub fn child(&self, kind: &str) -> Option<&Node> {
        self.named().find(|child| child.kind == kind)
    }
}

struct Grammar {
    parser: RefCell<Parser>,
    kinds: Vec<&'static str>,
    roles: Vec<&'static str>,
}

thread_local! {
    static GRAMMAR: Grammar = {
        let language: &'static Language = Box::leak(Box::new(tree_sitter_ruby::LANGUAGE.into()));
        let mut parser = Parser::new();
        parser.set_language(language).expect("the grammar suits this tree-sitter");
        let kinds = (0..language.node_kind_count()).map(|id| language.node_kind_for_id(id as u16).unwrap_or(""));
        let roles = (0..=language.field_count()).map(|id| language.field_name_for_id(id as u16).unwrap_or(""));
        Grammar { parser: RefCell::new(parser), kinds: kinds.collect(), roles: roles.collect() }
    };
}

pub fn parse(text: &str) -> Result<Tree, Stop> {
    if let Some(at) = bounded::deep_bracket(text) {
        return Err(Stop::limit(Limit::Nesting, ByteSpan::new(at as u32, at as u32 + 1)));
    }
    if let Some(at) = repair::crowded_heredoc(text) {
        return Err(Stop::limit(Limit::Heredocs, ByteSpan::new(at as u32, at as u32 + 2)));
    }
    GRAMMAR.with(|grammar| {
        let attempt = |source: Repaired| (bounded::parse(&mut grammar.parser.borrow_mut(), &source.text), source);
        let ((mut parsed, mut is_whole), mut source) = attempt(Repaired::new(text, false));
        if parsed.root_node().has_error() {
            let repaired = Repaired::new(text, true);
            if repaired.text != source.text {
                ((parsed, is_whole), source) = attempt(repaired);
            }
        }
        if parsed.root_node().has_error() {
            return Err(first_error(parsed.root_node(), &source, text));
        } else if !is_whole {
            return Err(Stop::limit(Limit::Work, ByteSpan::default()));
        }
        let mut copier = Copier { grammar, text, source: &source, openers: Vec::new(), bodies: Vec::new() };
        let root = copier.copy(&mut parsed.walk(), 0)?;
        Ok(Tree { text: text.to_owned(), root, heredocs: copier.openers.into_iter().zip(copier.bodies).collect() })
    })
}

struct Copier<'a> {
    grammar: &'a Grammar,
    text: &'a str,
    source: &'a Repaired,
    openers: Vec<u32>,
    bodies: Vec<Node>,
}

impl Copier<'_> {
    fn copy(&mut self, cursor: &mut TreeCursor, depth: usize) -> Result<Node, Stop> {
        let parsed = cursor.node();
        let mut node = Node {
            kind: self.grammar.kinds.get(usize::from(parsed.kind_id())).unwrap_or(&""),
            role: cursor.field_id().map_or("", |id| self.grammar.roles[usize::from(id.get())]),
            is_named: parsed.is_named(),
            span: self.source.original(parsed.byte_range()),
            row: parsed.start_position().row as u32,
            children: Vec::new(),
        };
        if depth > MAX_DEPTH {
            return Err(Stop::limit(Limit::Nesting, node.span));
        }
        if node.kind == "heredoc_beginning" {
            self.openers.push(node.span.start);
        }
        let mut more = cursor.goto_first_child();
        while more {
            let child = self.copy(cursor, depth + 1)?;
            match child.kind {
                "heredoc_body" => self.bodies.push(child),
                "comment" | "empty_statement" | "uninterpreted" => {}
                _ => node.children.push(child),
            }
            more = cursor.goto_next_sibling();
            if !more {
                cursor.goto_parent();
            }
        }
        if node.kind == "lambda_parameters" {
            self.mark_locals(&mut node.children);
        }
        mistakes::check(&node, self.text)?;
        Ok(node)
    }

    /// The repair has made parameters of the names after a semicolon.
    fn mark_locals(&self, parts: &mut [Node]) {
        let is_parted = |pair: &[Node]| {
            self.text[pair[0].span.start as usize..pair[1].span.start as usize].trim_end().ends_with(';')
        };
        let first = parts.windows(2).position(is_parted).map_or(parts.len(), |index| index + 1);
        parts[first..].iter_mut().filter(|part| part.is_named).for_each(|part| part.role = "locals");
    }
}

fn first_error(mut node: tree_sitter::Node, source: &Repaired, text: &str) -> Stop {
    while let Some(child) = node.children(&mut node.walk()).find(tree_sitter::Node::has_error) {
        node = child;
    }
    let span = source.original(node.byte_range());
    let rest = text.get(span.start as usize..).unwrap_or_default().lines().next().unwrap_or_default();
    let span = ByteSpan::new(span.start, span.end.min(span.start + rest.len() as u32));
    let line_start = text.get(..span.start as usize).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
    if text[line_start..].lines().next().is_some_and(repair::has_known_gap) {
        return Stop::unsupported(&format!("The syntax at {}", prose::code(rest)), span);
    }
    let message = match node.is_missing() {
        true => format!("{} is missing.", prose::code(node.kind())),
        false => format!("The parser cannot go on at {}.", prose::code(rest)),
    };
    Stop::invalid(message, span)
}
