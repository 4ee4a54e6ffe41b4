//! Rewrites async code onto plain generators, by edits to the text.
//!
//! An async function becomes a generator inside a native wrapper. Each suspension asks the engine for something and
//! then yields, and the engine resumes the generator with the outcome:
//!
//! ```text
//! async x => await x        $$.asyncFunction(function*(x){return (yield $$.await(1,x))},0)
//! ```
//!
//! The numbers are [`Site`]s, and `$$` is the object in `engine::support`.

mod calls;
mod costs;
mod functions;
mod modules;
mod private;
mod statements;

use super::edits::Edits;
use super::site::{Site, SiteKind, Use, span_of};
use super::{Compiled, Form, Refusal};
use cutaway_report::{ByteSpan, prose};
use functions::Scope;
use oxc_allocator::Vec as ArenaVec;
use oxc_ast::ast::*;
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_span::GetSpan;
use oxc_syntax::scope::ScopeFlags;

/// The global through which rewritten code reaches the engine.
pub const SUPPORT: &str = "$$cutaway";

pub fn rewrite(program: &Program, form: Form, first_site: u32) -> Result<Compiled, Refusal> {
    let mut rewriter = Rewriter {
        text: program.source_text,
        first_site,
        scopes: vec![Scope::top(form == Form::Module)],
        needs_original_checked: form != Form::Script,
        has_bigints: costs::may_make_bigints(program.source_text),
        ..Rewriter::default()
    };
    rewriter.program(program, form);
    let Rewriter { text, edits, sites, refusal, needs_original_checked, .. } = rewriter;
    let (code, call_marks, offsets) = edits.apply(text);
    refusal.map_or(Ok(Compiled { form, code, sites, call_marks, offsets, needs_original_checked }), Err)
}

#[derive(Default)]
struct Rewriter<'a> {
    text: &'a str,
    edits: Edits,
    sites: Vec<Site>,
    first_site: u32,
    /// The functions around the current node, outermost first.
    scopes: Vec<Scope>,
    /// The calls whose arguments are being visited.
    open_calls: Vec<u32>,
    /// The expression at this span is assigned to this name.
    assigned: Option<(ByteSpan, String)>,
    /// Where the labels before the current statement start.
    labels_start: Option<u32>,
    refusal: Option<Refusal>,
    needs_original_checked: bool,
    has_bigints: bool,
    /// Those of the classes around the current node, outermost first.
    private_names: Vec<private::PrivateName>,
}

impl Rewriter<'_> {
    fn site(&mut self, span: ByteSpan, kind: SiteKind) -> u32 {
        self.sites.push(Site { span, kind });
        self.first_site + self.sites.len() as u32 - 1
    }

    fn suspension(&mut self, span: ByteSpan, operand: Option<&Expression>) -> u32 {
        let operand =
            operand.map_or("undefined".to_owned(), |operand| prose::excerpt(&self.text[span_of(operand).range()]));
        self.site(span, SiteKind::Suspension { operand })
    }

    fn refuse(&mut self, what: &'static str, node: &impl GetSpan) {
        self.refusal.get_or_insert(Refusal::NotModelled { what, span: span_of(node) });
    }

    fn assign(&mut self, name: Option<impl ToString>, value: Option<&Expression>) {
        if let (Some(name), Some(value)) = (name, value) {
            self.assigned = Some((span_of(value.without_parentheses()), name.to_string()));
        }
    }

    fn assigned_name(&self, node: &impl GetSpan) -> Option<String> {
        self.assigned.as_ref().filter(|(span, _)| *span == span_of(node)).map(|(_, name)| name.clone())
    }

    /// `yield` is an ordinary name in sloppy async code, but not in the generator that it becomes.
    fn rename_yield(&mut self, name: &str, span: oxc_span::Span) {
        if name == "yield" {
            self.edits.replace(span.start, span.end, "$$yield");
        }
    }
}

