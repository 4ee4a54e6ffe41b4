//! Base classes, interfaces and constraints, and what kind of type each type is.

use super::definitions::*;
use super::types::Type;
use super::world::World;
use crate::refusal::{Result, invalid, limit};
use cutaway_csharp_syntax::tree::{self as syntax, Modifiers};
use cutaway_il::{Primitive, TypeKind};
use std::rc::Rc;

const ARRAY_INTERFACES: [&str; 5] = [
    "System.Collections.Generic.IList",
    "System.Collections.Generic.ICollection",
    "System.Collections.Generic.IEnumerable",
    "System.Collections.Generic.IReadOnlyList",
    "System.Collections.Generic.IReadOnlyCollection",
];
const MAX_ANCESTORS: usize = 100;

impl World {
    /// While a type's own list of bases is being resolved, it has none.
    pub fn bases(&self, symbol: &TypeSymbol) -> Rc<Bases> {
        if symbol.is_finding_bases.get() {
            return Rc::default();
        }
        let find = || {
            symbol.is_finding_bases.set(true);
            let bases = self.find_bases(symbol);
            symbol.is_finding_bases.set(false);
            Rc::new(bases)
        };
        symbol.bases.get_or_init(find).clone()
    }

    fn find_bases(&self, symbol: &TypeSymbol) -> Bases {
        let class = match symbol.kind {
            TypeKind::Class => (symbol.primitive != Some(Primitive::Object)).then_some(Type::OBJECT),
            TypeKind::Struct => self.library_type("System.ValueType", &[]),
            TypeKind::Enum => self.library_type("System.Enum", &[]),
            TypeKind::Delegate => self.library_type("System.MulticastDelegate", &[]),
            TypeKind::Interface => None,
        };
        let mut bases =
            Bases { class, underlying: (symbol.kind == TypeKind::Enum).then_some(Primitive::I32), ..Bases::default() };
        for (part, imports) in &symbol.parts {
            let context = Context { imports: imports.clone(), owner: Some(symbol.id), type_parameters: Vec::new() };
            for (position, written) in part.bases.iter().enumerate() {
                if let Err(fault) =
                    self.depending(written.span, || self.add_base(symbol, written, position == 0, &context, &mut bases))
                {
                    self.note_fault(fault);
                }
            }
        }
        let equatable =
            symbol.is_record.then(|| self.library_type("System.IEquatable", &[symbol.own_type()])).flatten();
        bases.interfaces.extend(equatable.filter(|equatable| !bases.interfaces.contains(equatable)));
        bases
    }

    fn add_base(
        &self,
        symbol: &TypeSymbol,
        written: &syntax::Type,
        is_first: bool,
        context: &Context,
        bases: &mut Bases,
    ) -> Result<()> {
        let base = self.declared_type(written, context);
        let refuse = |why: &str| {
            Err(invalid(
                format!("`{}` cannot derive from `{}`{why}.", symbol.name.kind, self.display(&base)),
                written.span,
            ))
        };
        if let Type::Missing(name) = &base {
            bases.missing = Some(name.clone());
            return Ok(());
        }
        let Some(definition) = self.definition(&base).filter(|_| !matches!(base, Type::Array(..))) else {
            return refuse("");
        };
        if definition.is_finding_bases.get() {
            return refuse(", which depends on it");
        }
        bases.missing =
            bases.missing.take().or(self.bases(&definition).missing.clone().filter(|_| definition.id.in_snippet()));
        let inherited = self.interfaces(&base);
        if inherited.len() + self.lineage(&base).count() > MAX_ANCESTORS
            || inherited.iter().chain(&self.base(&base)).any(Type::is_huge)
        {
            return Err(limit(
                format!("A type has more than {MAX_ANCESTORS} ancestors, or one that is too complex."),
                written.span,
            ));
        }
        match (symbol.kind, definition.kind) {
            (TypeKind::Enum, _) if base.numeric().is_some_and(|number| !number.is_float()) => {
                bases.underlying = base.numeric()
            }
            (TypeKind::Enum, _) => return refuse(""),
            (_, TypeKind::Interface) => extend_distinct(&mut bases.interfaces, [base].into_iter().chain(inherited)),
            (TypeKind::Class, _) if definition.is_sealed() => return refuse(", which is sealed"),
            (TypeKind::Class, _) if symbol.is_record != definition.is_record && base != Type::OBJECT => {
                return refuse(": only one is a record");
            }
            (TypeKind::Class, _) if !is_first => {
                return refuse(": a base class comes first, and there is only one");
            }
            (TypeKind::Class, _) => bases.class = Some(base),
            _ => return refuse(""),
        }
        Ok(())
    }

    pub fn base(&self, ty: &Type) -> Option<Type> {
        match ty {
            Type::Array(..) => self.library_type("System.Array", &[]),
            Type::Parameter(_) => {
                let class = self
                    .constraints(ty)
                    .into_iter()
                    .find(|bound| !self.is_interface(bound) && !matches!(bound, Type::Parameter(_)));
                Some(class.unwrap_or(Type::OBJECT))
            }
            _ => {
                let symbol = self.definition(ty)?;
                Some(self.bases(&symbol).class.as_ref()?.substitute(&symbol.parameters, ty.arguments()))
            }
        }
    }

