//! Which conversion, if any, leads from one type to another.

use crate::symbols::{Method, Type, World};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_il::Primitive;

const MAX_VARIANCE_DEPTH: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Conversion {
    Identity,
    /// Among numbers, enums and `decimal`.
    Numeric,
    Upcast,
    Boxing,
    /// A downcast, or unboxing.
    Cast,
    Nullable,
    Tuple,
    Span,
    Pointer,
    Operator(Method),
    /// The expression takes its type from the target: `null`, a lambda, a collection and so on.
    TargetTyped,
    /// From an interpolated string.
    Handler,
}

impl World {
    /// The conversions that need no cast and no operator.
    pub(super) fn standard_conversion(&self, from: &Type, to: &Type) -> Option<Conversion> {
        if from == to {
            return (*from != Type::Void).then_some(Conversion::Identity);
        }
        if let Some(from) = from.numeric() {
            match to.numeric() {
                Some(to) => return widens(from, to).then_some(Conversion::Numeric),
                None if self.is_decimal(to) => return (!from.is_float()).then_some(Conversion::Numeric),
                None => {}
            }
        }
        if let Some(value) = self.nullable_of(to) {
            let inner = self.standard_conversion(self.without_nullable(from), value);
            return matches!(inner?, Conversion::Identity | Conversion::Numeric | Conversion::Tuple)
                .then_some(Conversion::Nullable);
        }
        if let Some((element, is_read_only)) = self.span_of(to) {
            let inline_element = self.inline_element(from);
            let source = match from {
                _ if inline_element.is_some() => inline_element.as_ref()?,
                Type::Array(source, 1) => source,
                Type::Primitive(Primitive::String) if is_read_only => &Type::CHAR,
                _ => self.span_of(from).filter(|_| is_read_only)?.0,
            };
            return (source == element || (is_read_only && self.is_upcast(source, element, 0)))
                .then_some(Conversion::Span);
        }
        if let (Some(sources), Some(targets)) = (self.tuple_elements(from), self.tuple_elements(to)) {
            let converts = sources.len() == targets.len()
                && sources.iter().zip(targets).all(|(from, to)| self.implicit_conversion(from, to).is_some());
            return converts.then_some(Conversion::Tuple);
        }
        match (from, to) {
            (Type::Pointer(_), Type::Pointer(target)) => (**target == Type::Void).then_some(Conversion::Pointer),
            (Type::Void | Type::Pointer(_) | Type::Missing(_), _) => None,
            _ if self.nullable_of(from) == Some(to) => None,
            _ if self.is_ref_struct(from) || !self.derives(self.without_nullable(from), to, 0) => None,
            _ if self.is_reference_type(from) && !matches!(from, Type::Parameter(_)) => Some(Conversion::Upcast),
            _ => Some(Conversion::Boxing),
        }
    }

    pub(super) fn implicit_conversion(&self, from: &Type, to: &Type) -> Option<Conversion> {
        let fits = |parameter: &Type| self.standard_conversion(from, parameter).is_some();
        self.standard_conversion(from, to).or_else(|| self.conversion_operator(Some(from), &fits, to, false))
    }

    pub(super) fn is_upcast(&self, from: &Type, to: &Type, depth: u32) -> bool {
        self.is_reference_type(from) && self.derives(from, to, depth)
    }

    /// Whether every value of the one type is, as it stands or boxed, a value of the other.
    pub(super) fn is_subtype(&self, from: &Type, to: &Type) -> bool {
        self.derives(from, to, 0)
    }

    fn derives(&self, from: &Type, to: &Type, depth: u32) -> bool {
        match (from, to) {
            _ if from == to || *to == Type::OBJECT => true,
            _ if depth > MAX_VARIANCE_DEPTH || self.is_value_type(to) && !matches!(to, Type::Parameter(_)) => false,
            (Type::Array(source, rank), Type::Array(target, other)) => {
                rank == other && self.is_upcast(source, target, depth + 1)
            }
            (Type::Array(source, 1), _) if self.is_array_interface(to) => {
                **source == to.arguments()[0] || self.is_upcast(source, &to.arguments()[0], depth + 1)
            }
            (_, Type::Parameter(_)) => self.constraints(from).contains(to),
            _ if self.is_interface(to) => {
                self.varies_to(from, to, depth)
                    || self.interfaces(from).iter().any(|own| self.varies_to(own, to, depth))
            }
            _ => self.varies_to(from, to, depth) || self.lineage(from).any(|base| base == *to),
        }
    }

    fn varies_to(&self, from: &Type, to: &Type, depth: u32) -> bool {
        let (Type::Named(id, sources, _), Type::Named(other, targets, _)) = (from, to) else { return false };
        let fits = |((source, target), parameter): ((&Type, &Type), &Type)| {
            let variance = self.parameter_modifiers(parameter);
            source == target
                || (variance.contains(Modifiers::OUT) && self.is_upcast(source, target, depth + 1))
                || (variance.contains(Modifiers::IN) && self.is_upcast(target, source, depth + 1))
        };
        id == other && sources.iter().zip(targets.iter()).zip(&self.ty(*id).parameters).all(fits)
    }

