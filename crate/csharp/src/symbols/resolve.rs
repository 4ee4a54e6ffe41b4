//! From the names in a type's syntax to the types and namespaces that they mean.

use super::definitions::*;
use super::library::{self, metadata_name};
use super::types::{TupleNames, Type};
use super::world::{World, qualify};
use crate::refusal::{Result, invalid, limit, unsupported};
use cutaway_csharp_syntax::tree::{self as syntax, Modifiers, Name, TypeKind};
use cutaway_il::{Primitive, Refusal, TypeId};
use cutaway_report::{ByteSpan, Status, prose::code};
use std::cell::OnceCell;
use std::rc::Rc;

const MAX_TUPLE: usize = 7;
const MAX_DEPENDENCE: u32 = 100;
pub enum Named {
    Type(Type),
    Namespace(Name),
}

impl World {
    /// For a declaration, where a fault is noted rather than returned.
    pub fn declared_type(&self, syntax: &syntax::Type, context: &Context) -> Type {
        self.resolve(syntax, context).unwrap_or_else(|fault| {
            let name = fault.message.trim_end_matches(" is not modelled.").into();
            if fault.status != Status::Unsupported {
                self.note_fault(fault);
            }
            Type::Missing(name)
        })
    }

    pub fn resolve(&self, syntax: &syntax::Type, context: &Context) -> Result<Type> {
        let span = syntax.span;
        let inner = |inner| self.resolve(inner, context);
        Ok(match &syntax.kind {
            TypeKind::Keyword(keyword) => match Primitive::NAMES.iter().find(|entry| entry.1 == &**keyword) {
                Some(entry) => Type::Primitive(entry.0),
                None if &**keyword == "void" => Type::Void,
                None => self.required("System.Decimal", &[])?,
            },
            TypeKind::Named(..) => match self.resolve_name(syntax, context)? {
                Named::Type(ty) => ty,
                Named::Namespace(name) if self.is_namespace(&name) => {
                    return Err(invalid(format!("{} is a namespace, not a type.", code(&name)), span));
                }
                Named::Namespace(name) => return Err(unsupported(&code(&name), span)),
            },
            TypeKind::Array(element, rank) => Type::Array(inner(element)?.into(), *rank),
            TypeKind::Nullable(value) => match inner(value)? {
                value if self.is_value_type(&value) => self.required("System.Nullable", &[value])?,
                reference => reference,
            },
            TypeKind::Pointer(_) if context.imports.in_snippet => return Err(unsupported("A pointer", span)),
            TypeKind::Pointer(target) => Type::Pointer(inner(target)?.into()),
            TypeKind::Tuple(elements) => {
                let types = elements.iter().map(|(element, _)| inner(element)).collect::<Result<Vec<_>>>()?;
                self.tuple(&types, elements.iter().map(|(_, name)| name.clone()).collect(), span)?
            }
            TypeKind::Ref(target, _) => inner(target)?,
            TypeKind::Var => return Err(invalid("`var` can only declare a local variable that has a value.", span)),
            TypeKind::Unmodelled(what) => return Err(unsupported(what, span)),
        })
    }

    pub fn tuple(&self, elements: &[Type], names: Vec<Option<Name>>, span: ByteSpan) -> Result<Type> {
        match self.library_type("System.ValueTuple", elements) {
            Some(Type::Named(id, elements, _)) if elements.len() <= MAX_TUPLE => {
                Ok(Type::Named(id, elements, TupleNames(Some(names.into()))))
            }
            _ => Err(unsupported(&format!("A tuple of {} elements", elements.len()), span)),
        }
    }

