//! Assignment in all its forms but deconstruction.

use super::Binder;
use super::operand::{Meaning, Operand, Property};
use super::overloads::Call;
use crate::places::{Storage, is_address};
use crate::refusal::Result;
use crate::symbols::{Field, Passing, Type};
use crate::tree::{Kind, Node, Prelude, Role};
use cutaway_csharp_syntax::tree::{self as syntax, ExprKind, Modifiers, Operator};
use cutaway_report::prose::code;

/// Something that can be assigned.
#[derive(Clone)]
pub enum Target {
    Place(Node),
    Property(Box<Property>),
}

impl Target {
    pub fn ty(&self) -> Type {
        match self {
            Self::Place(node) => node.ty.clone(),
            Self::Property(property) => property.ty.clone(),
        }
    }
}

impl Binder<'_> {
    pub(super) fn assignment(
        &mut self,
        operator: Option<Operator>,
        target: &syntax::Expr,
        value: &syntax::Expr,
        is_used: bool,
    ) -> Result<Node> {
        match (operator, &target.kind, &value.kind) {
            (None, ExprKind::Tuple(_), _) => {
                return self.operand(value).and_then(|value| self.deconstruct(target, value, is_used));
            }
            (None, ..) if self.is_discard(target) => {
                // An awaited value counts as used, so it gets its temporary.
                let value = self.value(value)?;
                return Ok(if matches!(value.kind, Kind::Await(_)) { value.clone().retype(&value.ty) } else { value });
            }
            (None, _, ExprKind::Ref(_)) => return self.repoint(target, value),
            _ => {}
        }
        let mut prelude = Prelude::default();
        let meaning = self.meaning(target, false)?;
        if let (Some(operator), Meaning::Property(event)) = (operator, &meaning)
            && event.symbol.modifiers.contains(Modifiers::EVENT)
        {
            let accessor = if operator == Operator::Add { event.getter.clone() } else { event.setter.clone() };
            let operands = [event.operands.clone(), vec![self.converted(value, &event.ty)?]].concat();
            return accessor.map_or(self.invalid("An event needs both `add` and `remove`."), |accessor| {
                self.call_node(accessor, operands, event.dispatch.clone())
            });
        }
        let place = self.at(target.span, |this| this.target(meaning, &mut prelude))?;
        let ty = place.ty();
        let Some(operator) = operator else {
            let value = self.converted(value, &ty)?;
            return Ok(prelude.then(self.write(place, value, is_used)?));
        };
        let place = self.pin(place, &mut prelude);
        let current = Operand::from(self.current(&place)?.at(target.span));
        let result = match operator {
            Operator::Coalesce => {
                let value = self.operand(value)?;
                if self.world.nullable_of(&ty).is_some_and(|inner| self.converts(&value, inner)) {
                    return self.fill_nullable(prelude, place, value);
                }
                let value = self.convert(value, &ty)?;
                let stored = self.write(place, value, true)?;
                return Ok(prelude.then(self.coalesce(current, stored.into())?));
            }
            Operator::Add if ty == Type::STRING => {
                self.addends(value).and_then(|rest| self.concatenate([vec![current], rest].concat()))?
            }
            _ => {
                let value = self.operand(value)?;
                if let Some(call) = self.in_place_operator(operator, &current, Some(&value))? {
                    return Ok(prelude.then(call));
                }
                let may_narrow = operator.is_shift() || self.converts(&value, &ty);
                let result = self.binary(operator, current, value)?;
                if may_narrow
                    && self.world.representation(self.world.without_nullable(&ty)).is_some()
                    && result.ty != ty
                {
                    self.cast(result, &ty)?
                } else {
                    result
                }
            }
        };
        let result = self.convert(result, &ty)?;
        Ok(prelude.then(self.write(place, result, is_used)?))
    }

    /// `??=` with a value that is not nullable, which gives such a value too.
    fn fill_nullable(&mut self, mut prelude: Prelude, place: Target, value: Operand) -> Result<Node> {
        let current = self.current(&place)?;
        let current = if matches!(current.kind, Kind::Call(..)) { self.store(&mut prelude, current) } else { current };
        let result = self.unwrapped(current.clone())?;
        let result = self.store(&mut prelude, result);
        let (value, wrapped) = (self.convert(value, &result.ty)?, self.wrap_nullable(result.clone(), &current.ty)?);
        let effects = vec![result.clone().assign(value), self.write(place, wrapped, false)?];
        let filled = Prelude { variables: Vec::new(), effects }.then(result.clone());
        Ok(prelude.then(self.is_present(current)?.choose(result, filled)))
    }

    /// C# 14's `void operator +=`.
    fn in_place_operator(
        &mut self,
        operator: Operator,
        target: &Operand,
        value: Option<&Operand>,
    ) -> Result<Option<Node>> {
        let methods: Vec<_> = self
            .user_operators(&format!("{}Assignment", operator.method_name()), &[target])
            .into_iter()
            .map(|found| found.0)
            .collect();
        let arguments = Vec::from_iter(value.filter(|_| !methods.is_empty()).cloned().map(Into::into));
        let Some(best) = self.best_overload(&methods, &Call::plain(&arguments))? else { return Ok(None) };
        let operands = self.pass(&best, target.node().cloned(), arguments, &mut Prelude::default())?;
        self.invoke_exactly(best.method, operands).map(Some)
    }

    fn repoint(&mut self, target: &syntax::Expr, value: &syntax::Expr) -> Result<Node> {
        let reference = self.value(target)?;
        let passing = match &reference.kind {
            Kind::Variable(id) if self.locals[*id].passing.is_reference() => self.locals[*id].passing,
            Kind::Field(field) if field.symbol.modifiers.contains(Modifiers::REF) => Passing::In,
            _ => return self.invalid("Only a `ref` variable or field can be pointed somewhere new."),
        };
        Ok(reference.assign(self.reference_to(value, passing)?))
    }

    pub(super) fn step(
        &mut self,
        operator: Operator,
        is_postfix: bool,
        target: &syntax::Expr,
        is_used: bool,
    ) -> Result<Node> {
        let mut prelude = Prelude::default();
        let meaning = self.meaning(target, false)?;
        let place = self.at(target.span, |this| this.target(meaning, &mut prelude))?;
        let place = self.pin(place, &mut prelude);
        let current = self.current(&place)?.at(target.span);
        if !is_used && let Some(call) = self.in_place_operator(operator, &current.clone().into(), None)? {
            return Ok(prelude.then(call));
        }
        let is_indirect = matches!(&place, Target::Place(node) if !node.children.is_empty() || node.variable().is_some_and(|id| self.locals[id].passing.is_reference()));
        if matches!(place, Target::Place(_)) && !(is_used && is_postfix) && !prelude.effects.iter().any(Node::awaits) {
            let next = self.stepped(operator, current)?;
            return Ok(prelude.then(self.write(place, next, is_used)?));
        }
        let kept = self.reserve(&mut prelude, &place.ty(), Role::Temporary);
        let (first, next) = if is_postfix {
            (current, self.stepped(operator, kept.clone())?)
        } else {
            (self.stepped(operator, current)?, kept.clone())
        };
        let keep = kept.clone().assign(first);
        let next = if is_indirect {
            Prelude { variables: Vec::new(), effects: vec![keep] }.then(next)
        } else {
            prelude.effects.push(keep);
            next
        };
        prelude.effects.push(self.write(place, next, false)?);
        Ok(prelude.then(kept))
    }

    fn stepped(&mut self, operator: Operator, current: Node) -> Result<Node> {
        let ty = current.ty.clone();
        let value = self.world.without_nullable(&ty);
        if self.world.representation(value).is_none() && !self.world.is_decimal(value) {
            return self.operate(operator, vec![current.into()]);
        }
        let sum = self.operate(
            if operator == Operator::Increment { Operator::Add } else { Operator::Subtract },
            vec![current.into(), Node::int(1).into()],
        )?;
        if sum.ty == ty { Ok(sum) } else { self.cast(sum, &ty) }
    }

    pub(super) fn target(&mut self, meaning: Meaning, prelude: &mut Prelude) -> Result<Target> {
        let mut node = match meaning {
            Meaning::Property(event) if event.symbol.modifiers.contains(Modifiers::EVENT) => {
                self.event_field(*event)?
            }
            Meaning::Property(property) => return self.property_target(property, prelude),
            _ => self.read(meaning).and_then(|operand| self.natural(operand))?,
        };
        while let Kind::Sequence(variables) = &mut node.kind {
            let value = node.children.pop().unwrap_or_else(Node::nothing);
            prelude.append(Prelude { variables: std::mem::take(variables), effects: node.children });
            node = value;
        }
        match self.places().storage(&node) {
            Storage::Writable if !self.lies_in_readonly_local(&node) => Ok(Target::Place(node)),
            Storage::None if matches!(node.kind, Kind::Field(_)) => {
                self.invalid("This is a field of a copy, so assigning it would change nothing.")
            }
            Storage::None => self.invalid("Only a variable, a field, a property or an element can be assigned."),
            _ => self.invalid("This is read-only here."),
        }
    }

    /// The variable of a `foreach` or a `using`, or a field within one.
    fn lies_in_readonly_local(&self, node: &Node) -> bool {
        match (&node.kind, &node.children[..]) {
            (Kind::Field(field), [holder]) => {
                self.world.is_value_type(&holder.ty)
                    && !field.symbol.modifiers.contains(Modifiers::REF)
                    && self.lies_in_readonly_local(holder)
            }
            _ => node.variable().is_some_and(|id| self.locals[id].is_readonly),
        }
    }

    fn property_target(&mut self, mut property: Box<Property>, prelude: &mut Prelude) -> Result<Target> {
        prelude.append(std::mem::take(&mut property.prelude));
        let (name, receiver) = (
            code(&property.symbol.name),
            property.operands.first().filter(|_| !property.symbol.modifiers.contains(Modifiers::STATIC)),
        );
        let is_being_made = receiver.is_none_or(|receiver| {
            let in_setup = self
                .member
                .as_ref()
                .is_some_and(|member| member.is_constructor() || member.modifiers.contains(Modifiers::INIT));
            let own = if matches!(receiver.kind, Kind::Retype) { &receiver.children[0] } else { receiver };
            own.variable()
                .is_some_and(|id| (in_setup && Some(id) == self.this) || self.locals[id].role == Role::Temporary)
                || self.is_trusted
        });
        match (&property.setter, &property.symbol.backing, &property.getter) {
            (Some(setter), ..) if !self.may_call(setter) => {
                self.invalid(format!("The setter of {name} is not accessible here."))
            }
            (Some(setter), ..)
                if self.world.method(setter.id).modifiers.contains(Modifiers::INIT) && !is_being_made =>
            {
                self.invalid(format!("{name} is `init`, so only an initializer or a constructor can set it."))
            }
            (Some(_), ..)
                if receiver.is_some_and(|it| {
                    self.world.is_value_type(&it.ty) && self.places().storage(it) == Storage::None
                }) && property.operands.len() == 1 =>
            {
                self.invalid("This is a property of a copy, so assigning it would change nothing.")
            }
            (Some(setter), ..)
                if receiver.is_some_and(|it| self.world.is_value_type(&it.ty) && self.lies_in_readonly_local(it))
                    && property.operands.len() == 1
                    && !self.places().keeps_receiver(&self.world.method(setter.id)) =>
            {
                self.invalid("This is read-only here.")
            }
            (Some(_), ..) => Ok(Target::Property(property)),
            (None, Some(backing), Some(getter))
                if is_being_made && self.member.as_ref().is_some_and(|member| member.name.kind.ends_with("ctor")) =>
            {
                Ok(Target::Place(Node::field(
                    self.world,
                    receiver.cloned(),
                    Field { symbol: backing.clone(), owner: getter.owner.clone() },
                )))
            }
            // Our library's property may lack an accessor that the real one has.
            (None, _, Some(getter))
                if !getter.id.in_snippet()
                    && !matches!(&*property.symbol.name, "Count" | "Length")
                    && getter.owner != Type::STRING =>
            {
                self.unsupported(&format!("Setting {name}"))
            }
            _ => self.invalid(format!("{name} has no setter.")),
        }
    }

    /// Evaluates a target's parts once, so that it can be both read and written.
    pub(super) fn pin(&mut self, target: Target, prelude: &mut Prelude) -> Target {
        let mut node = match target {
            Target::Place(node) => node,
            Target::Property(mut property) => {
                let has_receiver = !property.symbol.modifiers.contains(Modifiers::STATIC);
                for (position, operand) in property.operands.iter_mut().enumerate() {
                    let value = operand.take();
                    *operand = match value.kind {
                        Kind::Address(passing) => self.store(prelude, value).address(passing),
                        _ if position == 0 && has_receiver => self.pin_receiver(prelude, value),
                        _ => self.freeze(prelude, value),
                    };
                }
                return Target::Property(property);
            }
        };
        let may_be_covariant = !self.world.is_value_type(&node.ty)
            && self.world.definition(&node.ty).is_none_or(|symbol| !symbol.is_sealed());
        let is_by_parts = match (&node.kind, &node.children[..]) {
            (Kind::Variable(_), _) | (Kind::Field(_), []) => return Target::Place(node),
            (Kind::Field(_), [holder]) if holder.variable().is_some_and(|id| self.locals[id].role == Role::This) => {
                return Target::Place(node);
            }
            (Kind::Field(_), [holder]) => self.world.is_reference_type(&holder.ty),
            (Kind::Element, _) => may_be_covariant,
            _ => false,
        };
        if !is_by_parts {
            return Target::Place(self.store(prelude, node.address(Passing::Ref)));
        }
        // A field is reached through its own class, so that is the type of the copy.
        if let (Kind::Field(field), [holder]) = (&node.kind, &mut node.children[..])
            && matches!(holder.ty, Type::Parameter(_))
        {
            *holder = holder.take().wrap(Kind::Box, field.owner.clone());
        }
        node.children = node.children.into_iter().map(|part| self.freeze(prelude, part)).collect();
        Target::Place(node)
    }

    fn current(&mut self, target: &Target) -> Result<Node> {
        match target {
            Target::Place(node) => Ok(node.clone()),
            Target::Property(property) => self.read_property((**property).clone()),
        }
    }

    pub(super) fn write(&mut self, target: Target, value: Node, is_used: bool) -> Result<Node> {
        if is_address(&value) {
            return self.invalid("`ref` cannot stand here.");
        }
        let Property { setter, mut operands, dispatch, .. } = match target {
            Target::Place(node) => return Ok(node.assign(value).at(self.span)),
            Target::Property(property) => *property,
        };
        let mut prelude = Prelude::default();
        let kept = is_used.then(|| self.reserve(&mut prelude, &value.ty, Role::Temporary));
        operands.push(match &kept {
            Some(kept) => kept.clone().assign(value),
            None => value,
        });
        let call = setter
            .map_or(self.invalid("This has no setter."), |setter| self.call_node(setter, operands, dispatch))?
            .at(self.span);
        let Some(kept) = kept else { return Ok(call) };
        prelude.effects.push(call);
        Ok(prelude.then(kept))
    }
}