    /// The conversions that a cast adds, operators apart.
    pub(super) fn explicit_conversion(&self, from: &Type, to: &Type) -> Option<Conversion> {
        let is_number = |ty: &Type| ty.numeric().is_some() || self.enum_underlying(ty).is_some() || self.is_decimal(ty);
        let (source, target) = (self.without_nullable(from), self.without_nullable(to));
        let is_open = |ty: &Type| {
            matches!(ty, Type::Parameter(_)) || self.definition(ty).is_some_and(|symbol| !symbol.is_sealed())
        };
        let tuples = self.tuple_elements(source).zip(self.tuple_elements(target)).filter(|(a, b)| a.len() == b.len());
        let converts = |(from, to): (&Type, &Type)| {
            self.implicit_conversion(from, to).or_else(|| self.explicit_conversion(from, to)).is_some()
        };
        let by_value = match tuples {
            _ if source == target || (is_number(source) && is_number(target)) => Some(Conversion::Numeric),
            Some((sources, targets)) => sources.iter().zip(targets).all(converts).then_some(Conversion::Tuple),
            None => None,
        };
        match (from, to) {
            _ if by_value.is_some() => {
                if source == from && target == to {
                    by_value
                } else {
                    Some(Conversion::Nullable)
                }
            }
            (Type::Pointer(_), _) | (_, Type::Pointer(_)) => Some(Conversion::Pointer),
            (Type::Void, _) => None,
            _ if self.is_ref_struct(to) || self.is_value_type(from) && !matches!(from, Type::Parameter(_)) => None,
            (Type::Array(source, rank), Type::Array(target, other)) => self
                .explicit_conversion(source, target)
                .filter(|inner| rank == other && *inner == Conversion::Cast && self.is_reference_type(target)),
            _ if self.derives(target, from, 0) => Some(Conversion::Cast),
            _ if (self.is_interface(from) && is_open(to)) || (self.is_interface(to) && is_open(from)) => {
                Some(Conversion::Cast)
            }
            _ => None,
        }
    }

    /// A user-defined conversion. `fits` says whether the source converts to an operator's parameter.
    pub(super) fn conversion_operator(
        &self,
        from: Option<&Type>,
        fits: &dyn Fn(&Type) -> bool,
        to: &Type,
        is_cast: bool,
    ) -> Option<Conversion> {
        let (source, target) = (from.map(|from| self.without_nullable(from)), self.without_nullable(to));
        let has_operators = |ty: &&Type| matches!(ty, Type::Named(..) | Type::Parameter(_)) && !self.is_decimal(ty);
        if self.is_interface(to) || from.is_some_and(|from| self.is_interface(from)) {
            return None;
        }
        let holders = source
            .filter(has_operators)
            .into_iter()
            .flat_map(|source| self.lineage(source).filter(|ty| *ty != Type::OBJECT));
        let holders: Vec<Type> = holders.chain(Some(target).filter(has_operators).cloned()).collect();
        let names = if is_cast { &["op_Implicit", "op_Explicit"][..] } else { &["op_Implicit"] };
        let is_lifted = source != from && (self.admits_null(to) || is_cast);
        let converts = |from: &Type, to: &Type| self.standard_conversion(from, to).is_some();
        let mut candidates = Vec::new();
        for method in
            holders.iter().flat_map(|holder| names.iter().flat_map(|name| self.declared_methods(holder, name)))
        {
            let signature = self.signature_of(&method);
            let Some(takes) = signature.parameters.first().map(|parameter| parameter.ty.clone()) else { continue };
            let accepts = fits(&takes)
                || source.is_some_and(|source| {
                    (is_lifted && converts(source, &takes)) || (is_cast && converts(&takes, source))
                });
            if accepts && (converts(&signature.returns, to) || (is_cast && converts(target, &signature.returns))) {
                candidates.push((method, takes, signature.returns.clone()));
            }
        }
        // The nearest source type decides, and then the nearest target type.
        let all = candidates.clone();
        let rank = |(_, takes, gives): &(Method, Type, Type)| {
            let narrower = all
                .iter()
                .filter(|other| if fits(takes) { converts(takes, &other.1) } else { converts(&other.1, takes) })
                .count();
            let wider = all
                .iter()
                .filter(|other| if converts(gives, to) { converts(&other.2, gives) } else { converts(gives, &other.2) })
                .count();
            (Some(takes) == source, fits(takes), narrower, gives == target, converts(gives, to), wider)
        };
        candidates.into_iter().rev().max_by_key(rank).map(|best| Conversion::Operator(best.0))
    }
}

fn widens(from: Primitive, to: Primitive) -> bool {
    use Primitive::*;
    match (from, to) {
        (_, Char) | (F64, _) => false,
        (_, F64) => true,
        (F32, _) => false,
        (_, F32) | (Char, U16) | (NInt, I64) | (NUInt, U64) => true,
        (U32, NInt) => false,
        _ => from.size() < to.size() && (from.is_unsigned() || !to.is_unsigned()),
    }
}
