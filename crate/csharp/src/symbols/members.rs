//! A type's fields, methods and properties: those written, and those that the compiler adds to any type.

use super::definitions::*;
use super::types::Type;
use super::world::World;
use crate::refusal::{invalid, limit};
use cutaway_csharp_syntax::tree::{self as syntax, At, Modifiers, Name};
use cutaway_il::{MethodId, Origin, Primitive, TypeKind};
use cutaway_report::prose::code;
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// Indexers are listed under a name that nothing else can have.
pub const INDEXER: &str = "this[]";
const MAX_OVERLOADS: usize = 500;

pub struct Declarer<'a> {
    pub world: &'a World,
    pub owner: &'a TypeSymbol,
    pub members: &'a mut Members,
}

impl World {
    pub fn members<'a>(&self, symbol: &'a TypeSymbol) -> Ref<'a, Members> {
        let declare = || {
            let mut members = Members::default();
            Declarer { world: self, owner: symbol, members: &mut members }.declare_all();
            RefCell::new(members)
        };
        symbol.members.get_or_init(declare).borrow()
    }

    /// Adds members to a generated type.
    pub fn extend_type<T>(&self, symbol: &TypeSymbol, extend: impl FnOnce(&mut Declarer) -> T) -> T {
        let mut members = symbol.members.get_or_init(RefCell::default).borrow_mut();
        extend(&mut Declarer { world: self, owner: symbol, members: &mut members })
    }

    pub fn add_field(&self, symbol: &TypeSymbol, name: At<Name>, modifiers: Modifiers, ty: Type) -> Field {
        Field {
            symbol: self.extend_type(symbol, |declarer| declarer.add_field(name, modifiers, ty, |_| {})),
            owner: symbol.own_type(),
        }
    }

    /// A method's position among its type's, which the names of what is generated for it carry.
    pub fn ordinal(&self, id: MethodId) -> usize {
        let (method, owner) = (self.method(id), self.ty(self.method(id).owner));
        let written = owner.parts.iter().flat_map(|(part, _)| &part.members);
        let symbols = written.map(|member| match member {
            syntax::Member::Field(field) => (field.name.span, 1),
            syntax::Member::Method(function) => (function.name.span, 1),
            syntax::Member::Type(nested) => (nested.name.span, 1),
            syntax::Member::Property(property) => {
                let accessors = || [&property.getter, &property.setter].into_iter().flatten();
                let has_field = accessors().any(|accessor| accessor.body.is_none());
                (property.name.span, 1 + accessors().count() + usize::from(has_field))
            }
        });
        let earlier =
            symbols.filter(|(span, _)| span.start < method.name.span.start && &*method.name.kind != "<Main>$");
        earlier.map(|(_, count)| count).sum::<usize>() + usize::from(owner.primary_constructor().is_some())
    }

    /// What this type itself declares under a name.
    pub fn declared(&self, ty: &Type, name: &str) -> Vec<Member> {
        self.definition(ty).and_then(|symbol| self.members(&symbol).by_name.get(name).cloned()).unwrap_or_default()
    }

    pub fn declared_methods(&self, ty: &Type, name: &str) -> Vec<Method> {
        let method = |member| match member {
            Member::Method(id) => Some(Method::of(id, ty)),
            _ => None,
        };
        self.declared(ty, name).into_iter().filter_map(method).collect()
    }

    pub fn instance_fields(&self, ty: &Type) -> Vec<Field> {
        let Some(symbol) = self.definition(ty) else { return Vec::new() };
        let members = self.members(&symbol);
        members
            .fields
            .iter()
            .filter(|field| !field.is_static())
            .map(|field| Field { symbol: field.clone(), owner: ty.clone() })
            .collect()
    }

    /// The element type of a struct that is marked `[InlineArray]`.
    pub fn inline_element(&self, ty: &Type) -> Option<Type> {
        let Type::Named(id, ..) = ty else { return None };
        self.ty(*id).attribute("InlineArray")?;
        self.instance_fields(ty).first().map(|field| self.field_type(field))
    }

    /// Whether a value may keep an object alive.
    pub fn holds_references(&self, ty: &Type) -> bool {
        let mut pending = vec![ty.clone()];
        // A generic struct can nest without end.
        for _ in 0..100 {
            match pending.pop() {
                None => return false,
                Some(ty) if !self.is_value_type(&ty) || matches!(ty, Type::Parameter(_)) => return true,
                Some(ty) if self.representation(&ty).is_some() => {}
                Some(ty) => pending.extend(self.instance_fields(&ty).iter().map(|field| self.field_type(field))),
            }
        }
        true
    }

    pub fn field_type(&self, field: &Field) -> Type {
        field.symbol.ty.substitute(&self.ty(field.symbol.owner).parameters, field.owner.arguments())
    }
}

