//! Makes one member of a partial member's declaration and its implementation.

use super::definitions::Imports;
use super::world::World;
use crate::refusal::invalid;
use cutaway_csharp_syntax::tree::{Function, Member, Modifiers, Name, Parameter, Property, TypeDecl};
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub fn lacks_code(function: &Function) -> bool {
    function.body.is_none() && function.modifiers & (Modifiers::PARTIAL | Modifiers::EXTERN) == Modifiers::PARTIAL
}

/// Whether a partial method has no code and needs none, so that calls to it are left out.
pub fn is_left_out(function: &Function) -> bool {
    lacks_code(function)
        && !function.modifiers.intersects(Modifiers::ACCESS | Modifiers::ACCESSOR)
        && !function.name.kind.starts_with('.')
}

/// A declaration or an implementation.
struct Half {
    /// Which part of the type, and which member of that.
    place: (usize, usize),
    /// The method, or the first accessor.
    function: Rc<Function>,
    is_declaration: bool,
}

impl Half {
    fn new(place: (usize, usize), member: &Member) -> Option<Self> {
        let functions = match member {
            Member::Method(function) => [Some(function), None],
            Member::Property(property) => [property.getter.as_ref(), property.setter.as_ref()],
            _ => return None,
        };
        let mut functions = functions.into_iter().flatten().peekable();
        let function = Rc::clone(functions.peek().filter(|first| first.modifiers.contains(Modifiers::PARTIAL))?);
        Some(Self { place, function, is_declaration: functions.all(|function| lacks_code(function)) })
    }

    /// What it shares with its other half.
    fn key(&self, heeds_types: bool) -> (Name, Vec<u8>) {
        let Function { name, type_parameters, parameters, .. } = &*self.function;
        let types: Vec<_> = parameters.iter().map(|parameter| parameter.ty.as_ref().filter(|_| heeds_types)).collect();
        (name.kind.clone(), postcard::to_allocvec(&(type_parameters.len(), types)).unwrap_or_default())
    }
}

impl World {
    /// Each whole member stands where its implementation did.
    pub(super) fn join_partial_members(&self, parts: &mut [(Rc<TypeDecl>, Rc<Imports>)]) {
        let halves = parts.iter().enumerate().flat_map(|(part, (written, _))| {
            written.members.iter().enumerate().filter_map(move |(index, member)| Half::new((part, index), member))
        });
        let (declarations, mut implementations): (Vec<_>, Vec<_>) = halves.partition(|half| half.is_declaration);
        let mut is_joined = vec![false; declarations.len()];
        // Overloads differ in their types, but one type can be spelled in two ways.
        for heeds_types in [true, false] {
            let alone = (0..declarations.len()).filter(|&at| !is_joined[at]);
            let mut waiting: FxHashMap<_, _> = alone.map(|at| (declarations[at].key(heeds_types), at)).collect();
            implementations.retain(|implementation| {
                let Some(at) = waiting.remove(&implementation.key(heeds_types)) else { return true };
                let ((part, index), (code_part, code_index)) = (declarations[at].place, implementation.place);
                let declared = parts[part].0.members[index].clone();
                join(&declared, &mut Rc::make_mut(&mut parts[code_part].0).members[code_index]);
                is_joined[at] = true;
                false
            });
        }

        if let Some(Half { function, .. }) = implementations.first() {
            self.note_fault(invalid("This partial member has code, but no declaration.", function.name.span));
        }
        let may_be_generated = parts.iter().any(|(part, _)| !part.attributes.is_empty());
        for (Half { place: (part, index), function, .. }, is_joined) in declarations.iter().zip(is_joined).rev() {
            if is_joined {
                Rc::make_mut(&mut parts[*part].0).members.remove(*index);
            } else if !is_left_out(function) && !may_be_generated && function.attributes.is_empty() {
                self.note_fault(invalid(
                    "This partial member is declared, but no part has its code.",
                    function.name.span,
                ));
            }
        }
    }
}

fn join(declared: &Member, implemented: &mut Member) {
    match (declared, implemented) {
        (Member::Method(declared), Member::Method(implemented)) => join_functions(declared, implemented),
        (Member::Property(declared), Member::Property(implemented)) => {
            let Property { getter, setter, value, .. } = Rc::make_mut(implemented);
            *value = value.take().or_else(|| declared.value.clone());
            for accessors in [(&declared.getter, getter), (&declared.setter, setter)] {
                if let (Some(declared), Some(implemented)) = accessors {
                    join_functions(declared, implemented);
                }
            }
        }
        _ => {}
    }
}

/// Attributes add up, and only the declaration's default values count.
fn join_functions(declared: &Function, implemented: &mut Rc<Function>) {
    let Function { attributes, parameters, .. } = Rc::make_mut(implemented);
    attributes.extend(declared.attributes.iter().cloned());
    for (Parameter { attributes, default, .. }, declared) in parameters.iter_mut().zip(&declared.parameters) {
        attributes.extend(declared.attributes.iter().cloned());
        default.clone_from(&declared.default);
    }
}
