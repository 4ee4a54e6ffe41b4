//! The faults that lie in a snippet's declarations rather than in its code.

use super::definitions::*;
use super::types::Type;
use super::world::World;
use crate::refusal::{Result, invalid, invalid_as};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_il::{Origin, TypeId, TypeKind};
use cutaway_report::ByteSpan;

impl World {
    pub fn check_type(&self, symbol: &TypeSymbol) -> Result<()> {
        let (bases, methods) = (self.bases(symbol), self.members(symbol).methods.clone());
        for &id in &methods {
            self.signature(&self.method(id));
        }
        if let Some(fault) = self.snippet.borrow_mut().fault.take() {
            return Err(fault);
        }
        methods.iter().try_for_each(|&id| self.check_method(symbol, &self.method(id)))?;
        let fields = self.members(symbol).fields.clone();
        fields.iter().try_for_each(|field| self.check_field(symbol, field))?;
        self.check_shape(symbol, &fields, &methods)?;
        self.check_layout(&symbol.own_type(), &mut Vec::new())?;
        bases.class.iter().chain(&bases.interfaces).try_for_each(|ty| self.check_constraints(ty, symbol.name.span))?;
        match symbol.kind {
            TypeKind::Class | TypeKind::Struct if bases.missing.is_none() => self.check_promises(symbol),
            _ => Ok(()),
        }
    }

    fn check_field(&self, owner: &TypeSymbol, field: &FieldSymbol) -> Result<()> {
        self.check_constraints(&field.ty, field.name.span)?;
        let is_on_stack = owner.modifiers.contains(Modifiers::REF) && !field.is_static();
        // Whether a primary constructor's parameter needs its field is only a guess here.
        let (what, error) = match () {
            _ if is_on_stack || field.name.kind.ends_with(">P") => return Ok(()),
            _ if field.modifiers.contains(Modifiers::REF) => ("a reference", "CS9059"),
            _ if self.is_ref_struct(&field.ty) => ("a ref struct", "CS8345"),
            _ => return self.check_stack_only(&field.ty, field.name.span),
        };
        Err(invalid_as(error, &format!("Only an instance field of a ref struct can hold {what}"), field.name.span))
    }

    /// Refuses an array of ref structs, and a ref struct as the argument of a type that could put it on the heap.
    pub fn check_stack_only(&self, ty: &Type, span: ByteSpan) -> Result<()> {
        for (position, part) in ty.parts().iter().enumerate() {
            self.check_stack_only(part, span)?;
            let (place, error) = match ty {
                _ if !self.is_ref_struct(part) => continue,
                Type::Array(..) => ("an array's element", "CS0611"),
                Type::Named(id, ..) if self.refuses_ref_struct(&self.ty(*id), position) => {
                    ("this type argument", "CS9244")
                }
                _ => continue,
            };
            return Err(invalid_as(
                error,
                &format!("`{}` is a ref struct, so it cannot be {place}", self.display(part)),
                span,
            ));
        }
        Ok(())
    }

    fn refuses_ref_struct(&self, generic: &TypeSymbol, position: usize) -> bool {
        if generic.id.in_snippet() {
            return generic.origin == Origin::Written
                && !self.parameter_modifiers(&generic.parameters[position]).contains(Modifiers::REF);
        }
        // Our library seldom says `allows ref struct` where the real one does. These types never do.
        let name = &generic.library_name;
        matches!(generic.kind, TypeKind::Class | TypeKind::Struct)
            && ["System.Collections.Generic.", "System.Threading.Tasks.", "System.ValueTuple", "System.Nullable"]
                .iter()
                .any(|start| name.starts_with(start))
    }

