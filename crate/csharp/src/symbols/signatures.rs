//! Signatures, and which method overrides or implements which.

use super::definitions::*;
use super::types::Type;
use super::world::World;
use crate::refusal::{Result, unsupported};
use cutaway_csharp_syntax::tree::{self as syntax, Modifiers, TypeKind};
use cutaway_il::MethodId;
use cutaway_report::ByteSpan;
use std::rc::Rc;

impl World {
    pub fn signature(&self, method: &MethodSymbol) -> Rc<Signature> {
        let resolve = || {
            let (function, context) = method.syntax.as_ref().expect("a generated method is given its signature");
            let parameter = |written: &syntax::Parameter| {
                let ty = written.ty.as_ref().map_or(Type::OBJECT, |ty| self.declared_type(ty, context));
                Parameter::of(written, ty)
            };
            let mut returns = function.returns.as_ref().map_or(Type::Void, |ty| self.declared_type(ty, context));
            if &*function.name.kind == "<Main>$" && function.modifiers.contains(Modifiers::ASYNC) {
                returns = self.task_of(&returns).unwrap_or(Type::Missing("`Task`".into()));
            }
            Rc::new(Signature {
                parameters: function.parameters.iter().map(parameter).collect(),
                returns,
                returns_by: Passing::of_type(function.returns.as_ref()),
            })
        };
        method.signature.get_or_init(resolve).clone()
    }

    pub fn task_of(&self, result: &Type) -> Result<Type> {
        self.required(
            "System.Threading.Tasks.Task",
            if *result == Type::Void { &[] } else { std::slice::from_ref(result) },
        )
    }

    /// With the owner's and the method's type arguments filled in.
    pub fn signature_of(&self, method: &Method) -> Rc<Signature> {
        let symbol = self.method(method.id);
        let signature = self.signature(&symbol);
        if method.owner.arguments().is_empty() && method.arguments.is_empty() {
            return signature;
        }
        let parameters = [&self.ty(symbol.owner).parameters[..], &symbol.type_parameters].concat();
        Rc::new(signature.substitute(&parameters, &[method.owner.arguments(), &method.arguments].concat()))
    }

    /// A method as its own code sees it.
    pub fn own_method(&self, id: MethodId) -> Method {
        let symbol = self.method(id);
        Method { id, owner: self.ty(symbol.owner).own_type(), arguments: symbol.type_parameters.clone() }
    }

    pub fn invoke_method(&self, delegate: &Type) -> Option<Method> {
        self.is_delegate(delegate).then(|| self.declared_methods(delegate, "Invoke").pop()).flatten()
    }

    /// The first method of this name and number of parameters, for the compiler's own calls that have no overloads.
    pub fn well_known(&self, ty: &Type, name: &str, parameters: usize) -> Result<Method> {
        let mut methods = self.member_holders(ty).into_iter().flat_map(|holder| self.declared_methods(&holder, name));
        let fits = |method: &Method| self.signature(&self.method(method.id)).parameters.len() == parameters;
        methods.find(fits).ok_or_else(|| unsupported(&format!("`{}.{name}`", self.display(ty)), ByteSpan::default()))
    }

    /// Whether two methods take the same parameters, once their own type parameters are matched up.
    pub fn have_same_parameters(&self, first: &Method, second: &Method) -> bool {
        let own = self.method(first.id).type_parameters.clone();
        let seen = |method: &Method| self.signature_of(&Method { arguments: own.clone(), ..method.clone() });
        own.len() == self.method(second.id).type_parameters.len() && seen(first).has_same_parameters(&seen(second))
    }

    /// The nearest method that an `override` replaces.
    pub fn overridden(&self, method: &Method) -> Option<Method> {
        let symbol = self.method(method.id);
        if !symbol.modifiers.contains(Modifiers::OVERRIDE) {
            return None;
        }
        let mut inherited =
            self.lineage(&method.owner).skip(1).flat_map(|base| self.declared_methods(&base, &symbol.name.kind));
        let found =
            inherited.find(|other| self.method(other.id).is_virtual() && self.have_same_parameters(method, other))?;
        Some(Method { arguments: method.arguments.clone(), ..found })
    }

    /// The method that opened this one's virtual slot.
    pub fn slot(&self, method: &Method) -> Method {
        std::iter::successors(Some(method.clone()), |method| self.overridden(method))
            .last()
            .unwrap_or_else(|| method.clone())
    }

