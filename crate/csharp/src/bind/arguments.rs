//! Turns a call's arguments into one value per parameter: converted, in order, with defaults and `params` filled in.

use super::Binder;
use super::operand::{Argument, Form, Operand};
use super::overloads::Candidate;
use crate::places::{Storage, is_address};
use crate::refusal::Result;
use crate::symbols::{Passing, Type};
use crate::tree::{Kind, Node, Prelude};
use cutaway_csharp_syntax::tree::{self as syntax, At, ExprKind, Literal, Modifiers, Name, TypeKind};
use cutaway_il::Purpose;

impl Binder<'_> {
    pub(super) fn arguments(&mut self, written: &[syntax::Argument]) -> Result<Vec<Argument>> {
        written.iter().map(|argument| self.at(argument.value.span, |this| this.argument(argument))).collect()
    }

    fn argument(&mut self, written: &syntax::Argument) -> Result<Argument> {
        let (passing, span) = (Passing::of(written.modifiers), written.value.span);
        let value = match &written.value.kind {
            ExprKind::Declare(At { kind: TypeKind::Var, .. }, name) => {
                Operand::untyped(Form::Undeclared(Some(name.clone())), span)
            }
            ExprKind::Declare(ty, name) => {
                Operand { ty: Some(self.ty(ty)?), ..Operand::untyped(Form::Undeclared(Some(name.clone())), span) }
            }
            _ if passing == Passing::Out && self.is_discard(&written.value) => {
                Operand::untyped(Form::Undeclared(None), span)
            }
            _ if passing.is_reference() => {
                self.reference_to(&written.value, passing)?.into_children::<1>()[0].clone().into()
            }
            _ => self.operand(&written.value)?,
        };
        Ok(Argument { name: written.name.clone(), passing, value })
    }

    pub(super) fn is_discard(&self, written: &syntax::Expr) -> bool {
        matches!(&written.kind, ExprKind::Name(name, _) if &**name == "_" && self.scope.find(name).is_none() && self.lookup(&self.owner.own_type(), name, 0, false).is_empty())
    }

    pub(super) fn declare_out(&mut self, name: Option<&At<Name>>, ty: &Type) -> Result<Node> {
        match name.filter(|name| &*name.kind != "_") {
            Some(name) => self.declare(name, ty).map(|id| self.locals.node(id)),
            None => {
                let mut prelude = Prelude::default();
                let discarded = self.reserve(&mut prelude, ty, crate::tree::Role::Temporary);
                Ok(prelude.then(discarded))
            }
        }
    }

    /// The address of a variable, a field, an element or a returned reference.
    pub(super) fn reference_to(&mut self, written: &syntax::Expr, passing: Passing) -> Result<Node> {
        let target = if let ExprKind::Ref(target) = &written.kind { target } else { written };
        let node = self.value(target)?;
        self.at(target.span, |this| match this.places().storage(&node) {
            Storage::None => this.invalid("Only a variable, a field or an element can be taken by reference."),
            Storage::ReadOnly if passing != Passing::In => {
                this.invalid("This is read-only, so it cannot be taken by writable reference.")
            }
            _ => Ok(node.address(passing)),
        })
    }

    /// The receiver if there is one, then a value for each parameter.
    pub(super) fn pass(
        &mut self,
        candidate: &Candidate,
        receiver: Option<Node>,
        arguments: Vec<Argument>,
        prelude: &mut Prelude,
    ) -> Result<Vec<Node>> {
        let parameters = &candidate.signature.parameters;
        let rest = candidate.is_expanded.then(|| parameters.len() - 1);
        let is_reordered = !candidate.targets.is_sorted_by_key(|target| target.0);
        let has_handler = arguments.iter().zip(&candidate.targets).any(|(argument, target)| {
            matches!(argument.value.form, Form::Interpolated(_)) && self.is_handler(&target.1)
        });
        let receiver =
            receiver.map(|receiver| if has_handler { self.pin_receiver(prelude, receiver) } else { receiver });
        let texts: Vec<_> = arguments.iter().map(|argument| argument.value.span).collect();
        let (mut values, mut gathered) = (vec![None; parameters.len()], Vec::new());
        for (argument, (position, ty)) in arguments.into_iter().zip(&candidate.targets) {
            if Some(*position) == rest {
                gathered.push((argument.value, false));
                continue;
            }
            let passing = parameters[*position].passing;
            let value = match argument.value.form {
                Form::Interpolated(_) if self.is_handler(ty) => {
                    let extras = self.handler_arguments(candidate, *position, &receiver, &mut values, prelude);
                    self.handler(argument.value, ty, extras)?
                }
                Form::Undeclared(name) => self.declare_out(name.as_ref(), argument.value.ty.as_ref().unwrap_or(ty))?,
                _ => self.convert(argument.value, ty)?,
            };
            let value =
                if passing.is_reference() { self.hoist_variables(prelude, value).address(passing) } else { value };
            values[*position] = Some(value);
        }
        if is_reordered {
            self.keep_written_order(&mut values, candidate.targets.iter().map(|target| target.0).collect(), prelude);
        }
        if let Some(rest) = rest {
            values[rest] = Some(self.collection(gathered, &parameters[rest].ty, Purpose::ParamsArray)?);
        }
        let mut operands = Vec::from_iter(receiver);
        for (position, value) in values.into_iter().enumerate() {
            match value {
                Some(value) => operands.push(value),
                None if parameters[position].is_optional => {
                    operands.push(self.default_argument(candidate, position, &texts)?)
                }
                None => {}
            }
        }
        Ok(operands)
    }

    /// What `[InterpolatedStringHandlerArgument]` passes on to a handler: the receiver, or earlier arguments.
    fn handler_arguments(
        &mut self,
        candidate: &Candidate,
        position: usize,
        receiver: &Option<Node>,
        values: &mut [Option<Node>],
        prelude: &mut Prelude,
    ) -> Vec<Node> {
        let symbol = self.world.method(candidate.method.id);
        let attributes = symbol.syntax.iter().flat_map(|(function, _)| &function.parameters[position].attributes);
        let wanted = attributes.filter(|attribute| &*attribute.name.kind == "InterpolatedStringHandlerArgument");
        let names: Vec<_> = wanted.flat_map(|it| &it.arguments).filter_map(|it| parameter_named(&it.value)).collect();
        for value in values.iter_mut().flatten().filter(|_| names.iter().any(|name| !name.is_empty())) {
            if value.value().is_none() && !is_address(value) {
                *value = self.store(prelude, value.take());
            }
        }
        let passed = |name: &String| match candidate.signature.parameters.iter().position(|it| *it.name == **name) {
            Some(earlier) => values[earlier].clone(),
            None => receiver.clone(),
        };
        names.iter().filter_map(passed).collect()
    }

    /// An argument that was written before an earlier parameter's is evaluated, into a temporary, along with that one.
    fn keep_written_order(&mut self, values: &mut [Option<Node>], mut written: Vec<usize>, prelude: &mut Prelude) {
        written.retain(|&position| values[position].as_ref().is_some_and(|value| value.value().is_none()));
        for position in 0..values.len() {
            let Some(turn) = written.iter().position(|&other| other == position) else { continue };
            let mut earlier = Prelude::default();
            for other in written.drain(..=turn).take(turn) {
                values[other] = values[other].take().map(|value| match value.kind {
                    Kind::Address(passing) => self.store(&mut earlier, value).address(passing),
                    _ => self.store(&mut earlier, value),
                });
            }
            prelude.variables.append(&mut earlier.variables);
            if let Some(value) = &mut values[position] {
                let inner = if is_address(value) { &mut value.children[0] } else { value };
                *inner = earlier.then(inner.take());
            }
        }
    }

    /// A temporary that is passed by reference must outlive the call.
    fn hoist_variables(&mut self, prelude: &mut Prelude, mut value: Node) -> Node {
        if let Kind::Sequence(variables) = &mut value.kind {
            prelude.variables.append(variables);
            if value.children.len() == 1 {
                return value.children.remove(0);
            }
        }
        value
    }

    fn default_argument(
        &mut self,
        candidate: &Candidate,
        position: usize,
        texts: &[cutaway_report::ByteSpan],
    ) -> Result<Node> {
        let (world, parameter) = (self.world, &candidate.signature.parameters[position]);
        let symbol = world.method(candidate.method.id);
        let Some((function, context)) = &symbol.syntax else { return Ok(Node::default_of(world, &parameter.ty)) };
        let written = &function.parameters[position];
        let source = world.snippet.borrow().source.clone();
        let caller = written.attributes.iter().find_map(|attribute| {
            match (&*attribute.name.kind, attribute.arguments.first()) {
                ("CallerMemberName", _) => self
                    .member
                    .as_ref()
                    .map(|member| Node::string(member.name.kind.trim_start_matches("get_").trim_start_matches("set_"))),
                ("CallerLineNumber", _) => {
                    Some(Node::int(source.get(..self.span.start as usize)?.matches('\n').count() + 1))
                }
                ("CallerArgumentExpression", Some(named)) => {
                    let name = parameter_named(&named.value)?;
                    let index = candidate
                        .targets
                        .iter()
                        .position(|target| *candidate.signature.parameters[target.0].name == name)?;
                    source.get(texts[index].range()).filter(|text| !text.is_empty()).map(Node::string)
                }
                _ => None,
            }
        });
        let mut binder = Binder::new(world, context.clone());
        let default = match (caller, &written.default) {
            (Some(node), _) => node.into(),
            (_, None) if parameter.ty == Type::OBJECT || written.attributes.len() > 1 => {
                return self.unsupported("A default value that an attribute gives");
            }
            (_, Some(At { kind: ExprKind::New(_) | ExprKind::Default(_), .. }) | None) => {
                Operand::untyped(Form::Default, self.span)
            }
            (_, Some(value)) => Operand { span: self.span, ..binder.operand(value)? },
        };
        if default.node().is_some_and(|node| node.value().is_none()) && !symbol.modifiers.contains(Modifiers::EXTERN) {
            return self.unsupported("A default value that is not a plain constant");
        }
        let mut value = self.convert(default, &parameter.ty)?;
        value.rewrite(&mut |node| node.span = self.span);
        Ok(if parameter.passing.is_reference() { value.address(parameter.passing) } else { value })
    }
}

/// The parameter that an attribute names, with a string or with `nameof`.
fn parameter_named(written: &cutaway_csharp_syntax::tree::Expr) -> Option<String> {
    match &written.kind {
        ExprKind::Call(_, arguments) => Some(arguments.first()?.value.inferred_name()?.to_string()),
        ExprKind::Literal(Literal::String(name)) => Some(String::from_utf16_lossy(name)),
        _ => None,
    }
}
