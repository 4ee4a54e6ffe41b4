//! Whether type arguments meet their parameters' constraints.

use crate::refusal::{Result, invalid};
use crate::symbols::{Method, Type, World};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_report::ByteSpan;

impl World {
    /// Refuses a type in which an argument surely breaks a constraint.
    pub fn check_constraints(&self, ty: &Type, span: ByteSpan) -> Result<()> {
        ty.parts().iter().try_for_each(|part| self.check_constraints(part, span))?;
        let Type::Named(id, arguments, _) = ty else { return Ok(()) };
        let symbol = self.ty(*id);
        let is_own =
            |ty: &Type| self.definition(ty).is_some_and(|it| it.id.in_snippet() && self.bases(&it).missing.is_none());
        let is_known = |ty: &Type| is_own(ty) || *ty == Type::OBJECT || self.is(ty, "System.ValueType");
        for (parameter, argument) in symbol.parameters.iter().zip(arguments.iter()) {
            // Our library's types have fewer interfaces and constructors than the real ones.
            let is_sure = || {
                let bounds = self.constraints(parameter);
                (!bounds.is_empty() && bounds.iter().all(is_own))
                    || match argument {
                        Type::Parameter(_) => self.constraints(argument).iter().all(is_own),
                        _ => self.supertypes(argument).iter().all(is_known),
                    }
            };
            let fits = match argument {
                Type::Missing(_) => true,
                _ if id.in_snippet() && is_sure() => self.satisfies(parameter, argument, &symbol.parameters, arguments),
                Type::Parameter(_) => true,
                _ => self.is_of_wanted_kind(parameter, argument),
            };
            if !fits {
                let (argument, generic) = (self.display(argument), self.display(&symbol.own_type()));
                return Err(invalid(format!("`{argument}` does not meet the constraints of `{generic}`."), span));
            }
        }
        Ok(())
    }

    /// The first of a method's type arguments that breaks its parameter's constraints.
    pub(super) fn unmet_constraint(&self, method: &Method) -> Option<Type> {
        let symbol = self.method(method.id);
        let parameters = [&self.ty(symbol.owner).parameters[..], &symbol.type_parameters].concat();
        let arguments = [method.owner.arguments(), &method.arguments].concat();
        let breaks =
            |(parameter, argument): &(&Type, &Type)| !self.satisfies(parameter, argument, &parameters, &arguments);
        symbol.type_parameters.iter().zip(&method.arguments).find(breaks).map(|(_, argument)| argument.clone())
    }

    fn satisfies(&self, parameter: &Type, argument: &Type, parameters: &[Type], arguments: &[Type]) -> bool {
        let wanted = self.parameter_modifiers(parameter);
        let is_met = |bound: &Type| {
            matches!(bound, Type::Missing(_))
                || self.standard_conversion(argument, &bound.substitute(parameters, arguments)).is_some()
                || self.interfaces(argument).contains(&bound.substitute(parameters, arguments))
        };
        let has_constructor = || {
            let is_empty = |method: &Method| self.signature_of(method).parameters.is_empty();
            self.is_value_type(argument)
                || self.parameter_modifiers(argument).contains(Modifiers::NEW)
                || self.declared_methods(argument, ".ctor").iter().any(is_empty)
        };
        // Our library seldom says `allows ref struct` where the real one does.
        let is_written = matches!(parameter, Type::Parameter(id) if id.in_snippet);
        *argument != Type::Void
            && (!is_written || wanted.contains(Modifiers::REF) || !self.is_ref_struct(argument))
            && self.is_of_wanted_kind(parameter, argument)
            && (!wanted.contains(Modifiers::NEW) || has_constructor())
            && self.constraints(parameter).iter().all(is_met)
    }

    /// The `class` and `struct` constraints.
    fn is_of_wanted_kind(&self, parameter: &Type, argument: &Type) -> bool {
        let wanted = self.parameter_modifiers(parameter);
        (!wanted.contains(Modifiers::CLASS) || self.is_reference_type(argument))
            && (!wanted.contains(Modifiers::STRUCT)
                || (self.is_value_type(argument) && self.nullable_of(argument).is_none()))
    }
}