    fn check_method(&self, owner: &TypeSymbol, symbol: &MethodSymbol) -> Result<()> {
        let Some(function) = symbol.function() else { return Ok(()) };
        let method = Method::of(symbol.id, &owner.own_type());
        let has = |modifier| symbol.modifiers.contains(modifier);
        let signature = self.signature(symbol);
        let types = [signature.types(), vec![signature.returns.clone()]].concat();
        for ty in &types {
            self.check_stack_only(ty, symbol.name.span)?;
            self.check_constraints(ty, symbol.name.span)?;
        }
        let is_doubtful =
            self.bases(owner).missing.is_some() || signature.types().iter().any(|ty| matches!(ty, Type::Missing(_)));
        let is_twin = |other: &Method| {
            other.id < symbol.id && self.have_same_parameters(&method, other) && !symbol.name.kind.ends_with("plicit")
        };
        let may_be_inherited = || {
            self.may_have_member(&method.owner, symbol.name.kind.trim_start_matches("get_").trim_start_matches("set_"))
        };
        let fault = match () {
            _ if symbol.code == Code::Written && function.body.is_none() && !has(Modifiers::PARTIAL) => "needs a body",
            _ if has(Modifiers::ABSTRACT) && function.body.is_some() => "is abstract, so it cannot have a body",
            _ if has(Modifiers::ABSTRACT)
                && owner.kind != TypeKind::Interface
                && !owner.modifiers.contains(Modifiers::ABSTRACT) =>
            {
                "is abstract, but its class is not"
            }
            _ if !has(Modifiers::STATIC) && owner.modifiers.contains(Modifiers::STATIC) => {
                "must be static, as its class is"
            }
            _ if symbol.is_extension() && !owner.modifiers.contains(Modifiers::STATIC) => {
                "is an extension, so its class must be static"
            }
            _ if symbol.name.kind == owner.name.kind => {
                "cannot have the name of its type. A constructor has no return type"
            }
            _ if has(Modifiers::PUBLIC) && !symbol.is_explicit() && types.iter().any(|ty| self.exposes(owner, ty)) => {
                "is public, but a type in its signature is not"
            }
            _ if is_doubtful => return Ok(()),
            _ if !symbol.is_explicit()
                && self.declared_methods(&method.owner, &symbol.name.kind).iter().any(is_twin) =>
            {
                "is already declared with these parameters"
            }
            _ if has(Modifiers::OVERRIDE) && self.overridden(&method).is_none() && !may_be_inherited() => {
                "has no virtual method to override"
            }
            _ => return Ok(()),
        };
        let name = if symbol.is_constructor() { &owner.name.kind } else { &symbol.name.kind };
        Err(invalid(format!("`{name}` {fault}."), symbol.name.span))
    }

    /// Whether the owner is public and the type is not.
    pub(super) fn exposes(&self, owner: &TypeSymbol, ty: &Type) -> bool {
        let is_public = |id: TypeId| {
            self.enclosing_types(Some(id)).all(|ty| {
                ty.modifiers.contains(Modifiers::PUBLIC)
                    || ty.enclosing.is_some_and(|outer| self.ty(outer).kind == TypeKind::Interface)
            })
        };
        let mut is_hidden = |ty: &Type| matches!(ty, Type::Named(id, ..) if id.in_snippet() && !is_public(*id));
        is_public(owner.id) && ty.contains(&mut is_hidden)
    }

    /// A struct cannot hold itself.
    fn check_layout(&self, ty: &Type, holders: &mut Vec<TypeId>) -> Result<()> {
        let Some(symbol) = self
            .definition(self.without_nullable(ty))
            .filter(|symbol| symbol.kind == TypeKind::Struct && symbol.id.in_snippet())
        else {
            return Ok(());
        };
        match holders.iter().position(|&holder| holder == symbol.id) {
            Some(0) => {
                return Err(invalid(
                    format!("The struct `{}` holds itself, so it has no size.", symbol.name.kind),
                    symbol.name.span,
                ));
            }
            Some(_) => return Ok(()),
            None => holders.push(symbol.id),
        }
        let check = || {
            self.instance_fields(&symbol.own_type())
                .iter()
                .try_for_each(|field| self.check_layout(&field.symbol.ty, holders))
        };
        self.depending(symbol.name.span, check)
    }

    /// Every method of an interface or an abstract base class needs code.
    fn check_promises(&self, symbol: &TypeSymbol) -> Result<()> {
        let own = symbol.own_type();
        let unmet = |method: &Method| {
            let message = format!(
                "`{}` does not implement `{}.{}`.",
                symbol.name.kind,
                self.display(&method.owner),
                self.method(method.id).name.kind.trim_start_matches("get_")
            );
            Err(invalid(message, symbol.name.span))
        };
        let is_abstract = |method: &Method| self.method(method.id).code == Code::Abstract;
        let interfaces = &self.bases(symbol).interfaces.clone();
        for declared in interfaces.iter().flat_map(|interface| self.interface_methods(interface)).filter(is_abstract) {
            if interfaces.iter().chain([&own]).all(|ty| self.implementation(ty, &declared).is_none()) {
                return unmet(&declared);
            }
        }
        let mut filled = Vec::new();
        for holder in self.lineage(&own).filter(|_| !symbol.modifiers.contains(Modifiers::ABSTRACT)) {
            let methods = self
                .definition(&holder)
                .map(|definition| self.members(&definition).methods.clone())
                .unwrap_or_default();
            for method in
                methods.into_iter().filter(|&id| self.method(id).is_virtual()).map(|id| Method::of(id, &holder))
            {
                let slot = self.slot(&method).id;
                if is_abstract(&method) && !filled.contains(&slot) {
                    return unmet(&method);
                }
                filled.push(slot);
            }
        }
        Ok(())
    }
}