    /// For an override's type parameter: the one that it stands for, and the method that declares that one.
    pub fn inherited_parameter(&self, ty: &Type) -> Option<(Type, Method)> {
        let Type::Parameter(id) = ty else { return None };
        // While the signature is still being resolved, it is too early to say what the method overrides.
        let symbol = Some(self.method(self.parameter(*id).inheritor.get()?))
            .filter(|symbol| symbol.signature.get().is_some())?;
        let own = self.own_method(symbol.id);
        let original = Method {
            arguments: own.arguments.clone(),
            ..self.overridden(&own).or_else(|| self.explicitly_implemented(&symbol))?
        };
        let position = own.arguments.iter().position(|parameter| parameter == ty)?;
        Some((self.method(original.id).type_parameters.get(position)?.clone(), original))
    }

    /// The interface's method that an explicit implementation names.
    pub fn explicitly_implemented(&self, symbol: &MethodSymbol) -> Option<Method> {
        let find = || {
            let (function, context) = symbol.syntax.as_ref()?;
            let interface = self.declared_type(function.explicit_interface.as_ref()?, context);
            let own = self.own_method(symbol.id);
            self.declared_methods(&interface, &symbol.name.kind)
                .into_iter()
                .find(|declared| self.have_same_parameters(&own, declared))
        };
        symbol.implements.get_or_init(find).clone()
    }

    /// What a type, or one of its base classes, offers for a method of an interface.
    pub fn implementation(&self, ty: &Type, declared: &Method) -> Option<Method> {
        let name = self.method(declared.id).name.kind.clone();
        self.lineage(ty).find_map(|holder| {
            let symbol = self.definition(&holder)?;
            let names_it = |id: &MethodId| {
                let method = self.method(*id);
                let implemented = (method.name.kind == name).then(|| self.explicitly_implemented(&method)).flatten();
                implemented.is_some_and(|it| {
                    it.id == declared.id
                        && it.owner.substitute(&symbol.parameters, holder.arguments()) == declared.owner
                })
            };
            let methods = self.members(&symbol).implementing.clone();
            let matches = |own: &Method| {
                let symbol = self.method(own.id);
                let returns = |method: &Method| {
                    self.signature_of(&Method { arguments: symbol.type_parameters.clone(), ..method.clone() })
                        .returns
                        .clone()
                };
                symbol.modifiers.contains(Modifiers::PUBLIC)
                    && self.have_same_parameters(own, declared)
                    && returns(own) == returns(declared)
            };
            let explicit = methods.into_iter().find(names_it).map(|id| Method::of(id, &holder));
            explicit.or_else(|| {
                self.declared_methods(&holder, &name).into_iter().filter(|_| !self.is_interface(ty)).find(matches)
            })
        })
    }

    /// The overridable methods of an interface.
    pub fn interface_methods(&self, interface: &Type) -> Vec<Method> {
        let Some(symbol) = self.definition(interface) else { return Vec::new() };
        let is_slot = |id: &&MethodId| self.method(**id).is_virtual() && !self.method(**id).is_explicit();
        self.members(&symbol).methods.iter().filter(is_slot).map(|&id| Method::of(id, interface)).collect()
    }

    /// Each slot that a type fills itself, with the method that fills it.
    pub fn overrides(&self, symbol: &TypeSymbol) -> Vec<(Method, Method)> {
        let own = symbol.own_type();
        let methods = self.members(symbol).methods.clone();
        let replaced = methods
            .into_iter()
            .map(|id| Method::of(id, &own))
            .filter_map(|method| Some((self.slot(&self.overridden(&method)?), method)));
        let bases = self.bases(symbol);
        let promised = bases.interfaces.iter().flat_map(|interface| self.interface_methods(interface));
        let implemented = promised.filter_map(|declared| {
            let found = self.implementation(&own, &declared)?;
            Some((declared, if symbol.is_value_type() { found } else { self.slot(&found) }))
        });
        replaced.chain(implemented).collect()
    }
}

impl Parameter {
    pub fn of(written: &syntax::Parameter, ty: Type) -> Self {
        Self {
            name: written.name.kind.clone(),
            ty,
            passing: Passing::of(written.modifiers),
            is_params: written.modifiers.contains(Modifiers::PARAMS),
            is_optional: written.default.is_some() || written.attributes.iter().any(|it| &*it.name.kind == "Optional"),
        }
    }
}

impl Passing {
    pub fn of_type(written: Option<&syntax::Type>) -> Self {
        match written.map(|ty| &ty.kind) {
            Some(TypeKind::Ref(_, true)) => Self::In,
            Some(TypeKind::Ref(_, false)) => Self::Ref,
            _ => Self::Value,
        }
    }
}