    /// A type, then its base classes.
    pub fn lineage(&self, ty: &Type) -> impl Iterator<Item = Type> {
        std::iter::successors(Some(ty.clone()), |ty| self.base(ty))
    }

    /// Every interface that a type has, inherited ones too, itself apart.
    pub fn interfaces(&self, ty: &Type) -> Vec<Type> {
        let mut all = Vec::new();
        for holder in self.lineage(ty) {
            match &holder {
                Type::Array(element, 1) => all.extend(
                    ARRAY_INTERFACES.iter().filter_map(|name| self.library_type(name, std::slice::from_ref(element))),
                ),
                Type::Parameter(_) => {
                    for bound in self.constraints(&holder).into_iter().filter(|bound| self.is_interface(bound)) {
                        let inherited = self.interfaces(&bound);
                        extend_distinct(&mut all, [bound].into_iter().chain(inherited));
                    }
                }
                _ => {
                    let Some(symbol) = self.definition(&holder) else { continue };
                    extend_distinct(
                        &mut all,
                        self.bases(&symbol)
                            .interfaces
                            .iter()
                            .map(|own| own.substitute(&symbol.parameters, holder.arguments())),
                    );
                }
            }
        }
        all
    }

    /// A type, its base classes and its interfaces.
    pub fn supertypes(&self, ty: &Type) -> Vec<Type> {
        self.lineage(ty).chain(self.interfaces(ty)).collect()
    }

    /// The types whose members a value of this type offers, the most derived first.
    pub fn member_holders(&self, ty: &Type) -> Vec<Type> {
        match ty {
            Type::Parameter(_) => {
                let classes = self.lineage(ty).skip(1).filter(|class| *class != Type::OBJECT);
                classes.chain(self.interfaces(ty)).chain([Type::OBJECT]).collect()
            }
            _ if self.is_interface(ty) => self.supertypes(ty).into_iter().chain([Type::OBJECT]).collect(),
            _ => self.lineage(ty).skip(usize::from(matches!(ty, Type::Array(..)))).collect(),
        }
    }

    /// The types that a type parameter is bound by, directly or through other parameters.
    pub fn constraints(&self, ty: &Type) -> Vec<Type> {
        let (mut all, mut next) = (vec![ty.clone()], 0);
        while let Some(bound) = all.get(next) {
            next += 1;
            let Type::Parameter(id) = bound else { continue };
            let parameter = self.parameter(*id);
            if let (None, Some(context)) = (parameter.constraints.get(), parameter.context.get()) {
                let resolved =
                    parameter.syntax.constraints.iter().map(|written| self.declared_type(written, context)).collect();
                parameter.constraints.get_or_init(|| resolved);
            }
            let inherited = self.inherited_parameter(bound).map(|(original, method)| {
                let (own, symbol) = (self.constraints(&original), self.method(method.id));
                let parameters = [&self.ty(symbol.owner).parameters[..], &symbol.type_parameters].concat();
                Vec::from_iter(own.iter().map(|bound| {
                    bound.substitute(&parameters, &[method.owner.arguments(), &method.arguments].concat())
                }))
            });
            extend_distinct(
                &mut all,
                parameter.constraints.get().into_iter().flatten().cloned().chain(inherited.unwrap_or_default()),
            );
        }
        all.split_off(1)
    }

    /// A type parameter's variance and its `class`, `struct` and `new()` constraints.
    pub fn parameter_modifiers(&self, ty: &Type) -> Modifiers {
        match ty {
            _ if let Some((original, _)) = self.inherited_parameter(ty) => self.parameter_modifiers(&original),
            Type::Parameter(id) => self.parameter(*id).syntax.modifiers,
            _ => Modifiers::empty(),
        }
    }

    pub fn kind(&self, ty: &Type) -> Option<TypeKind> {
        match ty {
            Type::Primitive(primitive) => {
                Some(if primitive.is_reference() { TypeKind::Class } else { TypeKind::Struct })
            }
            Type::Array(..) => Some(TypeKind::Class),
            Type::Named(id, ..) => Some(self.ty(*id).kind),
            _ => None,
        }
    }

    pub fn is_interface(&self, ty: &Type) -> bool {
        self.kind(ty) == Some(TypeKind::Interface)
    }

    pub fn is_delegate(&self, ty: &Type) -> bool {
        self.kind(ty) == Some(TypeKind::Delegate)
    }

    /// An unconstrained type parameter is neither this nor a reference type.
    pub fn is_value_type(&self, ty: &Type) -> bool {
        matches!(self.kind(ty), Some(TypeKind::Struct | TypeKind::Enum))
            || self.parameter_modifiers(ty).contains(Modifiers::STRUCT)
    }

