//! Shows the engine the values that can make one operator slow: long BigInts, and objects that become prototypes.

use super::{Rewriter, SUPPORT};
use oxc_ast::ast::*;
use oxc_ast_visit::VisitJs;
use oxc_span::Span;

/// A literal no longer than this is too small to matter.
const MAX_SHORT_LITERAL: u32 = 64;

/// Whether the text has a BigInt literal, or names something that makes one. Other code keeps its operators as they are.
pub(super) fn may_make_bigints(text: &str) -> bool {
    let is_literal = |word: &str| word.starts_with(|first: char| first.is_ascii_digit()) && word.ends_with('n');
    let mut words = text.split(|character: char| !character.is_ascii_alphanumeric() && character != '_');
    words.any(|word| is_literal(word) || ["BigInt", "BigUint", "bigint"].iter().any(|name| word.contains(name)))
}

impl<'a> Rewriter<'a> {
    /// Visits the whole of an expression with this operator, or its compound assignment.
    pub(super) fn arithmetic(&mut self, operator: Option<BinaryOperator>, span: Span, visit: impl FnOnce(&mut Self)) {
        let is_power = self.has_bigints && operator == Some(BinaryOperator::Exponential);
        if is_power {
            self.edits.insert(span.start, format!(" {SUPPORT}.power("));
        }
        visit(self);
        if is_power {
            self.edits.insert(span.end, ")");
        }
    }

    pub(super) fn right_operand(&mut self, operator: BinaryOperator, operand: &Expression<'a>) {
        use BinaryOperator::{Division, Multiplication, Remainder};
        let is_short = match operand {
            Expression::BigIntLiteral(literal) => literal.span.size() <= MAX_SHORT_LITERAL,
            other => other.is_literal(),
        };
        match self.has_bigints && !is_short && matches!(operator, Multiplication | Division | Remainder) {
            true => self.wrapped(operand, &format!("{SUPPORT}.factor(")),
            false => self.visit_expression(operand),
        }
    }

    pub(super) fn parent(&mut self, parent: &Expression<'a>) {
        self.wrapped(parent, &format!("{SUPPORT}.parent("));
    }
}
