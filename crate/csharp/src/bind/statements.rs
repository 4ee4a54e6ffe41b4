//! Blocks, declarations and jumps.

use super::Binder;
use super::scope::Entry;
use crate::places::is_address;
use crate::refusal::{Result, limit};
use crate::symbols::{Passing, Type};
use crate::tree::{Kind, Label, Node};
use cutaway_csharp_syntax::tree::{self as syntax, At, Body, ExprKind, Modifiers, StmtKind, TypeKind};
use cutaway_report::prose::code;

/// Whether C# lets an expression stand as a statement.
pub fn is_statement(written: &syntax::Expr) -> bool {
    match &written.kind {
        ExprKind::IfNotNull(_, access) => is_statement(access),
        kind => matches!(
            kind,
            ExprKind::Assign(..)
                | ExprKind::Call(..)
                | ExprKind::Step { .. }
                | ExprKind::Await(_)
                | ExprKind::New(_)
                | ExprKind::Throw(_)
                | ExprKind::Unmodelled(_)
        ),
    }
}

impl Binder<'_> {
    pub(super) fn written_body(&mut self, function: &syntax::Function) -> Result<Node> {
        let is_void = matches!(self.frame.returns, Some((Type::Void, _)));
        match function.body.as_deref() {
            Some(Body::Block(block)) => self.statement(block),
            Some(Body::Arrow(value)) if is_void => {
                self.scoped_block(|this| Ok(vec![this.expression_statement(value)?]))
            }
            Some(Body::Arrow(value)) => self.scoped_block(|this| {
                Ok(vec![this.at(value.span, |this| this.return_statement(Some(value)))?.at(value.span)])
            }),
            None => Ok(Node::nothing()),
        }
    }

    pub(super) fn statement(&mut self, written: &syntax::Stmt) -> Result<Node> {
        self.at(written.span, |this| this.statement_kind(&written.kind)).map(|node| node.at(written.span))
    }

    /// The body of an `if` or a loop, which is a scope even without braces.
    pub(super) fn embedded(&mut self, written: &syntax::Stmt) -> Result<Node> {
        match written.kind {
            StmtKind::Block(_) => self.statement(written),
            StmtKind::Declare(..) | StmtKind::Function(_) => {
                self.at(written.span, |this| this.invalid("A declaration needs braces around it here."))
            }
            _ => self.scoped_block(|this| Ok(vec![this.statement(written)?])),
        }
    }

    fn statement_kind(&mut self, written: &StmtKind) -> Result<Node> {
        match written {
            StmtKind::Block(statements) => {
                self.scoped_block(|this| this.with_labels(statements.iter(), |this| this.statements(statements)))
            }
            StmtKind::Expr(value) => self.expression_statement(value),
            StmtKind::Declare(modifiers, ty, variables) => variables
                .iter()
                .map(|variable| self.declaration(*modifiers, ty, variable))
                .collect::<Result<_>>()
                .map(Node::block),
            StmtKind::Function(function) => self.local_function(function),
            StmtKind::If(condition, then, otherwise) => {
                let (condition, then) = (self.condition(condition)?, self.embedded(then)?);
                Ok(condition.choose(
                    then,
                    otherwise.as_ref().map_or(Ok(Node::nothing()), |otherwise| self.embedded(otherwise))?,
                ))
            }
            StmtKind::DoWhile(body, condition) => self.do_loop(body, condition),
            StmtKind::For { start, condition, steps, body } => self.for_loop(start, condition.as_ref(), steps, body),
            StmtKind::Foreach { is_async, target, collection, body } => {
                self.foreach(*is_async, target, collection, body)
            }
            StmtKind::Switch(value, sections) => self.switch_statement(value, sections),
            StmtKind::Try(body, catches, finally) => self.try_statement(body, catches, finally.as_deref()),
            StmtKind::Using { is_async, resource, body } => self.using_statement(*is_async, resource, body),
            StmtKind::Lock(object, body) => self.lock(object, body),
            StmtKind::Checked(is_checked, body) => self.checking(*is_checked, |this| this.statement(body)),
            StmtKind::Labeled(name, inner) => {
                Ok(Node::block(vec![Node::label(self.label_named(name)?), self.statement(inner)?]))
            }
            StmtKind::Goto(name) => self.label_named(name).map(Node::goto),
            StmtKind::GotoCase(value) => self.goto_case(value.as_ref()),
            StmtKind::Break => self.jump(self.frame.breaks.last(), "`break` needs a loop or a `switch` around it."),
            StmtKind::Continue => self.jump(self.frame.continues.last(), "`continue` needs a loop around it."),
            StmtKind::Return(value) => self.return_statement(value.as_ref()),
            StmtKind::Throw(None) if !self.frame.is_in_catch => self.invalid("`throw;` can only stand in a `catch`."),
            StmtKind::Throw(exception) => {
                Ok(Node::statement(Kind::Throw, exception.iter().map(|it| self.exception(it)).collect::<Result<_>>()?))
            }
            StmtKind::Yield(value) => match (value, self.frame.returns.clone()) {
                _ if self.frame.is_in_finally || (self.frame.is_in_catch && value.is_some()) => {
                    self.invalid("`yield` cannot stand in a `catch` or a `finally`.")
                }
                (Some(value), Some((element, _))) => {
                    Ok(Node::statement(Kind::Yield, vec![self.converted(value, &element)?]))
                }
                (None, Some(_)) => Ok(Node::returning(None)),
                (_, None) => self.invalid("A lambda cannot yield."),
            },
            StmtKind::Unmodelled(what) => self.unsupported(what),
        }
    }

    /// Labels and local functions can be used before the place where they stand.
    pub(super) fn with_labels<'a, T>(
        &mut self,
        statements: impl Iterator<Item = &'a syntax::Stmt>,
        bind: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = self.frame.labels.len();
        for mut statement in statements {
            while let StmtKind::Labeled(name, inner) = &statement.kind {
                self.frame.labels.push((name.clone(), self.locals.label()));
                statement = inner;
            }
            if let StmtKind::Function(function) = &statement.kind {
                self.declare_local_function(function)?;
            }
        }
        let bound = bind(self);
        self.frame.labels.truncate(outer);
        bound
    }

    /// A `using` declaration takes the rest of its block as its body.
    pub(super) fn statements(&mut self, written: &[syntax::Stmt]) -> Result<Vec<Node>> {
        let (mut bound, mut resources) = (Vec::new(), Vec::new());
        for statement in written {
            let StmtKind::Declare(modifiers, ty, variables) = &statement.kind else {
                bound.push(self.statement(statement)?);
                continue;
            };
            for variable in variables {
                let declared =
                    self.at(statement.span, |this| this.declaration(*modifiers, ty, variable))?.at(statement.span);
                let resource = declared.children.first().cloned().filter(|_| modifiers.contains(Modifiers::USING));
                bound.push(declared);
                if let Some(resource) = resource {
                    let disposal = self.at(statement.span, |this| {
                        this.dispose_resource(resource, modifiers.contains(Modifiers::AWAIT))
                    })?;
                    resources.push((bound.len(), disposal.at(statement.span)));
                }
            }
        }
        if resources.len() > cutaway_csharp_syntax::MAX_NESTING as usize / 2 {
            return Err(limit("This block has too many `using` declarations.", self.span));
        }
        for (start, disposal) in resources.into_iter().rev() {
            let protected = Node::block(bound.split_off(start));
            bound.push(Node::statement(Kind::Finally, vec![protected, disposal]));
        }
        Ok(bound)
    }

    fn expression_statement(&mut self, written: &syntax::Expr) -> Result<Node> {
        let effect = self.effect(written)?;
        if is_statement(written) {
            Ok(effect)
        } else {
            self.at(written.span, |this| {
                this.invalid("Only an assignment, a call, `++`, `--`, `await` or `new` can be a statement.")
            })
        }
    }

    fn declaration(
        &mut self,
        modifiers: Modifiers,
        written: &syntax::Type,
        (name, value): &syntax::Variable,
    ) -> Result<Node> {
        let passing = Passing::of_type(Some(written));
        let inner = if let TypeKind::Ref(inner, _) = &written.kind { inner } else { written };
        let declared = (!matches!(inner.kind, TypeKind::Var)).then(|| self.ty(inner)).transpose()?;
        // With a written type, the variable is in scope in its own value, as a recursive lambda needs.
        let early = declared
            .as_ref()
            .filter(|_| !modifiers.contains(Modifiers::CONST))
            .map(|ty| self.declare(name, ty))
            .transpose()?;
        let value = match (value, &declared) {
            (Some(value), _) if passing.is_reference() => self.reference_to(value, passing)?,
            (Some(value), Some(ty)) if modifiers.contains(Modifiers::CONST) => {
                let constant = self.constant(value, ty)?;
                return self.enter(name, Entry::Constant(constant)).map(|()| Node::nothing());
            }
            (Some(At { kind: ExprKind::Ref(_), .. }), _) => {
                return self.invalid("Only a `ref` variable can take a reference.");
            }
            (Some(value), Some(ty)) => self.initial_value(value, ty)?,
            (Some(value), None) => self.value(value)?,
            (None, _)
                if let Some(id) =
                    early.filter(|_| !passing.is_reference() && !modifiers.contains(Modifiers::USING)) =>
            {
                self.locals[id].starts_untied = true;
                return Ok(Node::nothing());
            }
            (None, _) => {
                return self.at(name.span, |this| this.invalid(format!("{} needs a value.", code(&name.kind))));
            }
        };
        if value.ty.is_huge() {
            return Err(limit("This variable's type is too complex.", name.span));
        }
        let id = early.map_or_else(|| self.declare(name, &value.ty), Ok)?;
        (self.locals[id].passing, self.locals[id].is_readonly) = (passing, modifiers.contains(Modifiers::USING));
        self.locals[id].starts_untied = matches!(value.kind, Kind::Default)
            || matches!((&value.kind, &value.children[..]), (Kind::Call(..), [only]) if matches!(only.ty, Type::Array(..)) && !is_address(only));
        Ok(self.locals.node(id).at(name.span).assign(value))
    }

    fn label_named(&self, name: &str) -> Result<Label> {
        let found = self.frame.labels.iter().rfind(|label| &*label.0 == name);
        found.map_or_else(
            || self.invalid(format!("No label named {} can be reached from here.", code(name))),
            |label| Ok(label.1),
        )
    }

    fn jump(&self, target: Option<&Label>, otherwise: &str) -> Result<Node> {
        target.map_or_else(|| self.invalid(otherwise), |&label| Ok(Node::goto(label)))
    }

    pub(super) fn return_statement(&mut self, value: Option<&syntax::Expr>) -> Result<Node> {
        if self.frame.is_in_finally {
            return self.invalid("`return` cannot leave a `finally`.");
        }
        let Some((ty, passing)) = self.frame.returns.clone() else {
            let result = value.map(|value| self.operand(value)).transpose()?;
            self.frame.results.push(result);
            return Ok(Node::statement(Kind::Pending(self.frame.results.len() - 1), Vec::new()));
        };
        match value {
            _ if self.scope.function.modifiers.contains(Modifiers::ITERATOR) => {
                self.invalid("An iterator cannot `return`. Use `yield return` or `yield break`.")
            }
            Some(At { kind: ExprKind::Throw(exception), .. }) => {
                Ok(self.exception(exception)?.wrap(Kind::Throw, Type::Void))
            }
            Some(_) if ty == Type::Void => self.invalid("This function returns nothing, so `return` takes no value."),
            Some(value) if passing.is_reference() => self.reference_to(value, passing).map(Some).map(Node::returning),
            Some(value) => self.converted(value, &ty).map(Some).map(Node::returning),
            None if ty == Type::Void => Ok(Node::returning(None)),
            None => self.invalid(format!("`return` needs a value of type {}.", self.show(&ty))),
        }
    }
}
