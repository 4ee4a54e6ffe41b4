//! Binds a whole method, whoever wrote its code.

use super::Binder;
use super::operand::Argument;
use crate::refusal::{Result, unsupported};
use crate::symbols::{
    Code, Context, Field, FieldSymbol, Imports, Initializer, MethodSymbol, Passing, Type, World, partial,
};
use crate::tree::{Dispatch, Function, Kind, Locals, Node, Prelude, Role, VariableId};
use cutaway_csharp_syntax::tree::{Modifiers, Operator};
use std::rc::Rc;

pub struct Bound {
    pub function: Function,
    pub body: Node,
    pub locals: Locals,
}

pub fn bind_method(world: &World, symbol: &Rc<MethodSymbol>, is_debug: bool) -> Result<Bound> {
    let owner = world.ty(symbol.owner);
    let imports = owner
        .parts
        .first()
        .map_or_else(|| Imports::root(&[], Vec::new(), owner.id.in_snippet()), |part| part.1.clone());
    let context = symbol
        .syntax
        .as_ref()
        .map_or(Context { imports, owner: Some(owner.id), type_parameters: Vec::new() }, |own| own.1.clone());
    let mut binder =
        Binder { member: Some(symbol.clone()), is_debug, span: symbol.name.span, ..Binder::new(world, context) };
    if !symbol.is_static() {
        let this = binder.locals.add(Some("this".into()), owner.own_type(), Role::This, symbol.name.span);
        if owner.is_value_type() {
            binder.locals[this].passing =
                if binder.places().keeps_receiver(symbol) { Passing::In } else { Passing::Ref };
        }
        binder.this = Some(this);
    }
    let names: Vec<_> = world.enclosing_types(Some(owner.id)).map(|ty| ty.name.kind.to_string()).collect();
    let type_key = names.into_iter().rev().collect::<Vec<_>>().join(".");
    let key = match &*symbol.name.kind {
        "<Main>$" => format!("{type_key}.Main"),
        name if name.starts_with('.') || symbol.modifiers.contains(Modifiers::ACCESSOR) => type_key,
        // An `extension` block is a nested type without a name.
        name if symbol.modifiers.contains(Modifiers::IN_EXTENSION_BLOCK) => format!("{type_key}..{name}"),
        name => format!("{type_key}.{name}"),
    };
    let (function, body) = binder.at(symbol.name.span, |binder| {
        binder.function(symbol, key, |binder, parameters| binder.code(symbol, parameters))
    })?;
    Ok(Bound { function: Function { this: binder.this, ..function }, body, locals: binder.locals })
}

