//! `(a, b) = value`: the targets' parts are evaluated, then the value's, then the conversions, and last the stores.

use super::Binder;
use super::assignment::Target;
use super::operand::{Argument, Form, Operand, Receiver};
use crate::refusal::Result;
use crate::symbols::{Passing, Type, generated_name};
use crate::tree::{Kind, Node, Prelude, Role};
use cutaway_csharp_syntax::tree::{self as syntax, At, ExprKind, Name, TypeKind};
use rustc_hash::FxHashSet;

enum Slot<'a> {
    Target(Target),
    /// `var name`, whose type the value decides.
    Inferred(&'a At<Name>),
    Discard,
    Group(Vec<Slot<'a>>),
}

#[derive(Default)]
struct Phases {
    values: Prelude,
    conversions: Prelude,
    stores: Vec<Node>,
}

impl Binder<'_> {
    pub(super) fn deconstruct(&mut self, target: &syntax::Expr, value: Operand, is_used: bool) -> Result<Node> {
        let (mut prelude, mut phases) = (Prelude::default(), Phases::default());
        let (slot, is_literal) = (self.slot(target, &mut prelude)?, matches!(value.form, Form::Tuple(_)));
        let stored = self.fill(slot, value, &mut phases)?;
        prelude.append(phases.values);
        prelude.append(phases.conversions);
        // Distinct variables can be stored in any order, and the last first needs no temporaries.
        let variable = |store: &Node| {
            store.children[0]
                .variable()
                .filter(|&id| matches!(store.kind, Kind::Assign) && !self.locals[id].passing.is_reference())
        };
        let variables: Option<FxHashSet<_>> = phases.stores.iter().map(variable).collect();
        if is_literal && variables.is_some_and(|distinct| distinct.len() == phases.stores.len()) {
            phases.stores.reverse();
        }
        prelude.effects.extend(phases.stores);
        Ok(prelude.then(if is_used { self.natural(stored)? } else { Node::nothing() }))
    }

    fn slot<'a>(&mut self, written: &'a syntax::Expr, prelude: &mut Prelude) -> Result<Slot<'a>> {
        self.at(written.span, |this| {
            Ok(match &written.kind {
                ExprKind::Tuple(parts) => {
                    Slot::Group(parts.iter().map(|part| this.slot(&part.value, prelude)).collect::<Result<_>>()?)
                }
                ExprKind::Declare(_, name) if &*name.kind == "_" => Slot::Discard,
                ExprKind::Declare(At { kind: TypeKind::Var, .. }, name) => Slot::Inferred(name),
                ExprKind::Declare(ty, name) => {
                    Slot::Target(Target::Place(this.declare_out(Some(name), &this.ty(ty)?)?))
                }
                _ if this.is_discard(written) => Slot::Discard,
                _ => {
                    let target = this.meaning(written, false).and_then(|meaning| this.target(meaning, prelude))?;
                    Slot::Target(this.pin(target, prelude))
                }
            })
        })
    }

    /// Returns what was stored.
    fn fill(&mut self, slot: Slot, value: Operand, phases: &mut Phases) -> Result<Operand> {
        let target = match slot {
            Slot::Target(target) => target,
            Slot::Inferred(name) => {
                let ty = self
                    .natural_type(&value)
                    .map_or_else(|| self.invalid("Nothing here gives this variable a type."), Ok)?;
                Target::Place(self.declare_out(Some(name), &ty)?)
            }
            Slot::Discard if value.ty.is_none() || value.node().is_some_and(|node| self.is_settled(node)) => {
                return Ok(value);
            }
            Slot::Discard => return self.natural(value).map(|node| self.freeze(&mut phases.values, node).into()),
            Slot::Group(slots) => {
                let (is_literal, span) = (matches!(value.form, Form::Tuple(_)), value.span);
                let parts = self.parts_of(value, slots.len(), &mut phases.values)?;
                let mut stored = Vec::new();
                for (slot, part) in slots.into_iter().zip(parts) {
                    // A literal's elements are evaluated in order, whatever their conversions.
                    let conversions = is_literal.then(|| std::mem::take(&mut phases.conversions));
                    stored.push(self.fill(slot, part, phases)?);
                    conversions
                        .into_iter()
                        .for_each(|earlier| phases.values.append(std::mem::replace(&mut phases.conversions, earlier)));
                }
                let types: Option<Vec<Type>> = stored.iter().map(|part| part.ty.clone()).collect();
                return Ok(Operand {
                    ty: types.and_then(|types| self.world.tuple(&types, Vec::new(), span).ok()),
                    form: Form::Tuple(stored),
                    span,
                });
            }
        };
        let converted = self.convert(value, &target.ty())?;
        let converted =
            if self.is_settled(&converted) { converted } else { self.freeze(&mut phases.conversions, converted) };
        phases.stores.push(self.write(target, converted.clone(), false)?);
        Ok(converted.into())
    }

    /// An item of a tuple that is already in a temporary needs no temporary of its own.
    fn is_settled(&self, value: &Node) -> bool {
        matches!((&value.kind, &value.children[..]), (Kind::Field(_), [tuple]) if tuple.variable().is_some_and(|id| self.locals[id].role == Role::Temporary))
    }

    fn parts_of(&mut self, value: Operand, count: usize, prelude: &mut Prelude) -> Result<Vec<Operand>> {
        let parts = match value.form {
            Form::Tuple(elements) => elements,
            _ => {
                let whole = self.natural(value)?;
                self.take_apart(whole, count, prelude)?.into_iter().map(Into::into).collect()
            }
        };
        if parts.len() == count {
            Ok(parts)
        } else {
            self.invalid(format!("A tuple of {} cannot be taken apart into {count}.", parts.len()))
        }
    }

    /// A tuple's items, or the temporaries that `Deconstruct` fills.
    pub(super) fn take_apart(&mut self, whole: Node, count: usize, prelude: &mut Prelude) -> Result<Vec<Node>> {
        if self.world.tuple_elements(&whole.ty).is_some() {
            let tuple = self.freeze(prelude, whole);
            return Ok(self.tuple_items(&tuple));
        }
        let whole = if whole.variable().is_some() { whole } else { self.store(prelude, whole) };
        let name = |position| Some(generated_name(&format!("<part{position}>"), self.span));
        let out = |position| Argument {
            name: None,
            passing: Passing::Out,
            value: Operand::untyped(Form::Undeclared(name(position)), self.span),
        };
        let arguments = (0..count).map(out).collect();
        let (call, variables) =
            self.scoped(|this| this.call_member(Receiver::Value(whole), "Deconstruct", &[], arguments))?;
        prelude.effects.push(call);
        prelude.variables.extend(&variables);
        for &id in &variables {
            (self.locals[id].name, self.locals[id].role) = (None, Role::Temporary);
        }
        Ok(variables.into_iter().map(|id| self.locals.node(id)).collect())
    }
}
