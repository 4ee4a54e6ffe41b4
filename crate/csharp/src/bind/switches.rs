//! `switch`, as a statement and as an expression.

use super::Binder;
use super::decisions::{Case, Matcher};
use super::operand::{Chooser, Operand};
use super::patterns::Copied;
use super::scope::Scope;
use crate::refusal::Result;
use crate::symbols::{Code, Passing, Type};
use crate::tree::{Kind, Label, Node, Prelude, Role};
use cutaway_csharp_syntax::tree as syntax;

const SUBJECT: Role = Role::Hidden("what a `switch` is matching");
const HELPERS: &str = "System.Runtime.CompilerServices.PrivateImplementationDetails";

impl Binder<'_> {
    fn case(&mut self, matcher: &mut Matcher, written: &syntax::Case, target: Label) -> Result<Case> {
        let test = self.pattern(matcher, 0, &written.pattern)?.0;
        let guard = written.guard.as_ref().map(|guard| self.condition(guard)).transpose()?;
        Ok(Case {
            test,
            bindings: std::mem::take(&mut matcher.bindings),
            copies: Vec::new(),
            guard,
            target,
            span: written.pattern.span,
        })
    }

    /// The temporaries and the statements that lead to a case.
    fn decision(&mut self, matcher: &mut Matcher, cases: &mut [Case], otherwise: Label) -> Result<Prelude> {
        let may_assign = |node: &Node| match &node.kind {
            Kind::Assign => node.children[0].variable().is_none_or(|id| self.locals[id].name.is_some()),
            Kind::Address(passing) => *passing != Passing::In,
            Kind::Call(method, _) => {
                let callee = self.world.method(method.id);
                let is_on_struct = !callee.is_static() && self.world.is_value_type(&method.owner);
                callee.code == Code::Extracted || (is_on_struct && !self.places().keeps_receiver(&callee))
            }
            _ => false,
        };
        let may_share = !cases.iter().flat_map(|case| &case.guard).any(|guard| guard.contains(&may_assign));
        for case in cases.iter_mut() {
            case.copies = self.bind_variables(matcher, std::mem::take(&mut case.bindings), may_share);
        }
        let mut prelude = std::mem::take(&mut matcher.prelude);
        prelude.effects.extend(matcher.decide(self.world, &mut self.locals, cases, otherwise, self.span)?);
        prelude.effects.iter_mut().for_each(|effect| matcher.share_variables(effect));
        Ok(prelude)
    }

    pub(super) fn switch_expression(
        &mut self,
        value: &syntax::Expr,
        written: &[(syntax::Case, syntax::Expr)],
    ) -> Result<Operand> {
        let mut matcher = self.matcher(value, SUBJECT, copied_for(written.iter().map(|arm| &arm.0)))?;
        let (mut subject, mut cases, mut arms, mut variables) =
            (matcher.inputs[0].clone(), Vec::new(), Vec::new(), Vec::new());
        for (case, result) in written {
            let target = self.locals.label();
            let ((case, arm), own) =
                self.scoped(|this| Ok((this.case(&mut matcher, case, target)?, this.operand(result)?)))?;
            cases.push(case);
            arms.push(arm);
            variables.extend(own);
        }
        let unmatched = self.locals.label();
        let mut prelude = self.decision(&mut matcher, &mut cases, unmatched)?;
        matcher.share_variables(&mut subject);
        prelude.variables.splice(0..0, variables);
        let can_fail = prelude.effects.iter().any(|effect| effect.jump_targets().contains(&unmatched));
        let failure = can_fail.then(|| {
            let shown = self
                .converts(&subject.clone().into(), &Type::OBJECT)
                .then(|| self.convert(subject, &Type::OBJECT))
                .transpose()?;
            self.call_library(HELPERS, "ThrowSwitchExpressionException", Vec::from_iter(shown))
        });
        let failure = failure.transpose()?.map(|call| {
            Node::block(vec![Node::label(unmatched), call, Node::statement(Kind::Unreachable, Vec::new())])
        });
        Ok(self.choice(
            Chooser::Switch { decision: prelude, arms: cases.iter().map(|case| case.target).collect(), failure },
            arms,
        ))
    }

    pub(super) fn finish_switch(
        &mut self,
        mut code: Prelude,
        labels: &[Label],
        arms: Vec<Node>,
        failure: Option<Node>,
        ty: &Type,
    ) -> Node {
        let (result, end) = (self.reserve(&mut code, ty, Role::Temporary), self.locals.label());
        for (&label, arm) in labels.iter().zip(arms) {
            let arm = if matches!(arm.kind, Kind::Throw) {
                Node { ty: Type::Void, ..arm }
            } else {
                result.clone().assign(arm)
            };
            code.effects.extend([Node::label(label), arm, Node::goto(end)]);
        }
        code.effects.extend(failure.into_iter().chain([Node::label(end), result]));
        Node::new(Kind::Spill(code.variables), code.effects, ty.clone())
    }

    pub(super) fn switch_statement(&mut self, value: &syntax::Expr, sections: &[syntax::Section]) -> Result<Node> {
        let cases = sections.iter().flat_map(|section| &section.labels).flatten();
        let matcher =
            self.matcher(value, SUBJECT, if self.is_debug { Copied::Everything } else { copied_for(cases) })?;
        let statements = sections.iter().flat_map(|section| &section.body);
        let ((mut code, bodies), variables) =
            self.scoped(|this| this.with_labels(statements, |this| this.sections(matcher, sections)))?;
        code.variables.splice(0..0, variables);
        code.effects.extend(bodies);
        Ok(code.into_block())
    }

    /// Each section's labels have a scope of their own, while its statements declare into the one of the whole switch.
    fn sections(&mut self, mut matcher: Matcher, sections: &[syntax::Section]) -> Result<(Prelude, Vec<Node>)> {
        let (end, ty) = (self.locals.label(), self.world.without_nullable(&matcher.inputs[0].ty).clone());
        let (mut cases, mut constants, mut heads, mut variables) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for section in sections {
            let (target, scope) =
                (self.locals.label(), Scope::within(Some(self.scope.clone()), self.scope.function.clone()));
            for label in &section.labels {
                let Some(written) = label else {
                    constants.push((None, target));
                    continue;
                };
                let case = self.in_scope(scope.clone(), |this| this.case(&mut matcher, written, target))?;
                if let Some(constant) = matcher.constant_of(&case.test).filter(|_| case.guard.is_none()) {
                    if constants.iter().any(|known| known.0.as_ref() == Some(&constant)) {
                        return self
                            .at(written.pattern.span, |this| this.invalid("An earlier case already has this value."));
                    }
                    constants.push((Some(constant), target));
                }
                cases.push(case);
            }
            variables.extend(scope.take_variables());
            heads.push((target, scope));
        }
        let otherwise = constants.iter().find(|known| known.0.is_none()).map_or(end, |default| default.1);
        let mut code = self.decision(&mut matcher, &mut cases, otherwise)?;
        let outer = self.frame.cases.replace((ty, constants));
        self.frame.breaks.push(end);
        let mut bodies = Vec::new();
        for (section, (target, scope)) in sections.iter().zip(heads) {
            let statements = self.in_scope(scope.clone(), |this| this.statements(&section.body))?;
            scope.move_declarations_out(&variables);
            let last = section.body.last().map_or(self.span, |statement| statement.span);
            let fence = Node::statement(
                Kind::MustNotReach("A `case` cannot run on into the next. End it with `break`."),
                Vec::new(),
            )
            .at(last);
            bodies.extend([Node::label(target), Node::block(statements), fence]);
        }
        self.frame.breaks.pop();
        self.frame.cases = outer;
        code.variables.splice(0..0, variables);
        bodies.push(Node::label(end));
        Ok((code, bodies))
    }

    pub(super) fn goto_case(&mut self, written: Option<&syntax::Expr>) -> Result<Node> {
        let Some((ty, labels)) = self.frame.cases.clone() else {
            return self.invalid("`goto case` needs a `switch` around it.");
        };
        let wanted = written.map(|value| self.constant(value, &ty)).transpose()?.and_then(|node| node.value().cloned());
        labels
            .iter()
            .find(|label| label.0 == wanted)
            .map_or_else(|| self.invalid("This `switch` has no such case."), |label| Ok(Node::goto(label.1)))
    }
}

fn copied_for<'a>(mut cases: impl Iterator<Item = &'a syntax::Case>) -> Copied {
    if cases.any(|case| case.guard.is_some()) { Copied::Variables } else { Copied::Values }
}