impl Binder<'_> {
    fn code(&mut self, symbol: &MethodSymbol, parameters: &[VariableId]) -> Result<Node> {
        let values: Vec<Node> = parameters.iter().map(|&id| self.locals.node(id)).collect();
        let backing = symbol.backing.as_ref().map(|field| self.own_field(field));
        match (symbol.code, backing, &*symbol.name.kind) {
            (Code::Getter, field, _) => Ok(Node::block(vec![Node::returning(field)])),
            (Code::Setter, Some(field), name) if symbol.modifiers.contains(Modifiers::EVENT) => self.event_accessor(
                if name.starts_with("add") { Operator::Add } else { Operator::Subtract },
                field,
                &values[0],
            ),
            (Code::Setter, Some(field), _) => Ok(Node::block(vec![field.assign(values[0].clone())])),
            (Code::Record(member), ..) => self.trusted(|this| this.record_member(member, values)).map(Node::block),
            (Code::AwaitMain(main), ..) => {
                let task = self.invoke_exactly(self.world.own_method(main), values)?;
                let result = self
                    .call(task, "GetAwaiter", Vec::new())
                    .and_then(|awaiter| self.call(awaiter, "GetResult", Vec::new()))?;
                Ok(Node::block(vec![if result.ty == Type::Void { result } else { Node::returning(Some(result)) }]))
            }
            (_, _, ".ctor" | ".cctor") => self.scoped_block(|this| this.constructor(symbol, &values)),
            (_, _, "Finalize") if symbol.modifiers.contains(Modifiers::OVERRIDE) => {
                let body = self.own_body(symbol)?;
                let base = self.base_receiver()?;
                let chained = self.trusted(|this| this.call_member(base, "Finalize", &[], Vec::new()))?;
                Ok(Node::block(vec![Node::statement(Kind::Finally, vec![body, chained])]))
            }
            _ => self.own_body(symbol),
        }
    }

    /// Swaps in the new list of handlers, and tries again if another thread got there first.
    fn event_accessor(&mut self, operator: Operator, field: Node, handler: &Node) -> Result<Node> {
        let (mut code, again) = (Prelude::default(), self.locals.label());
        let seen = self.store(&mut code, field.clone());
        code.effects.push(Node::label(again));
        let expected = self.store(&mut code, seen.clone());
        let changed = self.operate(operator, vec![expected.clone().into(), handler.clone().into()])?;
        let changed = self.store(&mut code, changed);
        let swap = self.call_library(
            "System.Threading.Interlocked",
            "CompareExchange",
            vec![field.address(Passing::Ref), changed, expected.clone()],
        )?;
        code.effects
            .extend([seen.clone().assign(swap), seen.compare(Operator::NotEqual, expected).goto_if(true, again)]);
        Ok(code.into_block())
    }

    fn own_body(&mut self, symbol: &MethodSymbol) -> Result<Node> {
        match symbol.function() {
            Some(function) if partial::lacks_code(function) && !partial::is_left_out(function) => {
                Err(unsupported("Code that a source generator writes", function.name.span))
            }
            Some(function) => self.written_body(function),
            None => Ok(Node::nothing()),
        }
    }

    pub(super) fn own_field(&self, symbol: &Rc<FieldSymbol>) -> Node {
        let this = self.this.filter(|_| !symbol.is_static()).map(|this| self.locals.node(this));
        Node::field(self.world, this, Field { symbol: symbol.clone(), owner: self.owner.own_type() })
    }

    fn constructor(&mut self, symbol: &MethodSymbol, parameters: &[Node]) -> Result<Vec<Node>> {
        let (calls_own, written) = symbol
            .function()
            .and_then(|function| function.initializer.as_ref())
            .map_or((false, &[][..]), |it| (it.0, &it.1));
        let is_copy = self.owner.is_record
            && symbol.function().is_some_and(|function| self.world.is_copy_constructor(function, &self.owner));
        let this = self.this.take();
        // A struct's `: this()` only clears it, unless there is such a constructor.
        let own_type = self.owner.own_type();
        let is_reset = calls_own
            && written.is_empty()
            && self.owner.is_value_type()
            && self.world.well_known(&own_type, ".ctor", 0).is_ok_and(|found| found.owner != own_type);
        let arguments = self.arguments(written);
        self.this = this;
        let mut statements = Vec::new();
        if is_reset {
            statements.push(self.this_node()?.assign(Node::leaf(Kind::Default, own_type.clone())));
        }
        if (!calls_own || is_reset) && !is_copy {
            statements.extend(self.field_initializers(symbol, parameters)?);
        }
        if !symbol.is_static() && !is_reset {
            let target = if calls_own {
                Some(own_type)
            } else {
                self.world.base(&own_type).filter(|_| !self.owner.is_value_type())
            };
            statements.extend(target.map(|target| self.chain_to(&target, arguments?)).transpose()?);
        }
        let body = self.own_body(symbol)?;
        if self.owner.is_value_type() && !symbol.is_static() && !calls_own {
            statements.splice(0..0, self.clear_unassigned_fields(&statements, &body));
        }
        statements.push(body);
        Ok(statements)
    }

    pub(super) fn chain_to(&mut self, ty: &Type, arguments: Vec<Argument>) -> Result<Node> {
        self.require_layout(&self.owner.own_type())?;
        let (mut prelude, this) = (Prelude::default(), self.this_node()?);
        let (constructor, operands) = self.constructor_call(ty, Some(this), arguments, &mut prelude)?;
        if self.member.as_ref().is_some_and(|own| own.id == constructor.id) {
            return self.invalid("A constructor cannot call itself.");
        }
        Ok(prelude.then(Node::new(Kind::Call(constructor, Dispatch::Direct), operands, Type::Void)))
    }

    /// A struct's constructor starts by zeroing the fields that it does not set unconditionally.
    fn clear_unassigned_fields(&self, initializers: &[Node], body: &Node) -> Vec<Node> {
        fn assigned(world: &World, node: &Node, found: &mut Vec<u16>) {
            match (&node.kind, &node.children[..]) {
                (Kind::Block(_) | Kind::Sequence(_), parts) => {
                    parts.iter().for_each(|part| assigned(world, part, found))
                }
                (Kind::Assign, [Node { kind: Kind::Field(field), .. }, _]) => found.push(field.symbol.index),
                (Kind::Assign, [Node { kind: Kind::Variable(VariableId(0)), .. }, _]) => {
                    found.extend(0..u16::from(u8::MAX))
                }
                (Kind::Call(method, _), _) if world.method(method.id).code == Code::Setter => {
                    found.extend(world.method(method.id).backing.as_ref().map(|field| field.index))
                }
                _ => {}
            }
        }
        let mut found = Vec::new();
        initializers.iter().chain([body]).for_each(|node| assigned(self.world, node, &mut found));
        let fields = self.world.instance_fields(&self.owner.own_type()).into_iter();
        let unassigned = fields
            .filter(|field| !found.contains(&field.symbol.index) && !field.symbol.modifiers.contains(Modifiers::REF));
        unassigned
            .map(|field| self.own_field(&field.symbol).assign(Node::default_of(self.world, &field.symbol.ty)))
            .collect()
    }

    fn field_initializers(&mut self, constructor: &MethodSymbol, parameters: &[Node]) -> Result<Vec<Node>> {
        let (fields, mut statements) = (self.world.members(&self.owner).fields.clone(), Vec::new());
        for field in fields.iter().filter(|field| field.is_static() == constructor.is_static()) {
            let value = match &field.initializer {
                Some(Initializer::Parameter(position)) if constructor.code == Code::Initializers => {
                    parameters[*position].clone()
                }
                Some(Initializer::Written(value, imports)) => {
                    // Only a primary constructor's parameters are in scope, and `this` never is.
                    let scope = if constructor.code == Code::Initializers {
                        self.scope.clone()
                    } else {
                        super::scope::Scope::root(&self.scope.function.key)
                    };
                    let (this, outer) =
                        (self.this.take(), std::mem::replace(&mut self.context.imports, imports.clone()));
                    let value = self
                        .in_scope(scope, |binder| binder.scoped_value(|binder| binder.initial_value(value, &field.ty)));
                    (self.this, self.context.imports) = (this, outer);
                    value?
                }
                _ => continue,
            };
            if !value.is_default() || self.owner.is_value_type() {
                statements.push(self.own_field(field).assign(value).at(field.name.span));
            }
        }
        Ok(statements)
    }
}
