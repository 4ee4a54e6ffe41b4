//! An `await` or a `switch` expression needs an empty evaluation stack. This pass lifts each one out into statements,
//! and what was evaluated to its left into temporaries.

use crate::places::{Places, Storage, is_address};
use crate::refusal::{Result, unsupported};
use crate::symbols::{Passing, Type, Value, World};
use crate::tree::{Kind, Locals, Node, Prelude, Role, VariableId};
use cutaway_csharp_syntax::tree::{Modifiers, Operator};

struct Spiller<'a> {
    world: &'a World,
    locals: &'a mut Locals,
}

pub fn spill(world: &World, locals: &mut Locals, body: Node) -> Result<Node> {
    let mut is_needed = false;
    body.walk(&mut |node| is_needed |= matches!(node.kind, Kind::Await(_) | Kind::Spill(_)));
    if is_needed { Spiller { world, locals }.statement(body) } else { Ok(body) }
}

impl Spiller<'_> {
    fn statement(&mut self, mut node: Node) -> Result<Node> {
        let (span, mut before) = (node.span, Prelude::default());
        let node = match &node.kind {
            Kind::Block(_) | Kind::Loop | Kind::Try | Kind::Finally | Kind::Function(_) => {
                node.children = node.children.into_iter().map(|child| self.statement(child)).collect::<Result<_>>()?;
                node
            }
            Kind::Catch(_) => {
                let mut own = Prelude::default();
                let filter = self.expression(node.children[0].take(), &mut own)?;
                let filter = if own.is_empty() {
                    filter
                } else {
                    Node::new(Kind::Spill(own.variables), [own.effects, vec![filter]].concat(), Type::BOOL)
                };
                node.children = vec![filter, self.statement(node.children[1].take())?];
                node
            }
            Kind::If if node.ty == Type::Void => {
                let [condition, then, otherwise] = node.into_children();
                let condition = self.expression(condition, &mut before)?;
                if !before.is_empty() {
                    // The condition's temporaries end before the branches start.
                    let (skip, end) = (self.locals.label(), self.locals.label());
                    before.effects.push(condition.goto_if(false, skip));
                    let parts = vec![
                        before.into_block(),
                        self.statement(then)?,
                        Node::goto(end),
                        Node::label(skip),
                        self.statement(otherwise)?,
                        Node::label(end),
                    ];
                    return Ok(Node::block(parts).at(span));
                }
                Node::statement(Kind::If, vec![condition, self.statement(then)?, self.statement(otherwise)?]).at(span)
            }
            Kind::Await(_) => self.operands(node, &mut before)?,
            _ => self.expression(node, &mut before)?,
        };
        if before.is_empty() {
            return Ok(node);
        }
        before.effects.push(node);
        Ok(before.into_block().at(span))
    }

    /// Returns what is left of an expression, once `before` has run.
    fn expression(&mut self, mut node: Node, before: &mut Prelude) -> Result<Node> {
        let (span, ty) = (node.span, node.ty.clone());
        match &node.kind {
            Kind::Function(_) | Kind::Block(_) => self.statement(node),
            Kind::Await(_) if ty == Type::Void => {
                before.effects.push(self.statement(node)?);
                Ok(Node::nothing())
            }
            Kind::Await(_) => {
                let (result, mut own) = (self.locals.temporary_for(&node, Role::Spilled), Prelude::default());
                let awaited = self.operands(node, &mut own)?;
                own.effects.push(self.locals.node(result).assign(awaited).at(span));
                before.variables.push(result);
                before.effects.push(if own.effects.len() == 1 { own.effects.remove(0) } else { own.into_block() });
                Ok(self.locals.node(result))
            }
            Kind::Spill(variables) => {
                before.variables.extend(variables);
                let value = node.children.pop().unwrap_or_else(Node::nothing);
                for statement in node.children {
                    before.effects.push(self.statement(statement)?.at(span));
                }
                self.expression(value, before)
            }
            Kind::IfNotNull if node.children[1..].iter().any(needs_spilling) => {
                let receiver = self.expression(node.children[0].take(), before)?;
                let receiver = self.keep(receiver, before)?;
                let mut first = &mut node.children[1];
                while !matches!(first.kind, Kind::OnStack) {
                    first = &mut first.children[0];
                }
                *first = receiver.clone();
                (node.kind, node.children[0]) = (Kind::If, compare_with_null(receiver, Operator::NotEqual));
                self.branches(node, before)
            }
            // The copy of a `?.`'s receiver is needless if the receiver stays the same without one.
            Kind::Sequence(variables)
                if let (&[copy], [store, _]) = (&variables[..], &node.children[..])
                    && self.locals[copy].role == Role::Spilled
                    && !is_address(&store.children[1]) =>
            {
                let [mut store, mut access] = node.into_children();
                let receiver = self.expression(store.children[1].take(), before)?;
                let receiver = self.keep(receiver, before)?;
                access.rewrite(&mut |part| {
                    if part.variable() == Some(copy) {
                        *part = receiver.clone();
                    }
                });
                self.expression(access.at(span), before)
            }
            Kind::Sequence(_) if needs_spilling(&node) => self.sequence(node, before),
            Kind::If | Kind::AndAlso | Kind::OrElse | Kind::Coalesce
                if node.children[1..].iter().any(needs_spilling) =>
            {
                self.branches(node, before)
            }
            _ => self.operands(node, before),
        }
    }

    fn sequence(&mut self, mut node: Node, before: &mut Prelude) -> Result<Node> {
        let (variables, value, mut own) =
            (node.declared().to_vec(), node.children.pop().unwrap_or_else(Node::nothing), Prelude::default());
        let last = if needs_spilling(&value) { node.children.len() } else { last_to_spill(&node.children) };
        for (position, effect) in node.children.into_iter().enumerate() {
            let mut rest = self.expression(effect, &mut own)?;
            if let (Kind::Assign, [_, address]) = (&rest.kind, &mut rest.children[..])
                && position < last
                && is_address(address)
                && !matches!(address.children[0].kind, Kind::Element)
            {
                address.children[0] = self.keep_reference(address.children[0].take(), &mut own)?;
            }
            own.effects.push(rest.at(node.span));
        }
        own.variables.extend(&variables);
        before.append(own);
        let value = self.expression(value, before)?;
        variables.iter().for_each(|&id| self.locals.prolong(id));
        Ok(value)
    }

    /// Something that is evaluated only on one path becomes an `if` statement around an assignment.
    fn branches(&mut self, mut node: Node, before: &mut Prelude) -> Result<Node> {
        let first = self.expression(node.children[0].take(), before)?;
        if node.ty == Type::Void {
            before
                .effects
                .push(first.choose(self.statement(node.children[1].take())?, self.statement(node.children[2].take())?));
            return Ok(Node::nothing());
        }
        let id = self.locals.temporary_for(&node, Role::Spilled);
        let result = self.locals.node(id);
        before.variables.push(id);
        let mut arms = Vec::new();
        for arm in node.children.drain(1..) {
            let mut own = Prelude::default();
            let value = self.expression(arm, &mut own)?;
            own.effects.push(result.clone().assign(value));
            arms.push(own.into_block());
        }
        let condition = match node.kind {
            Kind::If => first,
            _ => {
                let first = self.keep(first, before)?;
                before.effects.push(result.clone().assign(first));
                match node.kind {
                    Kind::AndAlso => result.clone(),
                    Kind::OrElse => result.clone().negated(),
                    _ => compare_with_null(result.clone(), Operator::Equal),
                }
            }
        };
        arms.resize_with(2, Node::nothing);
        before.effects.push(Node::statement(Kind::If, [vec![condition], arms].concat()));
        Ok(result)
    }

    /// Everything left of the last operand that spills is evaluated into temporaries first.
    fn operands(&mut self, mut node: Node, before: &mut Prelude) -> Result<Node> {
        let last = last_to_spill(&node.children);
        let has_receiver = matches!(&node.kind, Kind::Call(method, _) if !self.world.method(method.id).is_static() && self.world.method(method.id).code != crate::symbols::Code::Extracted);
        let is_assignment = matches!(node.kind, Kind::Assign);
        for (position, child) in node.children.iter_mut().enumerate() {
            let rest = if position == 0 && is_assignment {
                self.operands(child.take(), before)?
            } else {
                self.expression(child.take(), before)?
            };
            *child = match position {
                _ if position >= last => rest,
                0 if is_assignment => self.keep_target(rest.at(node.span), before)?,
                0 if has_receiver
                    && !self.world.is_reference_type(&rest.ty)
                    && self.storage(&rest) != Storage::None =>
                {
                    self.keep_receiver(rest, before)?
                }
                _ => self.keep(rest, before)?,
            };
        }
        Ok(node)
    }

    fn storage(&self, node: &Node) -> Storage {
        Places { world: self.world, locals: self.locals, method: None }.storage(node)
    }

    fn keep(&mut self, mut value: Node, before: &mut Prelude) -> Result<Node> {
        let stays = match &value.kind {
            // Other decimals are made by a constructor.
            Kind::Constant(Value::Decimal(digits, scale)) => digits.abs() <= 1 && *scale == 0,
            Kind::Constant(_) => true,
            Kind::Variable(id) if self.locals[*id].passing.is_reference() => false,
            Kind::Variable(id) => {
                self.locals[*id].role == Role::Spilled
                    || (self.locals[*id].role == Role::This && self.world.is_reference_type(&value.ty))
            }
            Kind::Retype => value.children[0]
                .variable()
                .is_some_and(|id| self.locals[id].role == Role::This && self.world.is_reference_type(&value.ty)),
            Kind::Field(field) => field.symbol.modifiers.contains(Modifiers::STATIC | Modifiers::READONLY),
            _ => false,
        };
        if is_address(&value) {
            let place = value.children[0].take();
            value.children[0] = if self.storage(&place) == Storage::None {
                self.keep(place, before)?
            } else {
                self.keep_reference(place, before)?
            };
            return Ok(value);
        }
        if self.world.is_ref_struct(&value.ty) {
            if matches!(value.kind, Kind::Sequence(_)) {
                let rest = self.unroll(value, before);
                return self.keep(rest, before);
            }
            if self.is_made_again(&value) {
                return self.keep_parts(value, before);
            }
        }
        Ok(if stays { value } else { before.store(self.locals, value, Role::Spilled) })
    }

    /// A span cannot be kept, but those that the compiler makes can be made later from the same parts.
    fn is_made_again(&self, span: &Node) -> bool {
        match &span.kind {
            Kind::New(_) => matches!(&span.children[..], [only] if is_address(only)),
            Kind::Call(method, _) => {
                let name = &self.world.method(method.id).name.kind;
                name.starts_with("InlineArrayAs") || (method.owner == Type::STRING && &**name == "op_Implicit")
            }
            _ => false,
        }
    }

    fn keep_parts(&mut self, mut whole: Node, before: &mut Prelude) -> Result<Node> {
        whole.children = whole.children.into_iter().map(|part| self.keep(part, before)).collect::<Result<_>>()?;
        Ok(whole)
    }

    /// Runs a sequence's effects, and returns its value.
    fn unroll(&mut self, mut sequence: Node, before: &mut Prelude) -> Node {
        let (variables, value) = (sequence.declared().to_vec(), sequence.children.pop().unwrap_or_else(Node::nothing));
        variables.iter().for_each(|&id| self.locals.prolong(id));
        before.append(Prelude { variables, effects: sequence.children });
        value
    }

    /// A struct is called where it lies. A type parameter may turn out to be a class, so that is copied too.
    fn keep_receiver(&mut self, receiver: Node, before: &mut Prelude) -> Result<Node> {
        let place = self.keep_reference(receiver, before)?;
        let is_copy = |id: VariableId| self.locals[id].role == Role::Spilled && !self.locals[id].passing.is_reference();
        if self.world.is_value_type(&place.ty) || place.variable().is_some_and(is_copy) {
            return Ok(place);
        }
        let is_class = compare_with_null(Node::leaf(Kind::Default, place.ty.clone()), Operator::Equal);
        let copy = before.store(self.locals, place.clone(), Role::Temporary);
        Ok(is_class.choose(copy.address(Passing::Ref), place.address(Passing::Ref)))
    }

    /// What is assigned is found after the value, from its parts.
    fn keep_target(&mut self, mut place: Node, before: &mut Prelude) -> Result<Node> {
        match (&place.kind, &place.children[..]) {
            (Kind::Field(_), [holder]) if self.world.is_value_type(&holder.ty) => {
                place.children[0] = self.keep_target(place.children[0].take(), before)?;
                Ok(place)
            }
            (Kind::Element, _) => self.keep_parts(place, before),
            _ => self.keep_reference(place, before),
        }
    }

    /// Keeps where a place is, rather than what it holds.
    fn keep_reference(&mut self, mut place: Node, before: &mut Prelude) -> Result<Node> {
        match &place.kind {
            Kind::Variable(_) => {}
            Kind::Field(_) if place.children.first().is_some_and(|holder| self.world.is_value_type(&holder.ty)) => {
                place.children[0] = self.keep_reference(place.children[0].take(), before)?
            }
            Kind::Field(_) => return self.keep_parts(place, before),
            Kind::Sequence(_) => {
                let rest = self.unroll(place, before);
                return self.keep_reference(rest, before);
            }
            // An element of an inline array is found again from the buffer and a constant.
            Kind::Call(method, _) if &*self.world.method(method.id).name.kind == "InlineArrayElementRef" => {}
            Kind::Element | Kind::Call(..) | Kind::If => {
                let passing = if self.storage(&place) == Storage::ReadOnly { Passing::In } else { Passing::Ref };
                return Ok(before.store(self.locals, place.address(passing), Role::Spilled));
            }
            _ => return Err(unsupported("Keeping this reference across an `await` or a `switch`", place.span)),
        }
        Ok(place)
    }
}

fn compare_with_null(value: Node, operator: Operator) -> Node {
    let reference = if matches!(value.ty, Type::Parameter(_)) { value.wrap(Kind::Box, Type::OBJECT) } else { value };
    reference.compare(operator, Node::null(Type::OBJECT))
}

fn last_to_spill(nodes: &[Node]) -> usize {
    nodes.iter().rposition(needs_spilling).unwrap_or(0)
}

fn needs_spilling(node: &Node) -> bool {
    node.contains(&|part| matches!(part.kind, Kind::Await(_) | Kind::Spill(_)))
}
