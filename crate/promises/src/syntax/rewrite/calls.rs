//! Marks calls and operands, so that a native function knows who called it and an error can name its cause.
//!
//! QuickJS keeps the position of the last name that it compiled. `f(a, 1?b:$$mark)` puts a name just before the call,
//! in a branch that the compiler then drops.

use super::{Rewriter, SUPPORT};
use crate::syntax::callee;
use crate::syntax::site::{Operand, SiteKind, Use, span_of};
use cutaway_report::{ByteSpan, prose};
use oxc_ast::ast::*;
use oxc_ast_visit::VisitJs;
use oxc_span::{GetSpan, Span};

impl<'a> Rewriter<'a> {
    pub(super) fn call(&mut self, span: Span, callee: &Expression<'a>, arguments: &[Argument<'a>], is_new: bool) {
        let binding = self.assigned_name(&span);
        let is_direct_eval = !is_new && !arguments.is_empty() && callee.without_parentheses().is_specific_id("eval");
        if is_direct_eval {
            self.capture(|captures| captures.this = true);
            self.edits.insert(span.start, format!("({SUPPORT}.directEval(),"));
        }
        self.visit_expression(callee);
        if callee.is_super() && self.capture(|_| {}) {
            self.refuse("`super()` inside an async arrow function", &span);
        }

        let printed = callee::print(callee);
        if printed.starts_with("console.") {
            self.name_callback_after(arguments);
        }
        let name = callee::last_name(callee).to_owned();
        let kind = SiteKind::Call { callee: printed, name, is_new, binding, logs: None };
        let site = self.site(ByteSpan::new(if is_new { span.start } else { own_start(span, callee) }, span.end), kind);

        self.open_calls.push(site);
        for (index, argument) in arguments.iter().enumerate() {
            let mark = (index + 1 == arguments.len()).then_some(site);
            self.argument(argument, mark, is_direct_eval && index == 0);
        }
        self.open_calls.pop();
        if is_direct_eval {
            self.edits.insert(span.end, ")");
        }
        if arguments.is_empty() && callee.span().end < span.end {
            self.edits.insert_mark(span.end - 1, " ", site);
        }
    }

    fn argument(&mut self, argument: &Argument<'a>, mark: Option<u32>, is_code: bool) {
        let expression = match argument {
            Argument::SpreadElement(spread) => &spread.argument,
            other => other.to_expression(),
        };
        let Span { start, end, .. } = expression.span();
        if mark.is_some() {
            self.edits.insert(start, "1?(");
        }
        match (argument.is_spread(), is_code) {
            (true, true) => self.refuse("`eval` with a spread argument", argument),
            (true, false) => self.operand(expression, Use::ArgumentSpread),
            (false, true) => self.wrapped(expression, &format!("{SUPPORT}.compile(")),
            (false, false) => self.visit_expression(expression),
        }
        if let Some(site) = mark {
            self.edits.insert(end, "):");
            self.edits.insert_mark(end, "$$mark", site);
        }
    }

    fn name_callback_after(&mut self, arguments: &[Argument]) {
        let text = match arguments.first() {
            Some(Argument::StringLiteral(literal)) => literal.value.as_str(),
            Some(Argument::TemplateLiteral(template)) => template.quasis[0].value.raw.as_str(),
            _ => "",
        };
        if let Some(&site) = self.open_calls.last().filter(|_| !text.trim().is_empty())
            && let SiteKind::Call { logs, .. } = &mut self.sites[(site - self.first_site) as usize].kind
        {
            logs.get_or_insert_with(|| prose::excerpt(text));
        }
    }

    /// Passes the expression to a function whose call is opened by `opening`.
    pub(super) fn wrapped(&mut self, expression: &Expression<'a>, opening: &str) {
        self.edits.insert(expression.span().start, format!(" {opening}("));
        self.visit_expression(expression);
        self.edits.insert(expression.span().end, "))");
    }

    pub(super) fn operand(&mut self, expression: &Expression<'a>, used_by: Use) {
        let site = self.operand_site(span_of(expression), expression, used_by);
        self.wrapped(expression, &format!("{SUPPORT}.operand({site},"));
    }

    pub(super) fn operand_site(&mut self, span: ByteSpan, expression: &Expression, used_by: Use) -> u32 {
        let expression = expression.without_parentheses();
        let is_simple = expression.is_literal()
            || matches!(
                expression,
                Expression::Identifier(_) | Expression::AwaitExpression(_) | Expression::ObjectExpression(_)
            );
        let (text, is_call) = match expression {
            Expression::CallExpression(call) => (callee::print(&call.callee), true),
            other => (callee::print(other), false),
        };
        let class = match expression {
            Expression::NewExpression(new) => Some(callee::print(&new.callee)),
            _ => None,
        };
        self.site(span, SiteKind::Operand(Operand { text, is_call, class, is_simple, used_by }))
    }

    pub(super) fn destructured(&mut self, value: &Expression<'a>, used_by: Option<Use>) {
        match used_by {
            Some(used_by) => self.operand(value, used_by),
            None => self.visit_expression(value),
        }
    }
}

/// In a chain, a call's own text starts at its method's name.
fn own_start(call: Span, callee: &Expression) -> u32 {
    match callee {
        Expression::StaticMemberExpression(member) if !member.object.is_identifier_reference() => {
            member.property.span.start
        }
        _ => call.start,
    }
}

pub(super) fn pattern_use(pattern: &BindingPattern) -> Option<Use> {
    match pattern {
        BindingPattern::ArrayPattern(_) => Some(Use::ArrayPattern),
        BindingPattern::ObjectPattern(object) => {
            let first_key = object.properties.first().and_then(|property| property.key.static_name());
            let has_default = object.properties.first().is_some_and(|property| property.value.is_assignment_pattern());
            Some(Use::ObjectPattern { first_key: first_key.map(String::from), has_default })
        }
        _ => None,
    }
}

pub(super) fn target_use(target: &AssignmentTarget) -> Option<Use> {
    let key = |property: &AssignmentTargetProperty| match property {
        AssignmentTargetProperty::AssignmentTargetPropertyIdentifier(it) => Some(it.binding.name.to_string()),
        AssignmentTargetProperty::AssignmentTargetPropertyProperty(it) => it.name.static_name().map(String::from),
    };
    match target {
        AssignmentTarget::ArrayAssignmentTarget(_) => Some(Use::ArrayAssignment),
        AssignmentTarget::ObjectAssignmentTarget(object) => {
            Some(Use::ObjectPattern { first_key: object.properties.first().and_then(key), has_default: false })
        }
        _ => None,
    }
}
