//! Simple names and member access.

use super::Binder;
use super::operand::{Form, Group, Meaning, Operand, Property, Receiver};
use super::scope::Entry;
use crate::refusal::Result;
use crate::symbols::{Code, Field, Member, Method, Named, Passing, PropertySymbol, Type};
use crate::tree::{Dispatch, Kind, Node, Prelude};
use cutaway_csharp_syntax::tree::{self as syntax, At, ExprKind, Modifiers, Name};
use cutaway_il::{MethodId, Refusal, TypeId, TypeKind};
use cutaway_report::{Status, prose::code};
use std::rc::Rc;

/// Members with the types that declare them.
pub type Found = Vec<(Member, Type)>;

impl Binder<'_> {
    pub(super) fn simple_name(&mut self, name: &At<Name>, type_arguments: &[Type], is_called: bool) -> Result<Meaning> {
        let world = self.world;
        let group = |methods, receiver| group_of(name, methods, type_arguments, receiver);
        match self.scope.find(&name.kind) {
            Some(Entry::Function(id)) => {
                return Ok(group(vec![Method::of(id, &self.owner.own_type())], Receiver::Implicit));
            }
            Some(Entry::Variable(id)) if type_arguments.is_empty() => {
                self.require_present(&self.locals[id].ty)?;
                return Ok(self.locals.node(id).into());
            }
            Some(Entry::Constant(value)) => return Ok(Node { span: name.span, ..value }.into()),
            _ => {}
        }
        let own_type = self.owner.own_type();
        let backing = self.member.as_ref().and_then(|member| member.backing.clone()).filter(|_| &*name.kind == "field");
        if let Some(field) = backing {
            return self.access(vec![(Member::Field(field), own_type)], name, &[], Receiver::Implicit);
        }
        for holder in world.enclosing_types(Some(self.owner.id)).map(|symbol| symbol.own_type()) {
            let mut found = self.lookup(&holder, &name.kind, type_arguments.len(), is_called);
            if found.is_empty() && holder == own_type && self.owner.primary_constructor().is_some() {
                found = self.lookup(&holder, &format!("<{}>P", name.kind), 0, false);
            }
            if !found.is_empty() {
                let receiver = if holder == own_type { Receiver::Implicit } else { Receiver::Type(holder) };
                return self.access(found, name, type_arguments, receiver);
            }
        }
        let imported = self.context.imports.levels().flat_map(|level| world.static_imports(level));
        let found: Found =
            imported.flat_map(|ty| self.lookup(&ty, &name.kind, type_arguments.len(), is_called)).collect();
        match world.find_name(&name.kind, type_arguments, &self.context)? {
            Some(named) if !is_called || found.is_empty() => self.named(named),
            _ if let Some((_, holder)) = found.first().cloned() => {
                self.access(found, name, type_arguments, Receiver::Type(holder))
            }
            _ => Err(self
                .inaccessible(&own_type, &name.kind)
                .unwrap_or_else(|| world.unknown_name(&name.kind, type_arguments.len(), &self.context, name.span))),
        }
    }

    pub(super) fn named(&self, named: Named) -> Result<Meaning> {
        match named {
            Named::Type(ty) => self.require_present(&ty).map(|()| Meaning::Type(ty)),
            Named::Namespace(name) => Ok(Meaning::Namespace(name)),
        }
    }

    pub(super) fn member_access(
        &mut self,
        left: &syntax::Expr,
        name: &At<Name>,
        type_arguments: &[Type],
        is_called: bool,
    ) -> Result<Meaning> {
        let receiver = match self.meaning(left, false) {
            _ if matches!(left.kind, ExprKind::Base) => self.base_receiver()?,
            Ok(Meaning::Namespace(namespace)) => {
                return self.named(self.world.in_namespace(
                    &namespace,
                    &name.kind,
                    type_arguments,
                    &self.context,
                    self.span,
                )?);
            }
            Ok(Meaning::Type(ty)) => Receiver::Type(ty),
            Ok(meaning) => {
                let operand = self.at(left.span, |this| this.read(meaning))?;
                let node = self.natural(operand)?.at(left.span);
                if self.type_named_like(left).as_ref() == Some(&node.ty) {
                    Receiver::ValueOrType(node)
                } else {
                    Receiver::Value(node)
                }
            }
            // In static code, `Color.Red` is about the type even if an instance member is named `Color`.
            Err(fault) => {
                Receiver::Type(self.type_named_like(left).ok_or_else(|| self.lacking_type(left).unwrap_or(fault))?)
            }
        };
        self.at(name.span, |this| this.member_of(receiver, name, type_arguments, is_called))
    }

    fn type_named_like(&self, left: &syntax::Expr) -> Option<Type> {
        let ExprKind::Name(name, _) = &left.kind else { return None };
        match name.starts_with(char::is_uppercase).then(|| self.world.find_name(name, &[], &self.context))? {
            Ok(Some(Named::Type(ty))) if !matches!(ty, Type::Missing(_)) => Some(ty),
            _ => None,
        }
    }

    /// The refusal for a name that may be that of a real type, which we lack.
    fn lacking_type(&self, left: &syntax::Expr) -> Option<Box<Refusal>> {
        let ExprKind::Name(name, _) = &left.kind else { return None };
        Some(self.world.unknown_name(name, 0, &self.context, left.span)).filter(|it| it.status == Status::Unsupported)
    }

    pub(super) fn this_node(&self) -> Result<Node> {
        self.this.map_or_else(|| self.invalid("There is no `this` here."), |this| Ok(self.locals.node(this)))
    }

    pub(super) fn base_receiver(&self) -> Result<Receiver> {
        let this = self.this_node()?;
        let base = self.world.base(&this.ty).unwrap_or(Type::OBJECT);
        if let Some(missing) = &self.world.bases(&self.owner).missing {
            return self.unsupported(missing);
        }
        Ok(Receiver::Base(if self.owner.is_value_type() { this.wrap(Kind::Box, base) } else { this.retype(&base) }))
    }

    pub(super) fn member_of(
        &mut self,
        receiver: Receiver,
        name: &At<Name>,
        type_arguments: &[Type],
        is_called: bool,
    ) -> Result<Meaning> {
        let (world, ty) = (self.world, self.receiver_type(&receiver));
        let position = (0..ty.arguments().len()).find(|&position| ty.tuple_name(position) == Some(&name.kind));
        let written = position.map_or_else(|| name.kind.clone(), |position| format!("Item{}", position + 1).into());
        if let (Receiver::Value(array @ Node { ty: Type::Array(_, 1), .. }), "Length") = (&receiver, &*written) {
            return Ok(array.clone().wrap(Kind::Length, Type::INT).into());
        }
        let found = self.lookup(&ty, &written, type_arguments.len(), is_called);
        if !found.is_empty() {
            return self.access(found, name, type_arguments, receiver);
        }
        if let Some(nested) =
            world.nested_type(&ty, &name.kind, type_arguments).filter(|_| !matches!(receiver, Receiver::Value(_)))
        {
            return Ok(Meaning::Type(nested));
        }
        let is_on_type = matches!(receiver, Receiver::Type(_));
        let mut extensions = self.extension_methods(&name.kind).concat();
        extensions.retain(|it| world.method(it.id).modifiers.contains(Modifiers::STATIC_EXTENSION) == is_on_type);
        let receiver =
            if is_on_type && !extensions.is_empty() { Receiver::Value(Node::default_of(world, &ty)) } else { receiver };
        let is_getter = |method: &Method| world.method(method.id).modifiers.contains(Modifiers::EXTENSION_GETTER);
        if extensions.iter().any(is_getter) {
            return self
                .invoke_group(
                    Group { name: name.clone(), methods: Vec::new(), type_arguments: Vec::new(), receiver },
                    Vec::new(),
                )
                .map(Into::into);
        }
        if !extensions.is_empty() {
            return Ok(group_of(name, Vec::new(), type_arguments, receiver));
        }
        if is_called
            && !world.may_have_member(&ty, &name.kind)
            && self.is_missing_extension(&name.kind)
            && !matches!(receiver, Receiver::Type(_))
        {
            return self.unsupported(&format!("The extension method {}", code(&name.kind)));
        }
        if is_called && !self.lookup(&ty, &written, 0, false).is_empty() {
            return self.invalid(format!("{} is not a method, so it cannot be called like this.", code(&name.kind)));
        }
        Err(self.inaccessible(&ty, &name.kind).unwrap_or_else(|| world.unknown_member(&ty, &name.kind, name.span)))
    }

    pub(super) fn receiver_type(&self, receiver: &Receiver) -> Type {
        match receiver {
            Receiver::Implicit => self.owner.own_type(),
            Receiver::Type(ty) => ty.clone(),
            Receiver::Value(node) | Receiver::ValueOrType(node) | Receiver::Base(node) => node.ty.clone(),
        }
    }

    fn inaccessible(&self, ty: &Type, name: &str) -> Option<Box<cutaway_il::Refusal>> {
        let hides = |holder: &Type| {
            self.world.definition(holder).is_some_and(|symbol| symbol.id.in_snippet())
                && !self.world.declared(holder, name).is_empty()
        };
        let holder = self.world.member_holders(ty).into_iter().find(hides)?;
        self.invalid::<()>(format!("`{}.{name}` is not accessible here.", self.world.display(&holder))).err()
    }

    pub(super) fn is_accessible(&self, modifiers: Modifiers, owner: TypeId) -> bool {
        let world = self.world;
        let derives = |inner: &Type| {
            world.lineage(inner).any(|base| world.definition(&base).is_some_and(|base| base.id == owner))
        };
        let mut around = world.enclosing_types(Some(self.owner.id));
        modifiers.contains(Modifiers::PUBLIC)
            || self.is_trusted
            || (modifiers.contains(Modifiers::INTERNAL) && owner.in_snippet() == self.owner.id.in_snippet())
            || around.any(|inner| {
                inner.id == owner || (modifiers.contains(Modifiers::PROTECTED) && derives(&inner.own_type()))
            })
    }

    /// The accessible members of a name: one field or property, or the methods or indexers that nothing overrides.
    pub(super) fn lookup(&self, ty: &Type, name: &str, arity: usize, is_called: bool) -> Found {
        let (world, mut found) = (self.world, Found::new());
        let as_method = |member: &Member, holder: &Type| match member {
            Member::Method(id) => Some(Method::of(*id, holder)),
            Member::Property(indexer) if name == crate::symbols::INDEXER => {
                Some(Method::of(indexer.getter.or(indexer.setter)?, holder))
            }
            _ => None,
        };
        for holder in world.member_holders(ty) {
            let (Some(owner), derived) = (world.definition(&holder), found.len()) else { continue };
            for member in world.declared(&holder, name) {
                let (modifiers, fits) = match &member {
                    Member::Method(id) => {
                        let method = world.method(*id);
                        let is_named = !method.modifiers.contains(Modifiers::ACCESSOR) || self.is_trusted;
                        (method.modifiers, is_named && (arity == 0 || method.type_parameters.len() == arity))
                    }
                    Member::Field(field) => (
                        field.modifiers,
                        arity == 0
                            && (!is_called
                                || !matches!(world.kind(&field.ty), Some(kind) if kind != TypeKind::Delegate)),
                    ),
                    Member::Property(property) => {
                        let ty =
                            || property.getter.map(|getter| world.signature(&world.method(getter)).returns.clone());
                        (
                            property.modifiers,
                            arity == 0
                                && (!is_called
                                    || ty().is_some_and(|ty| {
                                        world.kind(&ty).is_none_or(|kind| kind == TypeKind::Delegate)
                                    })),
                        )
                    }
                };
                if !fits || !self.is_accessible(modifiers, owner.id) {
                    continue;
                }
                let Some(method) = as_method(&member, &holder) else {
                    return if found.is_empty() { vec![(member, holder)] } else { found };
                };
                let hides = |(other, holder): &(Member, Type)| {
                    as_method(other, holder).is_some_and(|other| world.have_same_parameters(&other, &method))
                };
                if !found[..derived].iter().any(hides) {
                    found.push((member, holder.clone()));
                }
            }
        }
        found
    }

    fn access(
        &mut self,
        found: Found,
        name: &At<Name>,
        type_arguments: &[Type],
        receiver: Receiver,
    ) -> Result<Meaning> {
        match found[0].clone() {
            (Member::Method(_), _) => {
                let method = |(member, holder)| {
                    if let Member::Method(id) = member { Some(Method::of(id, &holder)) } else { None }
                };
                Ok(group_of(name, found.into_iter().filter_map(method).collect(), type_arguments, receiver))
            }
            (Member::Field(symbol), owner) => {
                let (receiver, _) = self.receiver_for(receiver, symbol.is_static(), &name.kind)?;
                let field = Field { symbol, owner };
                let ty = self.world.field_type(&field);
                self.require_present(&ty)?;
                if !field.symbol.modifiers.contains(Modifiers::CONST) {
                    return Ok(Node::field(self.world, receiver, field).into());
                }
                // Within an enum, its members are plain numbers.
                let underlying = self.world.enum_underlying(&ty).filter(|_| self.owner.kind == TypeKind::Enum);
                Ok(Node::constant(self.constant_field(&field.symbol)?, underlying.map_or(ty, Type::Primitive)).into())
            }
            (Member::Property(symbol), owner) => {
                let (receiver, dispatch) =
                    self.receiver_for(receiver, symbol.modifiers.contains(Modifiers::STATIC), &name.kind)?;
                self.property(symbol, &owner, Vec::from_iter(receiver), dispatch, Prelude::default())
            }
        }
    }

    pub(super) fn property(
        &mut self,
        symbol: Rc<PropertySymbol>,
        owner: &Type,
        operands: Vec<Node>,
        dispatch: Dispatch,
        prelude: Prelude,
    ) -> Result<Meaning> {
        let world = self.world;
        // An override may replace one accessor and inherit the other.
        let accessor = |pick: fn(&PropertySymbol) -> Option<MethodId>| {
            let inherited = |holder: Type| {
                world.declared(&holder, &symbol.name).iter().find_map(|member| {
                    if let Member::Property(it) = member { Some(Method::of(pick(it)?, &holder)) } else { None }
                })
            };
            pick(&symbol).map(|id| Method::of(id, owner)).or_else(|| {
                world.lineage(owner).filter(|_| symbol.modifiers.contains(Modifiers::OVERRIDE)).find_map(inherited)
            })
        };
        let (getter, setter) = (accessor(|it| it.getter), accessor(|it| it.setter));
        let Some(signature) = getter.as_ref().or(setter.as_ref()).map(|method| world.signature_of(method)) else {
            return self.invalid("A property needs an accessor.");
        };
        let ty = signature
            .parameters
            .last()
            .filter(|_| signature.returns == Type::Void)
            .map_or(&signature.returns, |value| &value.ty)
            .clone();
        self.require_present(&ty)?;
        let property = Box::new(Property { symbol, getter, setter, prelude, operands, dispatch, ty });
        if signature.returns_by == Passing::Value {
            Ok(Meaning::Property(property))
        } else {
            self.read_property(*property).map(Into::into)
        }
    }

    pub(super) fn receiver_for(
        &self,
        receiver: Receiver,
        is_static: bool,
        name: &str,
    ) -> Result<(Option<Node>, Dispatch)> {
        Ok(match (receiver, is_static) {
            (Receiver::Type(ty @ Type::Parameter(_)), true) => (None, Dispatch::Constrained(ty)),
            (Receiver::Value(_), true) => {
                return self.invalid(format!("{} is static. Name its type instead of an instance.", code(name)));
            }
            (_, true) => (None, Dispatch::Virtual),
            (Receiver::Implicit, false) if self.this.is_some() => (Some(self.this_node()?), Dispatch::Virtual),
            (Receiver::Implicit | Receiver::Type(_), false) => {
                return self.invalid(format!("{} is not static, so it needs an instance.", code(name)));
            }
            (Receiver::Value(node) | Receiver::ValueOrType(node), false) => (Some(node), Dispatch::Virtual),
            (Receiver::Base(node), false) => (Some(node), Dispatch::Direct),
        })
    }

    pub(super) fn read_property(&mut self, property: Property) -> Result<Node> {
        if property.symbol.modifiers.contains(Modifiers::EVENT) {
            return self.event_field(property);
        }
        let Property { symbol, getter, prelude, operands, dispatch, .. } = property;
        let Some(getter) = getter.filter(|getter| self.may_call(getter)) else {
            return self.invalid(format!("{} cannot be read here.", code(&symbol.name)));
        };
        Ok(prelude.then(self.call_node(getter, operands, dispatch)?))
    }

    /// Within its own type, an event without written accessors stands for its field.
    pub(super) fn event_field(&self, mut event: Property) -> Result<Node> {
        match event
            .symbol
            .backing
            .clone()
            .zip(event.getter)
            .filter(|(field, _)| self.is_accessible(field.modifiers, field.owner))
        {
            Some((symbol, add)) => {
                Ok(Node::field(self.world, event.operands.pop(), Field { symbol, owner: add.owner }))
            }
            None => self.invalid(format!("Here, the event {} can only take `+=` and `-=`.", code(&event.symbol.name))),
        }
    }

    pub(super) fn may_call(&self, method: &Method) -> bool {
        let symbol = self.world.method(method.id);
        symbol.code == Code::Extracted || self.is_accessible(symbol.modifiers, symbol.owner)
    }

    pub(super) fn read(&mut self, meaning: Meaning) -> Result<Operand> {
        match meaning {
            Meaning::Operand(operand) => Ok(*operand),
            Meaning::Property(property) => Ok(self.read_property(*property)?.at(self.span).into()),
            Meaning::Type(ty) => self.invalid(format!("{} is a type, and a value is needed here.", self.show(&ty))),
            Meaning::Namespace(name) => {
                self.invalid(format!("{} is a namespace, and a value is needed here.", code(&name)))
            }
        }
    }
}

fn group_of(name: &At<Name>, methods: Vec<Method>, type_arguments: &[Type], receiver: Receiver) -> Meaning {
    let group = Group { name: name.clone(), methods, type_arguments: type_arguments.to_vec(), receiver };
    Meaning::Operand(Operand::untyped(Form::Group(group.into()), name.span).into())
}