    pub fn resolve_name(&self, syntax: &syntax::Type, context: &Context) -> Result<Named> {
        let TypeKind::Named(qualifier, name, arguments) = &syntax.kind else {
            return self.resolve(syntax, context).map(Named::Type);
        };
        let arguments = arguments.iter().map(|argument| self.resolve(argument, context)).collect::<Result<Vec<_>>>()?;
        let Some(qualifier) = qualifier else {
            return self
                .find_name(name, &arguments, context)?
                .ok_or_else(|| self.unknown_name(name, arguments.len(), context, syntax.span));
        };
        match self.resolve_name(qualifier, context)? {
            Named::Namespace(namespace) => self.in_namespace(&namespace, name, &arguments, context, syntax.span),
            Named::Type(outer) => self
                .nested_type(&outer, name, &arguments)
                .map(Named::Type)
                .ok_or_else(|| self.unknown_member(&outer, name, syntax.span)),
        }
    }

    /// A simple name: a type parameter, a nested type, or something that a namespace around the place offers.
    pub fn find_name(&self, name: &str, arguments: &[Type], context: &Context) -> Result<Option<Named>> {
        if name.is_empty() {
            return Ok(Some(Named::Namespace(name.into())));
        }
        let is_parameter = |ty: &&Type| {
            arguments.is_empty() && matches!(ty, Type::Parameter(id) if &*self.parameter(*id).syntax.name == name)
        };
        let in_type = |owner: Rc<TypeSymbol>| {
            owner
                .parameters
                .iter()
                .rfind(is_parameter)
                .cloned()
                .or_else(|| self.nested_type(&owner.own_type(), name, arguments))
        };
        let nearby = context.type_parameters.iter().rfind(is_parameter).cloned();
        if let Some(ty) = nearby.or_else(|| self.enclosing_types(context.owner).find_map(in_type)) {
            return Ok(Some(Named::Type(ty)));
        }
        for level in context.imports.levels() {
            let top_level = |namespace: &Name| self.top_level_type(namespace, name, arguments, level.in_snippet);
            if let Some(ty) = top_level(&level.namespace) {
                return Ok(Some(Named::Type(ty)));
            }
            let namespace = qualify(&level.namespace, name);
            if arguments.is_empty()
                && (self.library.has_namespace(&namespace) || (level.in_snippet && self.is_namespace(&namespace)))
            {
                return Ok(Some(Named::Namespace(namespace.into())));
            }
            if let Some(using) =
                level.usings.iter().find(|using| arguments.is_empty() && using.alias.as_deref() == Some(name))
            {
                return self.resolve_name(&using.target, &directive_context(level)).map(Some);
            }
            let nested =
                || self.static_imports(level).iter().find_map(|outer| self.nested_type(outer, name, arguments));
            if let Some(ty) = self.opened(level).iter().find_map(top_level).or_else(nested) {
                return Ok(Some(Named::Type(ty)));
            }
        }
        Ok(None)
    }

    pub fn in_namespace(
        &self,
        namespace: &str,
        name: &str,
        arguments: &[Type],
        context: &Context,
        span: ByteSpan,
    ) -> Result<Named> {
        if let Some(ty) = self.top_level_type(namespace, name, arguments, context.imports.in_snippet) {
            return Ok(Named::Type(ty));
        }
        let full_name = qualify(namespace, name);
        match () {
            _ if self.is_namespace(&full_name) => Ok(Named::Namespace(full_name.into())),
            _ if library::is_real_type(namespace, name, arguments.len()) || !self.is_namespace(namespace) => {
                Err(unsupported(&code(&full_name), span))
            }
            // Most of what lies under it comes in packages.
            _ if namespace == "Microsoft" => Err(unsupported(&code(&full_name), span)),
            _ => Err(invalid(format!("The namespace {} has no {}.", code(namespace), code(name)), span)),
        }
    }

    fn is_namespace(&self, name: &str) -> bool {
        name.is_empty() || self.library.has_namespace(name) || self.snippet.borrow().namespaces.contains(name)
    }

    /// Whether a namespace belongs to a package whose names we do not know.
    pub fn is_foreign(&self, namespace: &str) -> bool {
        !self.is_namespace(namespace) && !library::is_benchmark_namespace(namespace)
    }