impl Member {
    fn modifiers(&self, world: &World) -> Modifiers {
        match self {
            Self::Field(field) => field.modifiers,
            Self::Method(id) => world.method(*id).modifiers,
            Self::Property(property) => property.modifiers,
        }
    }
}

impl Declarer<'_> {
    fn declare_all(&mut self) {
        let owner = self.owner;
        let primary = self.primary_constructor();
        for (part, imports) in &owner.parts {
            let context = self.context(imports);
            for member in &part.members {
                match member {
                    syntax::Member::Field(field) => self.field(field, &context),
                    syntax::Member::Method(function) => _ = self.method(function, &context, None),
                    syntax::Member::Property(property) => self.property(property, &context),
                    syntax::Member::Type(_) => {}
                }
            }
        }
        let main = owner.id.in_snippet().then(|| self.world.snippet.borrow().main.clone()).flatten();
        if let Some((main, imports)) =
            main.filter(|_| &*owner.name.kind == "Program" && owner.namespace.is_empty() && owner.enclosing.is_none())
        {
            self.method(&main, &self.context(&imports), None);
        }
        if owner.is_record {
            self.record_members(primary);
        }
        self.implicit_constructors();
    }

    pub fn context(&self, imports: &Rc<Imports>) -> Context {
        Context { imports: imports.clone(), owner: Some(self.owner.id), type_parameters: Vec::new() }
    }

    /// Declares it, and the fields or properties that come of its parameters.
    fn primary_constructor(&mut self) -> Option<Rc<Signature>> {
        let owner = self.owner;
        let (function, imports) =
            owner.parts.iter().find_map(|(part, imports)| Some((part.primary_constructor.as_ref()?, imports)))?;
        let constructor =
            self.world.declare_method(function, self.context(imports), |method| method.code = Code::Initializers);
        self.list_method(&constructor);
        let signature = self.world.signature(&constructor);
        for (position, (parameter, written)) in signature.parameters.iter().zip(&function.parameters).enumerate() {
            let mut parts = owner.parts.iter().map(|(part, _)| part);
            if owner.writes(&parameter.name) {
                continue;
            }
            if owner.is_record {
                self.positional_property(&written.name, &parameter.ty, position);
            } else if parts.any(|part| part.free_names.contains(&parameter.name))
                && self.inherited(&parameter.name).is_none()
            {
                let name = generated_name(&format!("<{}>P", parameter.name), written.name.span);
                let field = self.add_field(name, Modifiers::PRIVATE, parameter.ty.clone(), |field| {
                    field.initializer = Some(Initializer::Parameter(position))
                });
                self.list(&field.name, Member::Field(field.clone()));
            }
        }
        Some(signature)
    }

    /// The modifiers of a base class's member of this name that this type can see.
    pub fn inherited(&self, name: &str) -> Option<Modifiers> {
        let own = self.owner.own_type();
        let members = self.world.lineage(&own).skip(1).flat_map(|base| self.world.declared(&base, name));
        members
            .map(|member| member.modifiers(self.world))
            .find(|modifiers| modifiers.intersects(Modifiers::ACCESS - Modifiers::PRIVATE))
    }

    fn field(&mut self, written: &syntax::Field, context: &Context) {
        let ty = written.ty.as_ref().map_or_else(|| self.owner.own_type(), |ty| self.world.declared_type(ty, context));
        let mut modifiers = self.with_default_access(written.modifiers);
        if let Some(At { kind: syntax::TypeKind::Ref(..), .. }) = written.ty {
            modifiers |= Modifiers::REF;
        }
        let previous = || match self.members.by_name.get(self.members.printed.last()?)?.first()? {
            Member::Field(field) => Some(field.clone()),
            _ => None,
        };
        let initializer = match &written.value {
            Some(value) => Some(Initializer::Written(value.clone(), context.imports.clone())),
            None => written.ty.is_none().then(|| Initializer::After(previous())),
        };
        let field = self.add_field(written.name.clone(), modifiers, ty, |field| {
            (field.initializer, field.attributes) = (initializer, written.attributes.clone());
        });
        if modifiers.contains(Modifiers::PUBLIC) && (!field.is_static() || written.ty.is_none()) {
            self.members.printed.push(written.name.kind.clone());
        }
        self.list(&written.name, Member::Field(field));
    }

    pub fn add_field(
        &mut self,
        name: At<Name>,
        modifiers: Modifiers,
        ty: Type,
        adjust: impl FnOnce(&mut FieldSymbol),
    ) -> Rc<FieldSymbol> {
        let index = self.members.fields.len() as u16;
        let mut field = FieldSymbol {
            owner: self.owner.id,
            name,
            modifiers,
            ty,
            index,
            initializer: None,
            attributes: Vec::new(),
            constant: RefCell::default(),
        };
        adjust(&mut field);
        let field = Rc::new(field);
        if !modifiers.contains(Modifiers::CONST) {
            self.members.fields.push(field.clone());
        }
        field
    }

    fn method(
        &mut self,
        function: &Rc<syntax::Function>,
        context: &Context,
        backing: Option<Rc<FieldSymbol>>,
    ) -> MethodId {
        let mut modifiers = self.with_default_access(function.modifiers);
        let code = match function.body {
            Some(_) => Code::Written,
            None if backing.is_some() => {
                if function.returns.is_some() {
                    Code::Getter
                } else {
                    Code::Setter
                }
            }
            None if modifiers.contains(Modifiers::EXTERN) || self.owner.kind == TypeKind::Delegate => Code::Runtime,
            None if modifiers.contains(Modifiers::ABSTRACT) || self.owner.kind == TypeKind::Interface => Code::Abstract,
            None => Code::Written,
        };
        if self.owner.kind == TypeKind::Interface
            && !modifiers.intersects(Modifiers::STATIC | Modifiers::SEALED | Modifiers::PRIVATE)
        {
            modifiers |= if code == Code::Abstract { Modifiers::ABSTRACT } else { Modifiers::VIRTUAL };
        }
        if code == Code::Getter && self.owner.is_value_type() {
            modifiers |= Modifiers::READONLY;
        }
        let method = self.world.declare_method(function, context.clone(), |method| {
            (method.modifiers, method.code, method.backing) = (modifiers, code, backing)
        });
        self.list_method(&method);
        method.id
    }

    fn property(&mut self, written: &syntax::Property, context: &Context) {
        let modifiers = self.with_default_access(written.modifiers);
        let backing = written.has_backing_field.then(|| {
            let ty = self.world.declared_type(&written.ty, context);
            let is_settable = written.setter.as_ref().is_some_and(|setter| !setter.modifiers.contains(Modifiers::INIT));
            let is_frozen = (self.owner.modifiers | modifiers).contains(Modifiers::READONLY)
                && !modifiers.contains(Modifiers::STATIC);
            let is_readonly =
                !is_settable && (is_frozen || written.getter.as_ref().is_none_or(|getter| getter.body.is_none()));
            let initializer = written.value.clone().map(|value| Initializer::Written(value, context.imports.clone()));
            if modifiers.contains(Modifiers::EVENT) {
                return self.add_field(
                    written.name.clone(),
                    (modifiers & Modifiers::STATIC) | Modifiers::PRIVATE,
                    ty,
                    |field| field.initializer = initializer,
                );
            }
            let modifiers =
                (modifiers & Modifiers::STATIC) | if is_readonly { Modifiers::READONLY } else { Modifiers::empty() };
            self.backing_field(&written.name, modifiers, ty, initializer)
        });
        let [getter, setter] = [&written.getter, &written.setter]
            .map(|accessor| Some(self.method(accessor.as_ref()?, context, backing.clone())));
        if getter.or(setter).is_some_and(|accessor| !self.world.method(accessor).is_explicit()) {
            let name =
                if written.is_indexer { generated_name(INDEXER, written.name.span) } else { written.name.clone() };
            self.add_property(&name, PropertySymbol { name: name.kind.clone(), modifiers, getter, setter, backing });
        }
    }

    pub fn backing_field(
        &mut self,
        property: &At<Name>,
        modifiers: Modifiers,
        ty: Type,
        initializer: Option<Initializer>,
    ) -> Rc<FieldSymbol> {
        let name = generated_name(&format!("<{}>k__BackingField", property.kind), property.span);
        self.add_field(name, modifiers | Modifiers::PRIVATE, ty, |field| field.initializer = initializer)
    }

    pub fn add_property(&mut self, name: &At<Name>, property: PropertySymbol) {
        let is_printed = property.modifiers.contains(Modifiers::PUBLIC)
            && !property.modifiers.intersects(Modifiers::STATIC | Modifiers::OVERRIDE | Modifiers::EVENT);
        if is_printed && property.getter.is_some() && &*name.kind != INDEXER {
            self.members.printed.push(name.kind.clone());
        }
        self.list(name, Member::Property(property.into()));
    }

    fn implicit_constructors(&mut self) {
        let owner = self.owner;
        let nothing = || Signature::new(&[], Type::Void);
        if owner.kind == TypeKind::Delegate {
            let parameters = [("target", Type::OBJECT), ("method", Type::Primitive(Primitive::NInt))];
            self.generate(".ctor", Modifiers::PUBLIC, Code::Runtime, Signature::new(&parameters, Type::Void));
        }
        let is_copy = |function: &syntax::Function| owner.is_record && self.world.is_copy_constructor(function, owner);
        let has_constructor = owner.parts.iter().flat_map(|(part, _)| &part.members).any(|member| match member {
            syntax::Member::Method(function) => &*function.name.kind == ".ctor" && !is_copy(function),
            _ => false,
        });
        if owner.kind == TypeKind::Class
            && !owner.modifiers.contains(Modifiers::STATIC)
            && !has_constructor
            && owner.primary_constructor().is_none()
        {
            self.generate(".ctor", Modifiers::PUBLIC, Code::Initializers, nothing());
        }
        if !owner.writes(".cctor")
            && self.members.fields.iter().any(|field| field.is_static() && field.initializer.is_some())
        {
            self.generate(".cctor", Modifiers::STATIC, Code::Initializers, nothing());
        }
    }

    pub fn generate(&mut self, name: &str, modifiers: Modifiers, code: Code, signature: Signature) -> Rc<MethodSymbol> {
        self.generate_with(name, signature, |method| (method.modifiers, method.code) = (modifiers, code))
    }

    pub fn generate_with(
        &mut self,
        name: &str,
        signature: Signature,
        adjust: impl FnOnce(&mut MethodSymbol),
    ) -> Rc<MethodSymbol> {
        let method = self.world.add_method(self.owner.id, generated_name(name, self.owner.name.span), |method| {
            (method.origin, method.signature) = (Origin::Generated, Rc::new(signature).into());
            adjust(method);
        });
        self.list_method(&method);
        method
    }

    fn list_method(&mut self, method: &MethodSymbol) {
        self.members.methods.push(method.id);
        if method.is_explicit() || method.implements.get().is_some() {
            self.members.implementing.push(method.id);
        }
        if !method.is_explicit() {
            self.list(&method.name, Member::Method(method.id));
        }
    }

    fn list(&mut self, name: &At<Name>, member: Member) {
        if !matches!(member, Member::Method(_)) && member.modifiers(self.world).contains(Modifiers::REQUIRED) {
            self.members.required.push(name.kind.clone());
        }
        let namesakes = self.members.by_name.entry(name.kind.clone()).or_default();
        let may_overload = |member: &Member| matches!(member, Member::Method(_)) || &*name.kind == INDEXER;
        if namesakes.first().is_some_and(|first| !may_overload(first) || !may_overload(&member)) {
            self.world.note_fault(invalid(
                format!("`{}` already has a member named {}.", self.owner.name.kind, code(&name.kind)),
                name.span,
            ));
        }
        if namesakes.len() == MAX_OVERLOADS {
            self.world
                .note_fault(limit(format!("{} has more than {MAX_OVERLOADS} overloads.", code(&name.kind)), name.span));
        }
        namesakes.push(member);
    }

    fn with_default_access(&self, modifiers: Modifiers) -> Modifiers {
        match modifiers.intersects(Modifiers::ACCESS) {
            true => modifiers,
            false if self.owner.kind == TypeKind::Interface => modifiers | Modifiers::PUBLIC,
            false => modifiers | Modifiers::PRIVATE,
        }
    }
}