impl<'a> VisitJs<'a> for Rewriter<'a> {
    fn visit_function(&mut self, it: &Function<'a>, _: ScopeFlags) {
        self.function(it);
    }

    fn visit_arrow_function_expression(&mut self, it: &ArrowFunctionExpression<'a>) {
        self.arrow(it);
    }

    fn visit_object_expression(&mut self, it: &ObjectExpression<'a>) {
        self.object(it);
    }

    fn visit_class(&mut self, it: &Class<'a>) {
        it.id.iter().for_each(|id| self.visit_binding_identifier(id));
        it.heritage.iter().for_each(|heritage| self.parent(&heritage.expression));
        self.with_private_names(it, |this| this.class_body(&it.body));
    }

    fn visit_private_field_expression(&mut self, it: &PrivateFieldExpression<'a>) {
        self.private_member(it, false);
    }

    fn visit_assignment_target(&mut self, it: &AssignmentTarget<'a>) {
        match it {
            AssignmentTarget::PrivateFieldExpression(member) => self.private_member(member, true),
            _ => walk_js::walk_assignment_target(self, it),
        }
    }

    fn visit_binary_expression(&mut self, it: &BinaryExpression<'a>) {
        self.arithmetic(Some(it.operator), it.span, |this| {
            this.visit_expression(&it.left);
            this.right_operand(it.operator, &it.right);
        });
    }

    fn visit_this_expression(&mut self, _: &ThisExpression) {
        self.capture(|captures| captures.this = true);
    }

    fn visit_super(&mut self, _: &Super) {
        self.capture(|captures| (captures.this, captures.home) = (true, true));
    }

    fn visit_new_target(&mut self, it: &NewTarget) {
        if self.capture(|captures| captures.new_target = true) {
            self.edits.replace(it.span.start, it.span.end, "$$newTarget");
        }
    }

    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        if it.name == "arguments" && self.capture(|captures| captures.arguments = true) {
            self.edits.replace(it.span.start, it.span.end, "$$arguments");
        }
        self.rename_yield(&it.name, it.span);
    }

    fn visit_binding_identifier(&mut self, it: &BindingIdentifier<'a>) {
        self.rename_yield(&it.name, it.span);
    }

    fn visit_label_identifier(&mut self, it: &LabelIdentifier<'a>) {
        self.rename_yield(&it.name, it.span);
    }

    fn visit_await_expression(&mut self, it: &AwaitExpression<'a>) {
        let site = self.suspension(span_of(it), Some(&it.argument));
        self.edits.replace(it.span.start, it.argument.span().start, format!("(yield {SUPPORT}.await({site},"));
        self.visit_expression(&it.argument);
        self.edits.insert(it.span.end, "))");
    }

    fn visit_yield_expression(&mut self, it: &YieldExpression<'a>) {
        if !self.scope().is_async {
            return walk_js::walk_yield_expression(self, it);
        }
        let site = self.suspension(span_of(it), it.argument.as_ref());
        let operation = if it.delegate { "delegate" } else { "yield" };
        let keyword_end = it.argument.as_ref().map_or(it.span.end, |argument| argument.span().start);
        self.edits.replace(it.span.start, keyword_end, format!("(yield {SUPPORT}.{operation}({site},"));
        walk_js::walk_yield_expression(self, it);
        self.edits.insert(it.span.end, "))");
    }

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        self.call(it.span, &it.callee, &it.arguments, false);
    }

    fn visit_new_expression(&mut self, it: &NewExpression<'a>) {
        self.call(it.span, &it.callee, &it.arguments, true);
    }

    fn visit_array_expression_element(&mut self, it: &ArrayExpressionElement<'a>) {
        match it {
            ArrayExpressionElement::SpreadElement(spread) => self.operand(&spread.argument, Use::ArraySpread),
            _ => walk_js::walk_array_expression_element(self, it),
        }
    }

    fn visit_variable_declaration(&mut self, it: &VariableDeclaration<'a>) {
        self.declaration(it);
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        let operator = it.operator.to_binary_operator();
        self.arithmetic(operator, it.span, |this| {
            match it.left.as_simple_assignment_target() {
                Some(read_first) if !it.operator.is_assign() => this.visit_simple_assignment_target(read_first),
                _ => this.visit_assignment_target(&it.left),
            }
            if let AssignmentTarget::AssignmentTargetIdentifier(target) = &it.left {
                this.assign(Some(target.name), Some(&it.right));
            }
            let key = it.left.as_member_expression().and_then(MemberExpression::static_property_name);
            match operator {
                Some(operator) => this.right_operand(operator, &it.right),
                None if key == Some("prototype") => this.parent(&it.right),
                None => this.destructured(&it.right, calls::target_use(&it.left)),
            }
        });
    }

    fn visit_assignment_pattern(&mut self, it: &AssignmentPattern<'a>) {
        self.visit_binding_pattern(&it.left);
        self.assign(it.left.get_identifier_name(), Some(&it.right));
        self.visit_expression(&it.right);
    }

    fn visit_formal_parameter(&mut self, it: &FormalParameter<'a>) {
        self.assign(it.pattern.get_identifier_name(), it.initializer.as_deref());
        walk_js::walk_formal_parameter(self, it);
    }

    fn visit_statements(&mut self, it: &ArenaVec<'a, Statement<'a>>) {
        self.statements(it);
    }

    fn visit_statement(&mut self, it: &Statement<'a>) {
        self.statement(it);
    }

    fn visit_import_expression(&mut self, it: &ImportExpression<'a>) {
        self.edits.replace(it.span.start, it.source.span().start, format!("{SUPPORT}.importLater("));
        walk_js::walk_import_expression(self, it);
    }

    fn visit_import_meta(&mut self, it: &ImportMeta) {
        self.edits.replace(it.span.start, it.span.end, format!("{SUPPORT}.importMeta()"));
    }
}