    fn top_level_type(&self, namespace: &str, name: &str, arguments: &[Type], from_snippet: bool) -> Option<Type> {
        let fits =
            |id: &TypeId| &*self.ty(*id).namespace == namespace && self.ty(*id).parameters.len() == arguments.len();
        let own = from_snippet.then(|| self.snippet.borrow().named.get(name)?.iter().copied().find(fits)).flatten();
        let shared = || {
            self.library.has_type(namespace, name, arguments.len()).then_some(())?;
            let id = self.library_id(&qualify(namespace, &metadata_name(name, arguments.len())))?;
            (!from_snippet || self.ty(id).modifiers.contains(Modifiers::PUBLIC)).then_some(id)
        };
        own.or_else(shared).map(|id| self.instantiate(id, arguments))
    }

    /// A type nested in `outer` or in one of its base classes.
    pub fn nested_type(&self, outer: &Type, name: &str, arguments: &[Type]) -> Option<Type> {
        self.lineage(outer).find_map(|holder| {
            let all = [holder.arguments(), arguments].concat();
            let fits = |id: &&TypeId| &*self.ty(**id).name.kind == name && self.ty(**id).parameters.len() == all.len();
            let id = *self.nested_types(&*self.definition(&holder)?).iter().find(fits)?;
            let is_hidden = !id.in_snippet()
                && holder != *outer
                && !self.ty(id).modifiers.intersects(Modifiers::PUBLIC | Modifiers::PROTECTED | Modifiers::INTERNAL);
            (!is_hidden).then(|| self.instantiate(id, &all))
        })
    }