    pub fn is_reference_type(&self, ty: &Type) -> bool {
        match ty {
            Type::Parameter(_) => {
                let is_class =
                    |bound: &Type| self.kind(bound) == Some(TypeKind::Class) && !self.is(bound, "System.Enum");
                self.parameter_modifiers(ty).contains(Modifiers::CLASS) || self.constraints(ty).iter().any(is_class)
            }
            _ => matches!(self.kind(ty), Some(TypeKind::Class | TypeKind::Interface | TypeKind::Delegate)),
        }
    }

    pub fn has_modifier(&self, ty: &Type, modifier: Modifiers) -> bool {
        matches!(ty, Type::Named(id, ..) if self.ty(*id).modifiers.contains(modifier))
    }

    pub fn is_ref_struct(&self, ty: &Type) -> bool {
        self.has_modifier(ty, Modifiers::REF)
    }

    /// Whether this is the library's type of that metadata name, with any arguments.
    pub fn is(&self, ty: &Type, library_name: &str) -> bool {
        matches!(ty, Type::Named(id, ..) if self.ty(*id).library_name == library_name)
    }

    /// The only type argument, if this is the library's type of that name.
    pub fn argument_of<'t>(&self, ty: &'t Type, library_name: &str) -> Option<&'t Type> {
        ty.arguments().first().filter(|_| self.is(ty, library_name))
    }

    pub fn nullable_of<'t>(&self, ty: &'t Type) -> Option<&'t Type> {
        self.argument_of(ty, "System.Nullable`1")
    }

    pub fn without_nullable<'t>(&self, ty: &'t Type) -> &'t Type {
        self.nullable_of(ty).unwrap_or(ty)
    }

    pub fn admits_null(&self, ty: &Type) -> bool {
        self.is_reference_type(ty) || self.nullable_of(ty).is_some()
    }

    /// The element type of a span, and whether the span is read-only.
    pub fn span_of<'t>(&self, ty: &'t Type) -> Option<(&'t Type, bool)> {
        let read_only = self.argument_of(ty, "System.ReadOnlySpan`1").map(|element| (element, true));
        read_only.or_else(|| self.argument_of(ty, "System.Span`1").map(|element| (element, false)))
    }

    pub fn tuple_elements<'t>(&self, ty: &'t Type) -> Option<&'t [Type]> {
        matches!(ty, Type::Named(id, ..) if self.ty(*id).library_name.starts_with("System.ValueTuple`"))
            .then(|| ty.arguments())
    }

    pub fn is_decimal(&self, ty: &Type) -> bool {
        self.is(ty, "System.Decimal")
    }

    pub fn enum_underlying(&self, ty: &Type) -> Option<Primitive> {
        let Type::Named(id, ..) = ty else { return None };
        let symbol = self.ty(*id);
        (symbol.kind == TypeKind::Enum).then(|| self.bases(&symbol).underlying).flatten()
    }

    /// What the evaluation stack holds a primitive or an enum as.
    pub fn representation(&self, ty: &Type) -> Option<Primitive> {
        ty.primitive().or_else(|| self.enum_underlying(ty))
    }

    /// Whether the interface is one that arrays get for their element type.
    pub fn is_array_interface(&self, ty: &Type) -> bool {
        ARRAY_INTERFACES.iter().any(|name| self.is(ty, &format!("{name}`1")))
    }

    /// A type as C# spells it.
    pub fn display(&self, ty: &Type) -> String {
        let list = |types: &[Type]| types.iter().map(|ty| self.display(ty)).collect::<Vec<_>>().join(", ");
        match ty {
            Type::Void => "void".into(),
            Type::Primitive(primitive) => primitive.keyword().into(),
            Type::Array(element, rank) => format!("{}[{}]", self.display(element), ",".repeat(*rank as usize - 1)),
            Type::Pointer(target) => format!("{}*", self.display(target)),
            Type::Parameter(id) => self.parameter(*id).syntax.name.to_string(),
            Type::Missing(name) => name.trim_matches('`').into(),
            _ if self.is_decimal(ty) => "decimal".into(),
            _ if let Some(value) = self.nullable_of(ty) => format!("{}?", self.display(value)),
            _ if let Some(elements @ [_, _, ..]) = self.tuple_elements(ty) => format!("({})", list(elements)),
            Type::Named(id, arguments, _) => {
                let symbol = self.ty(*id);
                let outer = symbol.enclosing.filter(|_| !symbol.parts.is_empty()).map(|outer| self.ty(outer));
                let (inherited, own) =
                    arguments.split_at(outer.as_ref().map_or(0, |outer| outer.parameters.len()).min(arguments.len()));
                let prefix =
                    outer.map(|outer| self.display(&Type::named(outer.id, inherited)) + ".").unwrap_or_default();
                let suffix = if own.is_empty() { String::new() } else { format!("<{}>", list(own)) };
                format!("{prefix}{}{suffix}", symbol.name.kind)
            }
        }
    }
}

fn extend_distinct(all: &mut Vec<Type>, more: impl IntoIterator<Item = Type>) {
    for ty in more {
        if !all.contains(&ty) {
            all.push(ty);
        }
    }
}
