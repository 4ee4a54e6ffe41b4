//! Where an expression's binding starts, and the kinds too small for a file of their own.

use super::Binder;
use super::operand::{Chooser, Form, Meaning, Operand};
use crate::refusal::{Result, limit};
use crate::symbols::{Passing, Type};
use crate::tree::{Kind, Node, Prelude, Role};
use cutaway_csharp_syntax::tree::{self as syntax, At, ExprKind, Literal, Operator};

/// Overloads can have a lambda bound many times over, and each lambda within it as many again.
const MAX_EXPRESSIONS: usize = 30_000;
const MORE_PER_BYTE: usize = 4;

impl Binder<'_> {
    pub(super) fn value(&mut self, written: &syntax::Expr) -> Result<Node> {
        let operand = self.operand(written)?;
        self.natural(operand)
    }

    pub(super) fn operand(&mut self, written: &syntax::Expr) -> Result<Operand> {
        let meaning = self.meaning(written, false)?;
        let mut operand = self.at(written.span, |this| this.read(meaning))?;
        operand.span = written.span;
        if let Form::Value(node) = &mut operand.form {
            node.span = written.span;
        }
        Ok(operand)
    }

    pub(super) fn condition(&mut self, written: &syntax::Expr) -> Result<Node> {
        let operand = self.operand(written)?;
        match operand.ty.clone().filter(|ty| matches!(ty, Type::Named(..)) && self.has_member(ty, "op_True")) {
            Some(ty) if !self.converts(&operand, &Type::BOOL) => {
                self.natural(operand).and_then(|node| self.call_static(&ty, "op_True", vec![node]))
            }
            _ => self.convert(operand, &Type::BOOL),
        }
    }

    /// An expression whose value nothing uses.
    pub(super) fn effect(&mut self, written: &syntax::Expr) -> Result<Node> {
        let node = self.at(written.span, |this| match &written.kind {
            ExprKind::Assign(operator, target, value) => this.assignment(*operator, target, value, false),
            &ExprKind::Step { operator, is_postfix, ref target } => this.step(operator, is_postfix, target, false),
            ExprKind::IfNotNull(receiver, access) => this.if_not_null(receiver, access, false),
            _ => this.operand(written).and_then(|operand| this.effect_of(operand)),
        });
        Ok(node?.at(written.span))
    }

    pub(super) fn effect_of(&mut self, operand: Operand) -> Result<Node> {
        match operand.form {
            Form::Throw(exception) => Ok(exception.wrap(Kind::Throw, Type::Void)),
            _ => self.natural(operand),
        }
    }

    pub(super) fn meaning(&mut self, written: &syntax::Expr, is_called: bool) -> Result<Meaning> {
        if self.owner.id.in_snippet() {
            let mut snippet = self.world.snippet.borrow_mut();
            snippet.work += 1;
            if snippet.work > MAX_EXPRESSIONS + MORE_PER_BYTE * snippet.source.len() {
                return Err(limit("Working out the types of this code takes too many steps.", written.span));
            }
        }
        self.at(written.span, |this| match &written.kind {
            ExprKind::Name(name, arguments) => {
                this.simple_name(&At { kind: name.clone(), span: written.span }, &this.types(arguments)?, is_called)
            }
            ExprKind::Member(left, name, arguments) => {
                this.member_access(left, name, &this.types(arguments)?, is_called)
            }
            ExprKind::Type(ty) => this.named(this.world.resolve_name(ty, &this.context)?),
            ExprKind::Index(target, arguments) => this.element_access(target, arguments),
            _ => this.unnamed(written).map(|operand| Meaning::Operand(operand.into())),
        })
    }

    fn types(&self, written: &[syntax::Type]) -> Result<Vec<Type>> {
        written.iter().map(|ty| self.ty(ty)).collect()
    }

    /// The expressions that may wait for their context to give them a type.
    fn unnamed(&mut self, written: &syntax::Expr) -> Result<Operand> {
        let form = match &written.kind {
            ExprKind::Literal(Literal::Null) => Form::Null,
            ExprKind::Default(None) => Form::Default,
            ExprKind::Throw(exception) => Form::Throw(self.exception(exception)?),
            ExprKind::Lambda(function) => self.lambda(function)?,
            ExprKind::New(creation) if creation.ty.is_none() => {
                Form::New(creation.clone(), self.arguments(&creation.arguments)?, self.scope.clone())
            }
            ExprKind::Collection(elements) => Form::Collection(
                elements
                    .iter()
                    .map(|(element, is_spread)| Ok((self.operand(element)?, *is_spread)))
                    .collect::<Result<_>>()?,
            ),
            ExprKind::Tuple(elements) => return self.tuple(elements),
            ExprKind::Interpolated(pieces) => return self.interpolated(pieces),
            ExprKind::Binary(Operator::Add, ..) => return self.sum(written),
            ExprKind::Conditional(condition, then, otherwise) => return self.conditional(condition, then, otherwise),
            ExprKind::Switch(value, arms) => return self.switch_expression(value, arms),
            _ => return self.typed(written).map(Operand::from),
        };
        Ok(Operand::untyped(form, written.span))
    }

    fn typed(&mut self, written: &syntax::Expr) -> Result<Node> {
        match &written.kind {
            ExprKind::Literal(literal) => self.literal(literal),
            ExprKind::This => self.this_node(),
            ExprKind::Receiver => {
                self.receivers.last().cloned().map_or_else(|| self.invalid("This has nothing to index."), Ok)
            }
            ExprKind::Call(function, arguments) => self.invocation(function, arguments),
            ExprKind::IfNotNull(receiver, access) => self.if_not_null(receiver, access, true),
            ExprKind::Unary(operator, operand) => self.unary(*operator, operand),
            &ExprKind::Step { operator, is_postfix, ref target } => self.step(operator, is_postfix, target, true),
            ExprKind::Binary(operator, left, right) => {
                let (left, right) = (self.operand(left)?, self.operand(right)?);
                self.binary(*operator, left, right)
            }
            ExprKind::Assign(operator, target, value) => self.assignment(*operator, target, value, true),
            ExprKind::Range(start, end) => self.range(start.as_deref(), end.as_deref()),
            ExprKind::Cast(ty, value) => self.operand(value).and_then(|value| self.cast(value, &self.ty(ty)?)),
            ExprKind::As(value, ty) => self.try_cast(value, &self.ty(ty)?),
            ExprKind::Is(value, pattern) => self.is_pattern(value, pattern),
            ExprKind::New(creation) => self.creation(creation),
            ExprKind::NewArray { element, rank, sizes, items, on_stack } => {
                let element = element.as_ref().map(|element| self.ty(element)).transpose()?;
                self.new_array(element, *rank, sizes, items.as_deref(), *on_stack)
            }
            ExprKind::NewAnonymous(members) => self.anonymous_object(members),
            ExprKind::With(original, changes) => self.with(original, changes),
            ExprKind::Await(task) => self.value(task).and_then(|task| self.await_value(task)),
            ExprKind::Ref(target) => self.reference_to(target, Passing::In),
            ExprKind::Checked(is_checked, inner) => self.checking(*is_checked, |this| this.value(inner)),
            ExprKind::Default(Some(ty)) => Ok(Node::default_of(self.world, &self.ty(ty)?)),
            ExprKind::TypeOf(ty) => {
                Ok(Node::leaf(Kind::TypeOf(self.ty(ty)?), self.world.required("System.Type", &[])?))
            }
            ExprKind::SizeOf(ty) => self.ty(ty).map(|ty| self.size_of(ty)),
            ExprKind::Unmodelled(what) => self.unsupported(what),
            ExprKind::Initializer(_) => self.invalid("Braces can only give an array its items. Use `new`."),
            _ => self.invalid("This cannot stand here."),
        }
    }

    pub(super) fn size_of(&self, ty: Type) -> Node {
        match self.world.representation(&ty) {
            Some(primitive) => Node::int(primitive.size()),
            None if self.world.is_decimal(&ty) => Node::int(16),
            None => Node::leaf(Kind::SizeOf(ty), Type::INT),
        }
    }

    pub(super) fn checking<T>(&mut self, is_checked: bool, bind: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.checked.replace(is_checked);
        let result = bind(self);
        self.checked = outer;
        result
    }

    pub(super) fn exception(&mut self, written: &syntax::Expr) -> Result<Node> {
        self.converted(written, &self.world.required("System.Exception", &[])?)
    }

    fn tuple(&mut self, written: &[syntax::Argument]) -> Result<Operand> {
        let elements = written.iter().map(|element| self.operand(&element.value)).collect::<Result<Vec<_>>>()?;
        let names: Vec<_> = written
            .iter()
            .map(|element| {
                element.name.clone().or_else(|| element.value.inferred_name().filter(|name| !name.starts_with("Item")))
            })
            .collect();
        let types: Option<Vec<Type>> = elements.iter().map(|element| element.ty.clone()).collect();
        let ty = types.map(|types| self.world.tuple(&types, names, self.span)).transpose()?;
        Ok(Operand { form: Form::Tuple(elements), ty, span: self.span })
    }

    pub(super) fn tuple_items(&self, tuple: &Node) -> Vec<Node> {
        self.world
            .instance_fields(&tuple.ty)
            .into_iter()
            .map(|field| Node::field(self.world, Some(tuple.clone()), field))
            .collect()
    }

    fn conditional(
        &mut self,
        condition: &syntax::Expr,
        then: &syntax::Expr,
        otherwise: &syntax::Expr,
    ) -> Result<Operand> {
        // The grammar can attach a leading `ref` to the condition alone.
        let condition = self.condition(if let ExprKind::Ref(inner) = &condition.kind { inner } else { condition })?;
        if matches!(then.kind, ExprKind::Ref(_)) {
            return Ok(condition
                .choose(self.reference_to(then, Passing::In)?, self.reference_to(otherwise, Passing::In)?)
                .into());
        }
        let arms = vec![self.operand(then)?, self.operand(otherwise)?];
        let is_constant =
            condition.value().is_some() && arms.iter().all(|arm| arm.node().is_some_and(|node| node.value().is_some()));
        let choice = self.choice(Chooser::Condition(condition), arms);
        if is_constant && choice.ty.is_some() { self.natural(choice).map(Into::into) } else { Ok(choice) }
    }

    pub(super) fn choice(&mut self, chooser: Chooser, arms: Vec<Operand>) -> Operand {
        let ty = self.common_type(&arms).filter(|ty| arms.iter().all(|arm| self.converts(arm, ty)));
        Operand { form: Form::Choice(chooser.into(), arms), ty, span: self.span }
    }

    pub(super) fn finish_choice(&mut self, chooser: Chooser, mut arms: Vec<Node>, ty: &Type) -> Result<Node> {
        match chooser {
            Chooser::Condition(condition) => Ok(match condition.truth() {
                Some(truth) => arms.swap_remove(usize::from(!truth)),
                None => Node::new(Kind::If, [condition].into_iter().chain(arms).collect(), ty.clone()),
            }),
            Chooser::Switch { decision, arms: labels, failure } => {
                Ok(self.finish_switch(decision, &labels, arms, failure, ty))
            }
        }
    }

    fn try_cast(&mut self, written: &syntax::Expr, ty: &Type) -> Result<Node> {
        if !self.world.admits_null(ty) {
            return self.invalid(format!("`as` needs a type that can be null, and {} cannot.", self.show(ty)));
        }
        let operand = self.operand(written)?;
        if self.standard_from(&operand, ty).is_some() {
            return self.cast(operand, ty);
        }
        let node = self.natural(operand)?;
        Ok(self.as_object(node).wrap(Kind::As, ty.clone()))
    }

    /// Boxes a value that is not already a reference.
    pub(super) fn as_object(&self, node: Node) -> Node {
        if self.world.is_value_type(&node.ty) {
            node.wrap(Kind::Box, Type::OBJECT)
        } else {
            self.boxed_if_generic(node)
        }
    }

    fn if_not_null(&mut self, receiver: &syntax::Expr, access: &syntax::Expr, is_used: bool) -> Result<Node> {
        let (world, receiver) = (self.world, self.value(receiver)?);
        if world.is_value_type(&receiver.ty) && world.nullable_of(&receiver.ty).is_none() {
            return self.invalid(format!("{} is never null, so `?` cannot follow it.", self.show(&receiver.ty)));
        }
        self.conditional_access(receiver, is_used, |this, subject| {
            this.receivers.push(subject);
            let result = if is_used { this.value(access) } else { this.effect(access) };
            this.receivers.pop();
            let mut result = result?;
            // Roslyn takes `a?[^1] = await b` to have a result, and reserves a temporary that it never fills.
            if let (ExprKind::Assign(None, ..), Type::Void, true) = (&access.kind, &result.ty, result.awaits())
                && let (Kind::Sequence(variables), [.., setter]) = (&mut result.kind, &result.children[..])
                && let Some(value) = setter.children.last()
            {
                variables.insert(0, this.locals.temporary_for(value, Role::Temporary));
            }
            Ok(result)
        })
    }

    pub(super) fn conditional_access(
        &mut self,
        receiver: Node,
        is_used: bool,
        access: impl FnOnce(&mut Self, Node) -> Result<Node>,
    ) -> Result<Node> {
        let (world, mut prelude) = (self.world, Prelude::default());
        // A variable is copied if the access awaits, which is known only once that is bound.
        let is_generic = matches!(receiver.ty, Type::Parameter(_));
        let variable = Some(receiver.clone()).filter(|it| it.variable().is_some() && !is_generic);
        let mut subject = match () {
            _ if is_generic => self.pin_receiver(&mut prelude, receiver),
            _ if variable.is_some() => self.store(&mut prelude, receiver),
            _ => self.share(&mut prelude, receiver),
        };
        // To Roslyn the receiver is not yet a temporary, so an access that reads it twice makes its own copy.
        let own = prelude.variables.first().copied();
        own.iter().for_each(|&id| self.locals[id].role = Role::Stacked);
        let value = self.unwrapped(subject.clone())?;
        let mut result = access(self, value)?;
        own.iter().for_each(|&id| self.locals[id].role = Role::Temporary);
        let awaits = result.awaits();
        if let Some(variable) = variable.filter(|_| !awaits) {
            result.rewrite(&mut |node| {
                if node.variable() == subject.variable() {
                    node.kind = variable.kind.clone();
                }
            });
            (subject, prelude) = (variable, Prelude::default());
        }
        let ty = match &result.ty {
            // Across an await, even a result that nothing uses gets its temporary.
            ty if !is_used && (!awaits || world.is_ref_struct(ty)) => Type::Void,
            ty if world.is_value_type(ty) && world.nullable_of(ty).is_none() => {
                world.required("System.Nullable", std::slice::from_ref(ty))?
            }
            ty => ty.clone(),
        };
        let mut result = self.wrap_nullable(result, &ty)?;
        let fallback = if ty == Type::Void { Node::nothing() } else { Node::default_of(world, &ty) };
        let is_plain = if is_generic {
            prelude.is_empty()
                && !result.contains(&|part| {
                    matches!(part.kind, Kind::Field(_))
                        && part.children.first().and_then(Node::variable) == subject.variable()
                })
        } else {
            world.is_reference_type(&subject.ty)
        };
        if is_plain && self.leave_on_stack(&mut result, &subject) {
            let receiver = prelude.effects.pop().map_or(subject, |mut store| store.children.remove(1));
            return Ok(Node::new(Kind::IfNotNull, vec![receiver, result, fallback], ty));
        }
        match (&prelude.variables[..], &prelude.effects[..]) {
            (&[temporary], _) if awaits => self.locals[temporary].role = Role::Spilled,
            (&[temporary], [store]) if store.awaits() => self.locals[temporary].role = Role::Stacked,
            _ => {}
        }
        Ok(prelude.then(Node::new(Kind::If, vec![self.is_present(subject)?, result, fallback], ty)))
    }

    fn is_written(&self, node: &Node) -> bool {
        node.variable().is_some_and(|id| self.locals[id].name.is_some())
    }

    /// Has an access take its receiver from the evaluation stack, if that is the first thing it reads. A temporary
    /// then goes away, so nothing else may read it.
    fn leave_on_stack(&self, access: &mut Node, subject: &Node) -> bool {
        let mut uses = 0;
        access.walk(&mut |node| uses += u32::from(node.variable().is_some() && node.variable() == subject.variable()));
        let mut first = access;
        while matches!(
            first.kind,
            Kind::Call(..)
                | Kind::Field(_)
                | Kind::Element
                | Kind::Length
                | Kind::Retype
                | Kind::IfNotNull
                | Kind::New(_)
        ) && !first.children.is_empty()
        {
            first = &mut first.children[0];
        }
        let is_free = (uses == 1 || self.is_written(subject))
            && first.variable().is_some()
            && first.variable() == subject.variable();
        if is_free {
            first.kind = Kind::OnStack;
        }
        is_free
    }
}
