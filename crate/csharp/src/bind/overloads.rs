//! Overload resolution: which methods can take these arguments, and which of them is best.

use super::Binder;
use super::operand::{Argument, Form};
use crate::refusal::Result;
use crate::symbols::{Method, Passing, Signature, Type};
use cutaway_csharp_syntax::tree::{self as syntax, ExprKind, Literal, Modifiers};
use cutaway_report::{Status, prose};
use std::rc::Rc;

/// A method that can take the arguments.
#[derive(Clone)]
pub struct Candidate {
    pub method: Method,
    pub signature: Rc<Signature>,
    /// For each argument, its parameter's position and the type that it must convert to.
    pub targets: Vec<(usize, Type)>,
    /// The last arguments are gathered into a `params` collection.
    pub is_expanded: bool,
}

pub struct Call<'a> {
    pub arguments: &'a [Argument],
    pub type_arguments: &'a [Type],
    /// The first argument is the receiver of an extension method.
    pub is_extension: bool,
}

impl<'a> Call<'a> {
    pub fn plain(arguments: &'a [Argument]) -> Self {
        Self { arguments, type_arguments: &[], is_extension: false }
    }
}

impl Binder<'_> {
    pub(super) fn choose(&mut self, methods: &[Method], call: &Call, name: &str) -> Result<Candidate> {
        self.lambda_fault = None;
        self.best_overload(methods, call)?.ok_or(()).or_else(|()| self.no_overload(methods, call, name))
    }

    pub(super) fn best_overload(&mut self, methods: &[Method], call: &Call) -> Result<Option<Candidate>> {
        let world = self.world;
        let mut candidates = Vec::new();
        // The library is written without knowledge of the overloads that it lacks.
        let sees_missing = self.owner.id.in_snippet();
        for method in
            methods.iter().filter(|method| sees_missing || world.method(method.id).attribute("Missing").is_none())
        {
            let normal = self.candidate(method, call, false);
            candidates.extend(normal.or_else(|| self.candidate(method, call, true)));
            if let Some(fault) = self.lambda_fault.take_if(|fault| fault.status != Status::Invalid) {
                return Err(fault);
            }
        }
        if candidates.len() > 1 {
            if !candidates.iter().all(|candidate| self.presumes_ref_struct(&candidate.method)) {
                candidates.retain(|candidate| !self.presumes_ref_struct(&candidate.method));
            }
            let declarers: Vec<Type> = candidates.iter().map(|candidate| world.slot(&candidate.method).owner).collect();
            let is_hidden =
                |own: &Type| declarers.iter().any(|other| other != own && world.member_holders(other).contains(own));
            let mut hidden = declarers.iter().map(is_hidden);
            candidates.retain(|_| hidden.next() == Some(false));
            let top = candidates.iter().map(|candidate| self.priority(candidate)).max();
            candidates.retain(|candidate| Some(self.priority(candidate)) == top);
        }
        let mut best = 0;
        for other in 1..candidates.len() {
            if !self.is_better(&candidates[best], &candidates[other], call.arguments) {
                best = other;
            }
        }
        if let Some(rival) = (0..candidates.len())
            .find(|&other| other != best && !self.is_better(&candidates[best], &candidates[other], call.arguments))
        {
            let [first, second] = [best, rival].map(|index| self.show_method(&candidates[index].method));
            // The real library's overloads are seldom ambiguous, so the doubt is more likely ours.
            return match candidates[best].method.id.in_snippet() {
                true => self.invalid(format!("The call is ambiguous between {first} and {second}.")),
                false => self.unsupported(&format!("The choice between {first} and {second}")),
            };
        }
        Ok((!candidates.is_empty()).then(|| candidates.swap_remove(best)))
    }

    /// Whether a method takes a ref struct as a type argument only because `satisfies` gives the library the benefit of
    /// the doubt. Where another overload fits, as for a span in an interpolation, the real one does not allow it.
    fn presumes_ref_struct(&self, method: &Method) -> bool {
        let world = self.world;
        world.method(method.id).type_parameters.iter().zip(&method.arguments).any(|(parameter, argument)| {
            world.is_ref_struct(argument) && !world.parameter_modifiers(parameter).contains(Modifiers::REF)
        })
    }

    fn priority(&self, candidate: &Candidate) -> i64 {
        fn number(written: &syntax::Expr) -> i64 {
            match &written.kind {
                ExprKind::Literal(Literal::Integer { value, .. }) => *value as i64,
                ExprKind::Unary(_, negated) => number(negated).wrapping_neg(),
                _ => 0,
            }
        }
        let symbol = self.world.method(candidate.method.id);
        symbol
            .attribute("OverloadResolutionPriority")
            .and_then(|attribute| attribute.arguments.first())
            .map_or(0, |argument| number(&argument.value))
    }

    fn candidate(&mut self, method: &Method, call: &Call, is_expanded: bool) -> Option<Candidate> {
        let mut candidate = self.shape(method, call, is_expanded)?;
        let parameters = self.world.method(method.id).type_parameters.clone();
        if !parameters.is_empty() {
            let arguments = match call.type_arguments {
                [] => self.infer(&parameters, call.arguments, &candidate)?,
                given => given.to_vec(),
            };
            candidate = self.shape(&Method { arguments, ..method.clone() }, call, is_expanded)?;
            self.world.unmet_constraint(&candidate.method).is_none().then_some(())?;
        }
        (0..call.arguments.len()).all(|index| self.takes(&candidate, call, index)).then_some(candidate)
    }

    /// Matches arguments to parameters by position and name.
    fn shape(&mut self, method: &Method, call: &Call, is_expanded: bool) -> Option<Candidate> {
        let symbol = self.world.method(method.id);
        let open = self.world.signature(&symbol);
        // A setter's `value` is not among an indexer's arguments.
        let is_setter = symbol.modifiers.contains(Modifiers::ACCESSOR)
            && symbol.name.kind.starts_with("set_")
            && open.parameters.len() > call.arguments.len();
        let parameters = &open.parameters[..open.parameters.len() - usize::from(is_setter)];
        let rest = if is_expanded { Some(parameters.iter().position(|parameter| parameter.is_params)?) } else { None };
        let mut positions = Vec::new();
        for (index, argument) in call.arguments.iter().enumerate() {
            let position = match &argument.name {
                Some(name) => parameters.iter().position(|parameter| parameter.name == *name)?,
                None => index.min(rest.unwrap_or(usize::MAX)),
            };
            (position < parameters.len() && (Some(position) == rest || !positions.contains(&position))).then_some(())?;
            positions.push(position);
        }
        let is_met = |position: usize| {
            positions.contains(&position) || parameters[position].is_optional || Some(position) == rest
        };
        let has_arity = call.type_arguments.is_empty() || call.type_arguments.len() == symbol.type_parameters.len();
        (has_arity && (0..parameters.len()).all(is_met)).then_some(())?;
        let signature = self.world.signature_of(method);
        let mut target = |position: usize| {
            let ty = &signature.parameters[position].ty;
            Some((position, if Some(position) == rest { self.collection_element(ty)? } else { ty.clone() }))
        };
        let targets = positions.into_iter().map(&mut target).collect::<Option<_>>()?;
        Some(Candidate { method: method.clone(), signature, targets, is_expanded })
    }

    fn takes(&mut self, candidate: &Candidate, call: &Call, index: usize) -> bool {
        use super::conversions::Conversion::*;
        let (argument, (position, ty)) = (&call.arguments[index], &candidate.targets[index]);
        let passing = candidate.signature.parameters[*position].passing;
        match (argument.passing, passing) {
            _ if call.is_extension && index == 0 => {
                let conversion = argument.value.ty.as_ref().and_then(|from| self.world.standard_conversion(from, ty));
                matches!(conversion, Some(Identity | Upcast | Boxing | Span | Tuple))
            }
            (Passing::Value, Passing::Ref) => {
                matches!(argument.value.form, Form::Interpolated(_)) && self.is_handler(ty)
            }
            (Passing::Value, Passing::Value | Passing::In) => self.converts(&argument.value, ty),
            (given, _) => {
                (given == passing || (given, passing) == (Passing::Ref, Passing::In))
                    && argument.value.ty.as_ref().is_none_or(|own| own == ty)
            }
        }
    }

    /// Says what is wrong with the overload that came nearest.
    pub(super) fn no_overload<T>(&mut self, methods: &[Method], call: &Call, name: &str) -> Result<T> {
        if let Some(fault) = self.lambda_fault.take() {
            return Err(fault);
        }
        let shapes: Vec<Candidate> = methods
            .iter()
            .filter_map(|method| self.shape(method, call, true).or_else(|| self.shape(method, call, false)))
            .collect();
        let is_doubtful = |shape: &Candidate| {
            let parameters = self.world.method(shape.method.id).type_parameters.clone();
            let is_bounded = parameters
                .iter()
                .flat_map(|parameter| self.world.constraints(parameter))
                .any(|bound| self.world.definition(&bound).is_none_or(|it| !it.id.in_snippet()));
            let may_convert = |(argument, (_, to)): (&Argument, &(usize, Type))| {
                argument.value.ty.as_ref().is_some_and(|from| {
                    from != to && !matches!(to, Type::Missing(_)) && self.may_really_convert(from, to)
                })
            };
            let is_open = |(argument, (_, to)): (&Argument, &(usize, Type))| {
                matches!(to, Type::Missing(_)) && argument.value.ty.as_ref().is_none_or(|own| own.primitive().is_none())
            };
            is_bounded || call.arguments.iter().zip(&shape.targets).any(|pair| may_convert(pair) || is_open(pair))
        };
        if shapes.iter().any(is_doubtful) {
            return self.unsupported(&format!("This overload of {}", prose::code(name)));
        }
        if let [shape] = &shapes[..]
            && self.world.method(shape.method.id).type_parameters.is_empty()
            && let Some(index) = (0..call.arguments.len()).find(|&index| !self.takes(shape, call, index))
        {
            let (argument, (position, ty)) = (&call.arguments[index], &shape.targets[index]);
            return self.at(argument.value.span, |this| match shape.signature.parameters[*position].passing {
                Passing::Ref if argument.passing != Passing::Ref => this.invalid("This argument needs `ref`."),
                Passing::Out if argument.passing != Passing::Out => this.invalid("This argument needs `out`."),
                _ => this.mismatch(&argument.value, ty),
            });
        }
        let count = prose::count((call.arguments.len() - usize::from(call.is_extension)) as u32, "argument");
        self.invalid(format!(
            "No overload of {} takes {}.",
            prose::code(name),
            if shapes.is_empty() { &count } else { "these arguments" }
        ))
    }

    pub(super) fn show_method(&self, method: &Method) -> String {
        let (world, symbol) = (self.world, self.world.method(method.id));
        let parameters: Vec<String> =
            world.signature_of(method).parameters.iter().map(|parameter| world.display(&parameter.ty)).collect();
        let owner = world.display(&method.owner);
        let name =
            if symbol.is_constructor() { format!("new {owner}") } else { format!("{owner}.{}", symbol.name.kind) };
        format!("`{name}({})`", parameters.join(", "))
    }
}
