//! From tree-sitter's concrete tree to ours. The grammar accepts more than C# does, and what it wrongly accepts is
//! refused here.

mod declarations;
mod expressions;
mod literals;
mod members;
mod modifiers;
mod patterns;
mod query;
mod statements;
mod types;

use crate::tree::{At, File, Modifiers, Name};
use crate::{MAX_NESTING, SyntaxError, errors, span_of};
use cutaway_report::prose;
use std::cell::OnceCell;
use tree_sitter::Node;

type Result<T> = std::result::Result<T, SyntaxError>;

const MAX_AWAITS: u32 = 5_000;

pub fn file(root: Node, text: &str) -> Result<File> {
    let mut converter = Converter {
        text,
        depth: 0,
        awaits: 0,
        traits: Modifiers::empty(),
        mentioned: Vec::new(),
        declared: Vec::new(),
        ranges: Vec::new(),
        misused_keyword: OnceCell::new(),
    };
    let file = converter.file(root);
    converter.misused_keyword.into_inner().map_or(file, Err)
}

struct Converter<'a> {
    text: &'a str,
    depth: u32,
    /// In the member being converted.
    awaits: u32,
    /// `ITERATOR`, `AWAIT` and `RETURNS_VALUE`, once the function being converted has shown them.
    traits: Modifiers,
    /// The simple names in the member being converted, and the variables that it declares.
    mentioned: Vec<Name>,
    declared: Vec<Name>,
    /// For each range variable of the queries in progress, the path to it from its lambda's parameter.
    ranges: Vec<Vec<Name>>,
    misused_keyword: OnceCell<SyntaxError>,
}

impl<'a> Converter<'a> {
    fn text(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }

    fn name(&self, node: Node) -> At<Name> {
        if node.kind() == "identifier"
            && let Some(error) = errors::keyword_as_name(node, self.text)
        {
            self.misused_keyword.get_or_init(|| error);
        }
        at(self.text(node).trim_start_matches('@').into(), node)
    }

    fn variable(&mut self, node: Node) -> At<Name> {
        let name = self.name(node);
        self.declared.push(name.kind.clone());
        name
    }

    /// Converts a node one level deeper, and gives it its span.
    fn nested<T>(&mut self, node: Node, convert: impl FnOnce(&mut Self) -> Result<T>) -> Result<At<T>> {
        let depth = self.depth;
        // Later stages make several levels of each of these.
        self.depth += u32::from(matches!(node.kind(), "lock_statement" | "switch_expression"));
        self.deepen(node)?;
        let kind = convert(self)?;
        self.depth = depth;
        Ok(at(kind, node))
    }

    fn deepen(&mut self, node: Node) -> Result<()> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            let message = format!("The code nests more than {MAX_NESTING} deep.");
            return Err(SyntaxError::limit(message, span_of(node)));
        }
        Ok(())
    }

    fn count_await(&mut self, node: Node) -> Result<()> {
        self.awaits += 1;
        if self.awaits > MAX_AWAITS {
            let message = format!("A method has more than {MAX_AWAITS} awaits.");
            return Err(SyntaxError::limit(message, span_of(node)));
        }
        self.traits |= Modifiers::AWAIT;
        Ok(())
    }

    fn each<'t, T>(
        &mut self,
        nodes: impl IntoIterator<Item = Node<'t>>,
        convert: fn(&mut Self, Node) -> Result<T>,
    ) -> Result<Vec<T>> {
        nodes.into_iter().map(|node| convert(self, node)).collect()
    }

    fn optional<T>(&mut self, node: Option<Node>, convert: fn(&mut Self, Node) -> Result<T>) -> Result<Option<T>> {
        node.map(|node| convert(self, node)).transpose()
    }

    /// The keywords among a node's children.
    fn modifiers(&self, node: Node) -> Modifiers {
        let keywords = children(node).into_iter().filter(|child| !child.is_named() || child.kind() == "modifier");
        keywords.filter_map(|keyword| self.modifier(keyword)).collect()
    }

    fn modifier(&self, keyword: Node) -> Option<Modifiers> {
        Modifiers::from_name(&self.text(keyword).to_ascii_uppercase())
    }

    fn unexpected<T>(&self, node: Node) -> Result<T> {
        let shown = prose::code(self.text(node));
        Err(SyntaxError::invalid(format!("C# 14 does not allow {shown} here."), span_of(node)))
    }

    fn field<'t>(&self, node: Node<'t>, name: &str) -> Result<Node<'t>> {
        node.child_by_field_name(name).map_or_else(|| self.unexpected(node), Ok)
    }

    fn last_part<'t>(&self, node: Node<'t>) -> Result<Node<'t>> {
        parts(node).pop().map_or_else(|| self.unexpected(node), Ok)
    }
}

fn at<T>(kind: T, node: Node) -> At<T> {
    At { kind, span: span_of(node) }
}

/// Tokens and nodes, without comments and directives.
fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk())
        .filter(|child| !child.is_extra() && child.kind() != "#" && !child.kind().starts_with("preproc"))
        .collect()
}

/// The children that are more than punctuation. The grammar counts `this` and `base` as mere tokens.
fn parts(node: Node) -> Vec<Node> {
    let mut parts = children(node);
    parts.retain(|part| part.is_named() || matches!(part.kind(), "this" | "base"));
    parts
}

fn parts_of_kind<'t>(node: Node<'t>, kind: &str) -> Vec<Node<'t>> {
    let mut parts = children(node);
    parts.retain(|part| part.kind() == kind);
    parts
}

fn child<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    node.children(&mut node.walk()).find(|child| child.kind() == kind)
}

/// What follows a token.
fn after<'t>(node: Node<'t>, token: &str) -> Option<Node<'t>> {
    children(node).into_iter().skip_while(|child| child.kind() != token).nth(1)
}
