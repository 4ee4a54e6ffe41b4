//! What each kind of type may and must declare.

use super::definitions::*;
use super::types::Type;
use super::world::World;
use crate::refusal::{Result, invalid};
use cutaway_csharp_syntax::tree::{self as syntax, At, Modifiers, Name};
use cutaway_il::{MethodId, Primitive, TypeKind};
use std::rc::Rc;

const PAIRED_OPERATORS: [[&str; 2]; 4] = [
    ["op_Equality", "op_Inequality"],
    ["op_LessThan", "op_GreaterThan"],
    ["op_LessThanOrEqual", "op_GreaterThanOrEqual"],
    ["op_True", "op_False"],
];

impl World {
    pub(super) fn check_shape(
        &self,
        owner: &TypeSymbol,
        fields: &[Rc<FieldSymbol>],
        methods: &[MethodId],
    ) -> Result<()> {
        let refuse = |name: &At<Name>, fault: &str| Err(invalid(format!("{fault}."), name.span));
        let has_constructor = owner.primary_constructor().is_some() || owner.writes(".ctor");
        for field in fields {
            if let Some(fault) = self.misplaced_field(owner, field, has_constructor) {
                return refuse(&field.name, fault);
            }
        }
        for method in methods.iter().map(|&id| self.method(id)) {
            if let Some(fault) = method.function().and_then(|function| self.misshapen(owner, &method, function)) {
                return refuse(&method.name, fault);
            }
        }
        match self.bases(owner).class.as_ref().filter(|base| self.exposes(owner, base)) {
            Some(_) => refuse(&owner.name, "This class is public, but its base class is not"),
            None => Ok(()),
        }
    }

    fn misplaced_field(&self, owner: &TypeSymbol, field: &FieldSymbol, has_constructor: bool) -> Option<&'static str> {
        let is_struct = owner.kind == TypeKind::Struct;
        let is_written = !field.name.kind.starts_with('<');
        // A positional record's properties and captured parameters follow their type.
        let is_chosen = !matches!(field.initializer, Some(Initializer::Parameter(_)));
        let is_too_wide =
            || matches!(self.representation(&field.ty), Some(Primitive::I64 | Primitive::U64 | Primitive::F64));
        Some(match () {
            _ if field.modifiers.contains(Modifiers::PUBLIC) && self.exposes(owner, &field.ty) => {
                "This field is public, but its type is not"
            }
            _ if field.name.kind == owner.name.kind && owner.kind != TypeKind::Enum => {
                "A member cannot have the name of its type"
            }
            _ if field.modifiers.contains(Modifiers::VOLATILE) && is_too_wide() => {
                "A number of 64 bits cannot be `volatile`"
            }
            _ if field.is_static() => return None,
            _ if owner.modifiers.contains(Modifiers::STATIC) => "This must be static, as its class is",
            _ if owner.kind == TypeKind::Interface && is_written => "An interface cannot have an instance field",
            _ if is_struct && is_chosen && (owner.modifiers - field.modifiers).contains(Modifiers::READONLY) => {
                "A readonly struct's fields must be `readonly`, and its automatic properties cannot have `set`"
            }
            _ if is_struct && field.initializer.is_some() && !has_constructor => {
                "A struct with an initializer must declare a constructor"
            }
            _ => return None,
        })
    }

    fn misshapen(&self, owner: &TypeSymbol, method: &MethodSymbol, written: &syntax::Function) -> Option<&'static str> {
        let (name, own, signature) = (&*method.name.kind, owner.own_type(), self.signature(method));
        let parameters = &signature.parameters;
        let is_operator = written.modifiers.contains(Modifiers::OPERATOR) && owner.kind != TypeKind::Interface;
        let is_in_place = name.ends_with("Assignment") && signature.returns == Type::Void;
        let is_plain_operator = is_operator && !method.is_explicit() && !is_in_place;
        let mentions_owner = || {
            let mut types =
                parameters.iter().map(|it| &it.ty).chain(name.ends_with("plicit").then_some(&signature.returns));
            types.any(|ty| *self.without_nullable(ty) == own || matches!(ty, Type::Missing(_)))
        };
        let lacks_partner = || {
            let pair = PAIRED_OPERATORS.iter().find(|pair| pair.contains(&name));
            pair.is_some_and(|pair| pair.iter().any(|half| self.declared(&own, half).is_empty()))
        };
        let skips_primary = owner.primary_constructor().is_some()
            && method.is_constructor()
            && method.code == Code::Written
            && !written.initializer.as_ref().is_some_and(|(is_own, _)| *is_own)
            && !(owner.is_record && self.is_copy_constructor(written, owner));
        // An indexer's setter has its value last.
        let listed =
            &written.parameters[..if method.modifiers.contains(Modifiers::ACCESSOR) { 0 } else { parameters.len() }];
        let is_rest = |parameter: &syntax::Parameter| parameter.modifiers.contains(Modifiers::PARAMS);
        Some(match () {
            _ if listed.iter().rev().skip(1).any(is_rest) => "A `params` parameter must come last",
            _ if listed
                .windows(2)
                .any(|pair| pair[0].default.is_some() && pair[1].default.is_none() && !is_rest(&pair[1])) =>
            {
                "Optional parameters must come after the required ones"
            }
            _ if name == ".cctor" && !parameters.is_empty() => "A static constructor cannot have parameters",
            _ if name == "Finalize" && method.is_virtual() && owner.is_value_type() => {
                "A struct cannot have a finalizer"
            }
            _ if skips_primary => "This type has a primary constructor, so its others must call `this(…)`",
            _ if is_plain_operator && !method.modifiers.contains(Modifiers::PUBLIC | Modifiers::STATIC) => {
                "An operator must be `public` and `static`"
            }
            _ if is_plain_operator && !mentions_owner() => "An operator must take the type that declares it",
            _ if is_plain_operator && lacks_partner() => "This operator must be declared along with its opposite",
            _ => return self.broken_inheritance(owner, method, written),
        })
    }

    fn broken_inheritance(
        &self,
        owner: &TypeSymbol,
        method: &MethodSymbol,
        written: &syntax::Function,
    ) -> Option<&'static str> {
        let own = self.own_method(method.id);
        if let (Some(named), Some((_, context))) = (&written.explicit_interface, &method.syntax) {
            let interface = self.declared_type(named, context);
            let is_known = self.definition(&interface)?.id.in_snippet() && self.bases(owner).missing.is_none();
            return (is_known && !self.interfaces(&own.owner).contains(&interface))
                .then_some("The type does not list the interface that this implements");
        }
        let replaced = self.overridden(&own)?;
        let (theirs, returns) = (self.method(replaced.id).modifiers, self.signature_of(&replaced).returns.clone());
        let ours = &self.signature(method).returns;
        let is_open = |ty: &Type| ty.contains(&mut |part| matches!(part, Type::Missing(_) | Type::Parameter(_)));
        Some(match () {
            _ if theirs.contains(Modifiers::SEALED) && replaced.id.in_snippet() => {
                "The method that this overrides is sealed"
            }
            _ if (theirs ^ method.modifiers).contains(Modifiers::PUBLIC) => {
                "An override must be as accessible as the method that it overrides"
            }
            _ if *ours != returns && !is_open(ours) && !is_open(&returns) && !self.is_reference_type(ours) => {
                "An override must return what the method that it overrides returns"
            }
            _ => return None,
        })
    }
}
