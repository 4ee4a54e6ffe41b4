//! Finds syntax that is too new for the runtime, and code that is too deep or has too many names for us.

use super::site::span_of;
use super::{MAX_NESTING, Refusal};
use crate::runtime::{Behaviour, syntax};
use oxc_ast::AstKind;
use oxc_ast::ast::{Expression, LogicalOperator, Program, RegExpFlags, Statement};
use oxc_ast_visit::{VisitJs, walk_js};

/// QuickJS goes through a function's lexical names one by one, for each use of a name and several times for each
/// declaration. Nothing can interrupt it, so that work is bounded here.
const MAX_NAME_COMPARISONS: usize = 300_000_000;
const SEARCHES_PER_DECLARATION: usize = 5;

pub fn check(program: &Program) -> Result<(), Refusal> {
    let mut checker = Checker::default();
    checker.visit_program(program);
    checker.refusal.map_or(Ok(()), Err)
}

#[derive(Default)]
struct Checker {
    refusal: Option<Refusal>,
    depth: usize,
    /// The lexical names so far, in the innermost function and those around it.
    names: usize,
    /// What `names` was at the start of each open function.
    outer_names: Vec<usize>,
    name_comparisons: usize,
}

impl Checker {
    fn feature(&self, node: AstKind) -> Option<&'static Behaviour> {
        let at_top = self.outer_names.is_empty();
        Some(match node {
            AstKind::AwaitExpression(_) if at_top => &syntax::TOP_LEVEL_AWAIT,
            AstKind::ForOfStatement(it) if it.r#await && at_top => &syntax::TOP_LEVEL_AWAIT,
            AstKind::ForOfStatement(it) if it.r#await => &syntax::ASYNC_ITERATION,
            AstKind::Function(it) if it.r#async && it.generator => &syntax::ASYNC_ITERATION,
            AstKind::ImportExpression(_) => &syntax::DYNAMIC_IMPORT,
            AstKind::CatchClause(it) if it.param.is_none() => &syntax::OPTIONAL_CATCH_BINDING,
            AstKind::BigIntLiteral(_) => &syntax::BIGINT,
            AstKind::NumericLiteral(it) if it.raw.is_some_and(|raw| raw.contains('_')) => &syntax::NUMERIC_SEPARATORS,
            AstKind::PropertyDefinition(it) if it.key.is_private_identifier() => &syntax::PRIVATE_FIELDS,
            AstKind::PropertyDefinition(_) => &syntax::CLASS_FIELDS,
            AstKind::MethodDefinition(it) if it.key.is_private_identifier() => &syntax::PRIVATE_METHODS,
            AstKind::PrivateInExpression(_) => &syntax::PRIVATE_BRAND_CHECKS,
            AstKind::StaticBlock(_) => &syntax::STATIC_BLOCKS,
            AstKind::ChainExpression(_) => &syntax::OPTIONAL_CHAINING,
            AstKind::LogicalExpression(it) if it.operator == LogicalOperator::Coalesce => &syntax::NULLISH_COALESCING,
            AstKind::AssignmentExpression(it) if it.operator.is_logical() => &syntax::LOGICAL_ASSIGNMENT,
            AstKind::VariableDeclaration(it) if it.kind.is_using() => &syntax::USING,
            AstKind::RegExpLiteral(it) if it.regex.flags.contains(RegExpFlags::V) => &syntax::REGEXP_SETS,
            AstKind::RegExpLiteral(it) if it.regex.flags.contains(RegExpFlags::D) => &syntax::REGEXP_INDICES,
            AstKind::RegExpLiteral(it) if has_named_group(&it.regex.pattern.text) => &syntax::REGEXP_NAMED_GROUPS,
            _ => return None,
        })
    }

    fn count_names(&mut self, node: AstKind) {
        let declared = match node {
            AstKind::VariableDeclaration(it) if !it.kind.is_var() => it.declarations.len(),
            AstKind::Class(_) | AstKind::CatchClause(_) => 2,
            AstKind::PrivateIdentifier(_) => 1,
            _ => 0,
        };
        self.names += declared;
        let searches =
            declared * SEARCHES_PER_DECLARATION + usize::from(matches!(node, AstKind::IdentifierReference(_)));
        self.name_comparisons = self.name_comparisons.saturating_add(searches.saturating_mul(self.names));
        if self.name_comparisons > MAX_NAME_COMPARISONS {
            self.refusal.get_or_insert(Refusal::TooManyNames { span: span_of(&node) });
        }
    }

    fn descend(&mut self, node: &impl oxc_span::GetSpan, walk: impl FnOnce(&mut Self)) {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            self.refusal.get_or_insert(Refusal::TooDeep { span: span_of(node) });
        } else {
            walk(self);
        }
        self.depth -= 1;
    }
}

fn has_named_group(pattern: &str) -> bool {
    pattern.split("(?<").skip(1).any(|rest| !rest.starts_with(['=', '!']))
}

fn is_function(node: AstKind) -> bool {
    matches!(node, AstKind::Function(_) | AstKind::ArrowFunctionExpression(_))
}

impl<'a> VisitJs<'a> for Checker {
    #[inline(never)]
    fn enter_node(&mut self, node: AstKind<'a>) {
        if let Some(feature) = self.feature(node).filter(|feature| !feature.applies()) {
            self.refusal.get_or_insert(Refusal::TooNew { feature, span: span_of(&node) });
        }
        let decorator = matches!(node, AstKind::Decorator(_) | AstKind::AccessorProperty(_));
        if decorator {
            let message = "No modelled runtime has decorators or `accessor` fields".to_owned();
            self.refusal.get_or_insert(Refusal::Syntax { message, span: span_of(&node), hint: None });
        }
        self.count_names(node);
        if is_function(node) {
            self.outer_names.push(self.names);
        }
    }

    fn leave_node(&mut self, node: AstKind<'a>) {
        if is_function(node) {
            self.names = self.outer_names.pop().unwrap_or_default();
        }
    }

    fn visit_expression(&mut self, it: &Expression<'a>) {
        self.descend(it, |checker| walk_js::walk_expression(checker, it));
    }

    fn visit_statement(&mut self, it: &Statement<'a>) {
        self.descend(it, |checker| walk_js::walk_statement(checker, it));
    }
}
