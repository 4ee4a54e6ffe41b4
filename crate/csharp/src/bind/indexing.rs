//! Element access: arrays, indexers, and the `Index` and `Range` support that the compiler adds to countable types.

use super::Binder;
use super::operand::{Argument, Meaning, Operand, Receiver};
use super::overloads::Call;
use crate::refusal::Result;
use crate::symbols::{INDEXER, Member, Method, Type, Value};
use crate::tree::{Kind, Node, Prelude, Role};
use cutaway_csharp_syntax::tree::{self as syntax, ExprKind};
use cutaway_il::Primitive;

/// `^n` and `n` are used as they are, without an `Index` being made.
#[derive(Clone, Copy, PartialEq)]
enum Counted {
    FromStart,
    FromEnd,
    ByIndex,
}

type Position = (Counted, Node);

impl Binder<'_> {
    pub(super) fn element_access(&mut self, target: &syntax::Expr, written: &[syntax::Argument]) -> Result<Meaning> {
        let receiver = if matches!(target.kind, ExprKind::Base) {
            self.base_receiver()?
        } else {
            Receiver::Value(self.value(target)?)
        };
        let arguments = self.arguments(written)?;
        self.index(receiver, arguments, Prelude::default())
    }

    pub(super) fn index(
        &mut self,
        receiver: Receiver,
        arguments: Vec<Argument>,
        mut prelude: Prelude,
    ) -> Result<Meaning> {
        let receiver = match receiver {
            Receiver::Value(value) => Receiver::Value(self.spread_inline_array(value, false)?),
            other => other,
        };
        let (world, ty) = (self.world, self.receiver_type(&receiver));
        let indexers = self.lookup(&ty, INDEXER, 0, false).into_iter().filter_map(|(member, holder)| match member {
            Member::Property(symbol) => Some((Method::of(symbol.getter.or(symbol.setter)?, &holder), symbol)),
            _ => None,
        });
        let (accessors, symbols): (Vec<_>, Vec<_>) = indexers.unzip();
        if let Some(best) = self.best_overload(&accessors, &Call::plain(&arguments))? {
            let position = accessors.iter().position(|accessor| *accessor == best.method).unwrap_or_default();
            let (receiver, dispatch) = self.receiver_for(receiver, false, INDEXER)?;
            let operands = self.pass(&best, receiver, arguments, &mut prelude)?;
            return self.property(symbols[position].clone(), &best.method.owner, operands, dispatch, prelude);
        }
        let is = |name| matches!(&arguments[..], [only] if only.value.ty.as_ref().is_some_and(|ty| world.is(ty, name)));
        match (receiver, &ty) {
            (Receiver::Value(target), _)
                if (is("System.Index") || is("System.Range")) && self.length_name(&ty).is_some() =>
            {
                let is_range = is("System.Range");
                let argument = self.natural(arguments[0].value.clone())?;
                if is_range { self.slice(target, argument).map(Into::into) } else { self.element_at(target, argument) }
            }
            (Receiver::Value(array), Type::Array(element, rank)) if arguments.len() == *rank as usize => {
                let indexes = arguments.into_iter().map(|argument| self.array_index(argument.value));
                let operands = [Ok(array)].into_iter().chain(indexes).collect::<Result<_>>()?;
                Ok(prelude.then(Node::new(Kind::Element, operands, (**element).clone())).into())
            }
            _ if world.may_have_member(&ty, "Item") || world.may_have_member(&ty, "get_Item") => {
                self.unsupported(&format!("This indexer of {}", self.show(&ty)))
            }
            _ if accessors.is_empty() => self.invalid(format!("{} cannot be indexed like this.", self.show(&ty))),
            _ => self.no_overload(&accessors, &Call::plain(&arguments), INDEXER),
        }
    }

    pub(super) fn array_index(&mut self, index: Operand) -> Result<Node> {
        let types = [Primitive::I32, Primitive::U32, Primitive::I64, Primitive::U64].map(Type::Primitive);
        let ty = types.into_iter().find(|ty| self.converts(&index, ty)).unwrap_or(Type::INT);
        let node = self.convert(index, &ty)?;
        Ok(if ty == Type::INT {
            node
        } else {
            node.wrap(Kind::Convert(ty != Type::Primitive(Primitive::U32)), Type::Primitive(Primitive::NInt))
        })
    }

    pub(super) fn length_name(&self, ty: &Type) -> Option<&'static str> {
        ["Length", "Count"]
            .into_iter()
            .find(|name| matches!(self.lookup(ty, name, 0, false)[..], [(Member::Property(_), _)]))
    }

    pub(super) fn length(&mut self, collection: Node) -> Result<Node> {
        match self.length_name(&collection.ty) {
            Some(name) => self.get(collection, name),
            None => self.invalid(format!("{} has no `Length` or `Count`.", self.show(&collection.ty))),
        }
    }

    pub(super) fn item(&mut self, collection: Node, index: Node) -> Result<Node> {
        let meaning = self.index(Receiver::Value(collection), vec![index.into()], Prelude::default())?;
        let operand = self.read(meaning)?;
        self.natural(operand)
    }

    fn element_at(&mut self, target: Node, index: Node) -> Result<Meaning> {
        let mut prelude = Prelude::default();
        let target = self.pin_indexed(&mut prelude, target);
        let offset = self.lone_offset(&mut prelude, &target, self.position(index))?;
        self.index(Receiver::Value(target), vec![offset.into()], prelude)
    }

    /// Roslyn copies even a constant or `this`.
    fn pin_indexed(&mut self, prelude: &mut Prelude, target: Node) -> Node {
        let is_this = target.variable().is_some_and(|id| self.locals[id].role == Role::This);
        if target.value().is_some() || (is_this && self.world.is_reference_type(&target.ty)) {
            self.store(prelude, target)
        } else {
            self.pin_receiver(prelude, target)
        }
    }

    fn position(&self, mut index: Node) -> Position {
        match (&index.kind, &index.children[..]) {
            (Kind::New(_), [_, from_end]) if from_end.truth() == Some(true) => {
                (Counted::FromEnd, index.children.remove(0))
            }
            (Kind::Call(method, _), [_])
                if &*self.world.method(method.id).name.kind == "op_Implicit" && method.owner == index.ty =>
            {
                (Counted::FromStart, index.children.remove(0))
            }
            _ => (Counted::ByIndex, index),
        }
    }

    /// Evaluates a position before the length is read, as it may change the length.
    fn settle(&mut self, prelude: &mut Prelude, (counted, value): Position) -> Position {
        (counted, if value.value().is_some() { value } else { self.store(prelude, value) })
    }

    fn offset(&mut self, (counted, value): Position, length: Node) -> Result<Node> {
        match counted {
            Counted::FromStart => Ok(value),
            Counted::FromEnd if value.integer() == Some(0) => Ok(length),
            Counted::FromEnd => Ok(length.minus(value)),
            Counted::ByIndex => self.call(value, "GetOffset", vec![length]),
        }
    }

    fn lone_offset(&mut self, prelude: &mut Prelude, target: &Node, mut position: Position) -> Result<Node> {
        if position.0 == Counted::FromEnd && !matches!(target.ty, Type::Array(..)) {
            position = self.settle(prelude, position);
        }
        let length = self.length(target.clone())?;
        self.offset(position, length)
    }

    /// The start and the count of a range whose ends are in sight.
    fn extent(
        &mut self,
        prelude: &mut Prelude,
        target: &Node,
        mut start: Position,
        mut end: Option<Position>,
    ) -> Result<[Node; 2]> {
        let (start_needs_length, ending) = (start.0 != Counted::FromStart, end.as_ref().map(|end| end.0));
        if start_needs_length || ending == Some(Counted::FromEnd) {
            start = self.settle(prelude, start);
            end = end.map(|end| self.settle(prelude, end));
        }
        let mut length = self.length(target.clone())?;
        if start_needs_length && ending != Some(Counted::FromStart) {
            length = self.store(prelude, length);
        }
        let start = self.offset(start, length.clone())?;
        let start = self.freeze(prelude, start);
        let end = end.map_or(Ok(length.clone()), |end| self.offset(end, length))?;
        let count = match (start.integer(), end.integer()) {
            (Some(0), _) => end,
            (Some(start), Some(end)) => Node::constant(Value::Integer(end - start), Type::INT),
            _ => end.minus(start.clone()),
        };
        Ok([start, count])
    }

    /// The same for a `Range` that is a value.
    fn extent_of(&mut self, prelude: &mut Prelude, target: &Node, range: Node) -> Result<[Node; 2]> {
        let (range, length) = (self.store(prelude, range), self.length(target.clone())?);
        let length = self.store(prelude, length);
        let mut offset = |name| {
            self.get(range.clone(), name).and_then(|index| self.offset((Counted::ByIndex, index), length.clone()))
        };
        let (start, end) = (offset("Start")?, offset("End")?);
        let start = self.store(prelude, start);
        Ok([start.clone(), self.store(prelude, end.minus(start))])
    }

    pub(super) fn slice(&mut self, target: Node, mut range: Node) -> Result<Node> {
        if matches!(target.ty, Type::Array(..)) {
            return self.call_library(
                "System.Runtime.CompilerServices.RuntimeHelpers",
                "GetSubArray",
                vec![target, range],
            );
        }
        let mut prelude = Prelude::default();
        let target = self.pin_indexed(&mut prelude, target);
        let made_by = if let Kind::Call(method, _) = &range.kind {
            self.world.method(method.id).name.kind.clone()
        } else {
            "".into()
        };
        let ends = match (&range.kind, &*made_by) {
            (Kind::New(_), _) => Some((Some(range.children.remove(0)), range.children.pop())),
            (_, "StartAt") => Some((range.children.pop(), None)),
            (_, "EndAt") => Some((None, range.children.pop())),
            (_, "get_All") => Some((None, None)),
            _ => None,
        };
        let (world, name) = (self.world, if target.ty == Type::STRING { "Substring" } else { "Slice" });
        let extent = match ends {
            Some((start, end)) => {
                let start = start.map_or((Counted::FromStart, Node::int(0)), |start| self.position(start));
                let has_short_form = target.ty == Type::STRING
                    || world.span_of(&target.ty).is_some()
                    || world.is(&target.ty, "System.Memory`1")
                    || world.is(&target.ty, "System.ReadOnlyMemory`1");
                if end.is_none() && has_short_form {
                    let start = self.lone_offset(&mut prelude, &target, start)?;
                    return Ok(prelude.then(self.call(target, name, vec![start])?));
                }
                self.extent(&mut prelude, &target, start, end.map(|end| self.position(end)))?
            }
            None => self.extent_of(&mut prelude, &target, range)?,
        };
        Ok(prelude.then(self.call_member(Receiver::Value(target), name, &[], extent.map(Into::into).into())?))
    }

    pub(super) fn index_from_end(&mut self, count: Node) -> Result<Node> {
        self.construct(&self.world.required("System.Index", &[])?, vec![count, Node::boolean(true)])
    }

    pub(super) fn range(&mut self, start: Option<&syntax::Expr>, end: Option<&syntax::Expr>) -> Result<Node> {
        let (index, range) = (self.world.required("System.Index", &[])?, self.world.required("System.Range", &[])?);
        let mut bound =
            |written: Option<&syntax::Expr>| written.map(|written| self.converted(written, &index)).transpose();
        match (bound(start)?, bound(end)?) {
            (Some(start), Some(end)) => self.construct(&range, vec![start, end]),
            (Some(start), None) => self.call_static(&range, "StartAt", vec![start]),
            (None, Some(end)) => self.call_static(&range, "EndAt", vec![end]),
            (None, None) => self.call_static(&range, "get_All", Vec::new()),
        }
    }
}
