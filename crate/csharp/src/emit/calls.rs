//! Calls and delegates: which of `call`, `callvirt` and `constrained.` each one takes.

use super::Emitter;
use crate::symbols::{Method, Passing, Type};
use crate::tree::{Dispatch, Kind, Node, Role};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_il::{Op, Origin};

impl Emitter<'_> {
    /// A returned reference is read through if `loads`, and otherwise left as it is.
    pub(super) fn call(&mut self, node: &Node, method: &Method, dispatch: &Dispatch, loads: bool) {
        let (symbol, copies) = (self.world.method(method.id), self.copies.len());
        let (op, arguments) = match (dispatch, node.children.split_first()) {
            (Dispatch::Constrained(ty), _) if symbol.is_virtual() => {
                (Op::CallConstrained(self.generics.ty(ty), self.generics.method(method)), &node.children[..])
            }
            (_, Some((receiver, arguments))) if !symbol.is_static() => {
                (self.receiver(receiver, method, dispatch), arguments)
            }
            _ => (Op::Call(self.generics.method(method)), &node.children[..]),
        };
        self.values(arguments);
        self.op(op);
        let is_reference = self.world.signature(&symbol).returns_by.is_reference();
        if is_reference && loads {
            self.op(Op::LoadIndirect(self.indirect(&node.ty)));
        }
        // A result that can point into the copies keeps them in use.
        let spent = self.copies.split_off(copies);
        if (!is_reference || loads) && !self.world.is_ref_struct(&node.ty) {
            self.free_slots.extend(spent);
        }
    }

    /// Emits the receiver, and returns the instruction that makes the call.
    fn receiver(&mut self, receiver: &Node, method: &Method, dispatch: &Dispatch) -> Op {
        let (world, symbol) = (self.world, self.world.method(method.id));
        let (own, slot) = (self.generics.method(method), self.generics.method(&world.slot(method)));
        let is_parameter = matches!(receiver.ty, Type::Parameter(_));
        if world.is_reference_type(&receiver.ty) && !is_parameter {
            self.value(receiver);
            // Roslyn names an override itself if its return type is not the slot's, as a generic one's seldom is.
            let returns = |id| world.signature(&world.method(id)).returns.clone();
            let slot = if world.ty(symbol.owner).is_sealed()
                && !method.arguments.is_empty()
                && returns(method.id) != returns(slot.id)
            {
                own.clone()
            } else {
                slot
            };
            let is_final = !symbol.is_virtual() || (self.is_this(receiver) && world.ty(symbol.owner).is_sealed());
            return if *dispatch == Dispatch::Direct || (is_final && self.is_never_null(receiver)) {
                Op::Call(own)
            } else {
                Op::CallVirtual(slot)
            };
        }
        let (ty, is_own) = (self.generics.ty(&receiver.ty), method.owner == receiver.ty);
        if !is_own && !symbol.is_virtual() && !is_parameter {
            self.value(receiver);
            self.op(Op::Box(ty));
            return Op::Call(own);
        }
        let keeps_receiver = if is_own {
            self.places().keeps_receiver(&symbol)
        } else {
            world.has_modifier(&receiver.ty, Modifiers::READONLY)
                || world.is_reference_type(&receiver.ty)
                || (!is_parameter && !world.is_interface(&method.owner))
        };
        let is_element = is_parameter && matches!(receiver.kind, Kind::Element);
        self.address(receiver, if keeps_receiver || is_element { Passing::In } else { Passing::Ref });
        if is_own
            && (!symbol.modifiers.contains(Modifiers::OVERRIDE)
                || receiver.ty.primitive().is_some()
                || world.is_decimal(&receiver.ty))
        {
            Op::Call(own)
        } else {
            Op::CallConstrained(ty, slot)
        }
    }

    fn is_this(&self, node: &Node) -> bool {
        node.variable().is_some_and(|id| self.locals[id].role == Role::This)
    }

    fn is_never_null(&self, node: &Node) -> bool {
        match (&node.kind, &node.children[..]) {
            (Kind::Constant(_), _) => !node.is_default(),
            (
                Kind::New(_)
                | Kind::NewArray
                | Kind::ArrayOf(_)
                | Kind::Delegate(..)
                | Kind::TypeOf(_)
                | Kind::OnStack
                | Kind::Box,
                _,
            ) => true,
            (Kind::Retype | Kind::Cast | Kind::Sequence(_) | Kind::Assign, [.., value]) => self.is_never_null(value),
            (Kind::Variable(id), _) => matches!(self.locals[*id].role, Role::This | Role::Hidden("`this`")),
            (Kind::Field(field), _) => {
                &*field.symbol.name.kind == "<>4__this" && self.world.ty(field.symbol.owner).origin != Origin::Written
            }
            _ => false,
        }
    }

    pub(super) fn delegate(&mut self, node: &Node, method: &Method, dispatch: &Dispatch) {
        let is_virtual = self.world.method(method.id).is_virtual() && *dispatch == Dispatch::Virtual;
        match node.children.first() {
            Some(receiver) => self.value(receiver),
            None => self.op(Op::Null),
        }
        if is_virtual {
            self.op(Op::Dup);
        }
        self.op(if is_virtual {
            Op::LoadVirtualFunction(self.generics.method(&self.world.slot(method)))
        } else {
            Op::LoadFunction(self.generics.method(method))
        });
        let constructors = self.world.declared_methods(&node.ty, ".ctor");
        constructors.iter().take(1).for_each(|constructor| self.op(Op::NewObject(self.generics.method(constructor))));
    }
}