    pub fn nested_types<'a>(&self, outer: &'a TypeSymbol) -> &'a [TypeId] {
        outer.nested.get_or_init(|| {
            let declarations = outer.parts.iter().flat_map(|(part, imports)| {
                part.members.iter().filter_map(move |member| match member {
                    syntax::Member::Type(nested) => Some((nested.clone(), imports.clone())),
                    _ => None,
                })
            });
            self.declare_types(declarations.collect(), Some(outer))
        })
    }

    /// Declares types, joining the parts of partial ones.
    pub fn declare_types(
        &self,
        declarations: Vec<(Rc<syntax::TypeDecl>, Rc<Imports>)>,
        outer: Option<&TypeSymbol>,
    ) -> Vec<TypeId> {
        let mut positions = rustc_hash::FxHashMap::default();
        let mut groups: Vec<Vec<(Rc<syntax::TypeDecl>, Rc<Imports>)>> = Vec::new();
        for (declaration, imports) in declarations {
            let key =
                qualify(&imports.namespace, &metadata_name(&declaration.name.kind, declaration.type_parameters.len()));
            let position = *positions.entry(key).or_insert(groups.len());
            if position == groups.len() {
                groups.push(Vec::new());
            } else if !(declaration.modifiers & groups[position][0].0.modifiers).contains(Modifiers::PARTIAL) {
                self.note_fault(invalid(
                    format!("There is already a type named {}.", code(&declaration.name.kind)),
                    declaration.name.span,
                ));
            }
            groups[position].push((declaration, imports));
        }
        groups.iter_mut().for_each(|parts| self.join_partial_members(parts));
        groups.into_iter().map(|parts| self.declare_type(parts, outer)).collect()
    }

    /// A type and those around it.
    pub fn enclosing_types(&self, innermost: Option<TypeId>) -> impl Iterator<Item = Rc<TypeSymbol>> {
        std::iter::successors(innermost.map(|id| self.ty(id)), |inner| inner.enclosing.map(|id| self.ty(id)))
    }

    /// The namespaces that a level's `using` directives open.
    pub fn opened<'a>(&self, level: &'a Imports) -> &'a [Name] {
        level.opened.get_or_init(|| {
            let open = |using: &syntax::Using| {
                let written = dotted(&using.target);
                let outer = std::iter::successors(Some(level), |level| level.outer.as_deref());
                outer
                    .map(|level| qualify(&level.namespace, &written))
                    .find(|name| self.is_namespace(name))
                    .unwrap_or(written)
                    .into()
            };
            level.usings.iter().filter(|using| using.alias.is_none() && !using.is_static).map(open).collect()
        })
    }

    pub fn static_imports(&self, level: &Rc<Imports>) -> Vec<Type> {
        level
            .usings
            .iter()
            .filter(|using| using.is_static)
            .map(|using| self.declared_type(&using.target, &directive_context(level)))
            .collect()
    }

    /// Tells a name that is real, or may come from a package, from a mistake.
    pub fn unknown_name(&self, name: &str, arity: usize, context: &Context, span: ByteSpan) -> Box<Refusal> {
        let levels = || context.imports.levels();
        let mut namespaces = levels().flat_map(|level| self.opened(level).iter().chain([&level.namespace]));
        let may_hold = |namespace: &&Name| {
            library::is_real_type(namespace, name, arity)
                || (self.is_foreign(namespace) && name.starts_with(char::is_uppercase))
        };
        let is_inherited =
            || self.enclosing_types(context.owner).any(|owner| self.may_have_member(&owner.own_type(), name));
        let is_imported =
            || levels().flat_map(|level| self.static_imports(level)).any(|ty| self.may_have_member(&ty, name));
        if namespaces.any(|namespace| may_hold(&namespace))
            || matches!(name, "dynamic" | "BenchmarkDotNet")
            || is_inherited()
            || is_imported()
        {
            return unsupported(&code(name), span);
        }
        let advice =
            library::namespace_of_real_type(name, arity).map(|namespace| format!(" It needs `using {namespace};`."));
        invalid(format!("The name {} does not exist here.{}", code(name), advice.unwrap_or_default()), span)
    }

    pub fn unknown_member(&self, ty: &Type, name: &str, span: ByteSpan) -> Box<Refusal> {
        match self.may_have_member(ty, name) {
            true => unsupported(&format!("`{}.{name}`", self.display(ty)), span),
            false => invalid(format!("`{}` has no member named {}.", self.display(ty), code(name)), span),
        }
    }

    /// Whether the real type has, or may have, a member that ours lacks.
    pub fn may_have_member(&self, ty: &Type, name: &str) -> bool {
        let lacks = |holder: Type| match self.definition(&holder) {
            Some(symbol) if symbol.id.in_snippet() => self.bases(&symbol).missing.is_some(),
            Some(symbol) => symbol.enclosing.is_some() || library::is_missing_member(&symbol.library_name, name),
            None => matches!(holder, Type::Missing(_)),
        };
        self.member_holders(ty).into_iter().any(lacks)
    }

    /// Runs a step that may lead to other declarations, which a snippet can chain without end.
    pub fn depending<T>(&self, span: ByteSpan, step: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.depth.get() > MAX_DEPENDENCE && span != ByteSpan::default() {
            return Err(limit(
                format!("More than {MAX_DEPENDENCE} declarations depend on one another in a chain."),
                span,
            ));
        }
        self.depth.set(self.depth.get() + 1);
        let result = step();
        self.depth.set(self.depth.get() - 1);
        result
    }
}

/// A directive's own names are resolved without its neighbours.
fn directive_context(level: &Imports) -> Context {
    let Imports { outer, namespace, in_snippet, .. } = level;
    let imports = Imports {
        outer: outer.clone(),
        namespace: namespace.clone(),
        in_snippet: *in_snippet,
        usings: Vec::new(),
        opened: OnceCell::new(),
    };
    Context { imports: imports.into(), owner: None, type_parameters: Vec::new() }
}

fn dotted(syntax: &syntax::Type) -> String {
    match &syntax.kind {
        TypeKind::Named(qualifier, name, _) => qualify(&qualifier.as_deref().map(dotted).unwrap_or_default(), name),
        _ => String::new(),
    }
}
