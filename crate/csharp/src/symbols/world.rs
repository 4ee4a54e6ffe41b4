//! The tables of symbols. Each has two tiers: the library's lasts from one snippet to the next, and never refers to
//! the snippet's.

use super::definitions::*;
use super::library::{Library, metadata_name};
use super::types::{ParameterId, Type};
use crate::refusal::Result;
use cutaway_csharp_syntax::tree::{self as syntax, At, Modifiers, Name, TypeDeclKind};
use cutaway_il::{Framework, MethodId, Origin, Primitive, Refusal, TypeId, TypeKind};
use cutaway_report::ByteSpan;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

const LIBRARY_USINGS: [&str; 3] = ["System", "System.Collections.Generic", "System.Runtime.CompilerServices"];

pub struct World {
    pub library: Library,
    pub snippet: RefCell<Snippet>,
    /// How deep the resolution of one declaration is in that of others.
    pub depth: Cell<u32>,
    types: Table<TypeSymbol>,
    methods: Table<MethodSymbol>,
    parameters: Table<TypeParameter>,
    library_types: RefCell<FxHashMap<String, Option<TypeId>>>,
    primitives: [OnceCell<Option<TypeId>>; 16],
}

#[derive(Default)]
pub struct Snippet {
    pub source: Rc<str>,
    /// Whether its text has `scoped`, also as in `[UnscopedRef]`, and whether it has `unsafe`.
    pub relaxes_ref_safety: (bool, bool),
    /// The preprocessor's, which `[Conditional]` asks about.
    pub symbols: Vec<String>,
    /// Top-level types by name.
    pub named: FxHashMap<Name, Vec<TypeId>>,
    pub top_level: Vec<TypeId>,
    pub namespaces: FxHashSet<Name>,
    pub main: Option<(Rc<syntax::Function>, Rc<Imports>)>,
    pub anonymous: Vec<(Vec<Name>, TypeId)>,
    /// The first fault in a declaration. Resolving goes on past it, with a missing type in its place.
    pub fault: Option<Box<Refusal>>,
    /// Expressions bound so far.
    pub work: usize,
}

struct Table<T>([RefCell<Vec<Rc<T>>>; 2]);

impl<T> Table<T> {
    fn new() -> Self {
        Self(Default::default())
    }

    fn get(&self, index: usize, in_snippet: bool) -> Rc<T> {
        self.0[usize::from(in_snippet)].borrow()[index].clone()
    }

    fn add(&self, in_snippet: bool, make: impl FnOnce(usize) -> T) -> Rc<T> {
        let mut tier = self.0[usize::from(in_snippet)].borrow_mut();
        let item = Rc::new(make(tier.len()));
        tier.push(item.clone());
        item
    }
}

impl World {
    pub fn new(framework: Framework) -> Self {
        Self {
            library: Library::new(framework),
            snippet: RefCell::default(),
            depth: Cell::new(0),
            types: Table::new(),
            methods: Table::new(),
            parameters: Table::new(),
            library_types: RefCell::default(),
            primitives: Default::default(),
        }
    }

    /// Forgets the snippet before.
    pub fn start_snippet(&self, source: Rc<str>, symbols: Vec<String>) {
        let relaxes_ref_safety = (source.contains("scoped"), source.contains("unsafe"));
        self.snippet.replace(Snippet { source, symbols, relaxes_ref_safety, ..Snippet::default() });
        self.depth.set(0);
        self.types.0[1].take();
        self.methods.0[1].take();
        self.parameters.0[1].take();
    }

    pub fn ty(&self, id: TypeId) -> Rc<TypeSymbol> {
        self.types.get(id.index(), id.in_snippet())
    }

    pub fn method(&self, id: MethodId) -> Rc<MethodSymbol> {
        self.methods.get(id.index(), id.in_snippet())
    }

    pub fn parameter(&self, id: ParameterId) -> Rc<TypeParameter> {
        self.parameters.get(id.index as usize, id.in_snippet)
    }

    /// The declaration behind a type. An array's is `System.Array`.
    pub fn definition(&self, ty: &Type) -> Option<Rc<TypeSymbol>> {
        let id = match ty {
            Type::Named(id, ..) => Some(*id),
            Type::Primitive(primitive) => {
                *self.primitives[*primitive as usize].get_or_init(|| self.library_id(primitive.full_name()))
            }
            Type::Array(..) => self.library_id("System.Array"),
            _ => None,
        };
        id.map(|id| self.ty(id))
    }

    pub fn library_id(&self, full_name: &str) -> Option<TypeId> {
        if let Some(&known) = self.library_types.borrow().get(full_name) {
            return known;
        }
        if let Some((outer, name)) = full_name.rsplit_once('+') {
            let outer = self.ty(self.library_id(outer)?);
            return self.nested_types(&outer).iter().copied().find(|&id| &*self.ty(id).name.kind == name);
        }
        let (path, arity) =
            full_name.split_once('`').map_or((full_name, 0), |(path, arity)| (path, arity.parse().unwrap_or(0)));
        let (namespace, name) = path.rsplit_once('.').unwrap_or(("", path));
        let part = |(usings, declaration)| {
            (declaration, Imports::nested(&Imports::root(&LIBRARY_USINGS, usings, false), namespace, Vec::new()))
        };
        let parts: Vec<_> = self.library.parts(namespace, name, arity).into_iter().map(part).collect();
        let id = (!parts.is_empty()).then(|| self.declare_type(parts, None));
        self.library_types.borrow_mut().insert(full_name.into(), id);
        id
    }

    /// A type that the compiler itself needs, by its name without the arity.
    pub fn library_type(&self, name: &str, arguments: &[Type]) -> Option<Type> {
        self.library_id(&metadata_name(name, arguments.len())).map(|id| self.instantiate(id, arguments))
    }

    pub fn required(&self, name: &str, arguments: &[Type]) -> Result<Type> {
        self.library_type(name, arguments)
            .ok_or_else(|| crate::refusal::unsupported(&format!("`{name}`"), ByteSpan::default()))
    }

    pub fn instantiate(&self, id: TypeId, arguments: &[Type]) -> Type {
        let missing = arguments.iter().find(|argument| matches!(argument, Type::Missing(_))).cloned();
        missing.or(self.ty(id).primitive.map(Type::Primitive)).unwrap_or_else(|| Type::named(id, arguments))
    }

    /// Keeps a declaration's fault for later, so that looking at a declaration never fails.
    pub fn note_fault(&self, fault: Box<Refusal>) {
        if fault.span.is_some() {
            self.snippet.borrow_mut().fault.get_or_insert(fault);
        }
    }

    pub fn declare_type(
        &self,
        parts: Vec<(Rc<syntax::TypeDecl>, Rc<Imports>)>,
        enclosing: Option<&TypeSymbol>,
    ) -> TypeId {
        let (first, imports) = parts[0].clone();
        let mut parameters = enclosing.map(|outer| outer.parameters.clone()).unwrap_or_default();
        let constrained = parts.iter().max_by_key(|(part, _)| constraint_count(part)).map_or(&first, |part| &part.0);
        let own = self.declare_parameters(&constrained.type_parameters, imports.in_snippet);
        parameters.extend(own.iter().cloned());
        let is_library_root = !imports.in_snippet && enclosing.is_none();
        let library_name = match is_library_root {
            true => format!("{}.{}", imports.namespace, metadata_name(&first.name.kind, own.len())),
            false => String::new(),
        };
        let kind = match first.kind {
            TypeDeclKind::Class => TypeKind::Class,
            TypeDeclKind::Struct => TypeKind::Struct,
            TypeDeclKind::Interface => TypeKind::Interface,
            TypeDeclKind::Enum => TypeKind::Enum,
            TypeDeclKind::Delegate => TypeKind::Delegate,
        };
        let symbol = self.types.add(imports.in_snippet, |index| TypeSymbol {
            namespace: if enclosing.is_none() { imports.namespace.clone() } else { "".into() },
            primitive: Primitive::NAMES.iter().find(|entry| entry.2 == library_name).map(|entry| entry.0),
            library_name,
            enclosing: enclosing.map(|outer| outer.id),
            modifiers: parts.iter().map(|(part, _)| part.modifiers).collect(),
            is_record: first.is_record,
            parts,
            ..blank_type(TypeId::new(index, imports.in_snippet), first.name.clone(), kind, Origin::Written, parameters)
        });
        self.place_parameters(&own, Context { imports, owner: Some(symbol.id), type_parameters: Vec::new() });
        symbol.id
    }

    /// A sealed type without members yet. With no enclosing type, it belongs to the snippet.
    pub fn generate_type(
        &self,
        name: At<Name>,
        enclosing: Option<TypeId>,
        kind: TypeKind,
        origin: Origin,
        parameters: Vec<Type>,
    ) -> Rc<TypeSymbol> {
        let in_snippet = enclosing.is_none_or(TypeId::in_snippet);
        self.types.add(in_snippet, |index| TypeSymbol {
            enclosing,
            members: RefCell::default().into(),
            ..blank_type(TypeId::new(index, in_snippet), name, kind, origin, parameters)
        })
    }

    pub fn declare_parameters(&self, list: &[syntax::TypeParameter], in_snippet: bool) -> Vec<Type> {
        let declare = |syntax: &syntax::TypeParameter| {
            let mut id = ParameterId { index: 0, in_snippet };
            self.parameters.add(in_snippet, |index| {
                id.index = index as u32;
                TypeParameter {
                    syntax: syntax.clone(),
                    context: OnceCell::new(),
                    inheritor: Cell::new(None),
                    constraints: OnceCell::new(),
                }
            });
            Type::Parameter(id)
        };
        list.iter().map(declare).collect()
    }

    fn place_parameters(&self, parameters: &[Type], context: Context) {
        for parameter in parameters {
            if let Type::Parameter(id) = parameter {
                self.parameter(*id).context.get_or_init(|| context.clone());
            }
        }
    }

    /// A method, an accessor or a local function. It is not yet among its owner's members.
    pub fn declare_method(
        &self,
        function: &Rc<syntax::Function>,
        mut context: Context,
        adjust: impl FnOnce(&mut MethodSymbol),
    ) -> Rc<MethodSymbol> {
        let owner = context.owner.expect("a method lies in a type");
        let type_parameters = self.declare_parameters(&function.type_parameters, owner.in_snippet());
        context.type_parameters.extend(type_parameters.iter().cloned());
        self.place_parameters(&type_parameters, context.clone());
        let inherits = function.modifiers.contains(Modifiers::OVERRIDE) || function.explicit_interface.is_some();
        self.add_method(owner, function.name.clone(), |method| {
            for parameter in type_parameters.iter().filter(|_| inherits) {
                if let Type::Parameter(id) = parameter {
                    self.parameter(*id).inheritor.set(Some(method.id));
                }
            }
            (method.modifiers, method.origin, method.code) = (function.modifiers, Origin::Written, Code::Written);
            (method.type_parameters, method.syntax) = (type_parameters, Some((function.clone(), context)));
            adjust(method);
        })
    }

    pub fn add_method(
        &self,
        owner: TypeId,
        name: At<Name>,
        adjust: impl FnOnce(&mut MethodSymbol),
    ) -> Rc<MethodSymbol> {
        self.methods.add(owner.in_snippet(), |index| {
            let mut method = MethodSymbol {
                id: MethodId::new(index, owner.in_snippet()),
                owner,
                name,
                modifiers: Modifiers::PUBLIC,
                origin: Origin::Generated,
                type_parameters: Vec::new(),
                code: Code::Extracted,
                syntax: None,
                backing: None,
                signature: OnceCell::new(),
                implements: OnceCell::new(),
                body: OnceCell::new(),
                metadata: OnceCell::new(),
            };
            adjust(&mut method);
            method
        })
    }
}

fn constraint_count(declaration: &syntax::TypeDecl) -> usize {
    declaration
        .type_parameters
        .iter()
        .map(|parameter| parameter.constraints.len() + parameter.modifiers.iter().count())
        .sum()
}

fn blank_type(id: TypeId, name: At<Name>, kind: TypeKind, origin: Origin, parameters: Vec<Type>) -> TypeSymbol {
    TypeSymbol {
        id,
        name,
        namespace: "".into(),
        library_name: String::new(),
        enclosing: None,
        kind,
        origin,
        modifiers: Modifiers::SEALED | Modifiers::INTERNAL,
        is_record: false,
        primitive: None,
        parameters,
        parts: Vec::new(),
        nested: OnceCell::new(),
        bases: OnceCell::new(),
        is_finding_bases: Cell::new(false),
        members: OnceCell::new(),
        overrides: OnceCell::new(),
        metadata: OnceCell::new(),
    }
}

impl Imports {
    pub fn root(implicit: &[&str], usings: Vec<syntax::Using>, in_snippet: bool) -> Rc<Self> {
        let using = |name: &&str| {
            let target =
                At { kind: syntax::TypeKind::Named(None, (*name).into(), Vec::new()), span: ByteSpan::default() };
            syntax::Using { alias: None, is_static: false, target }
        };
        let usings = implicit.iter().map(using).chain(usings).collect();
        Rc::new(Self { outer: None, namespace: "".into(), in_snippet, usings, opened: OnceCell::new() })
    }

    /// One level for each part of a dotted name, with the directives on the innermost.
    pub fn nested(outer: &Rc<Self>, dotted: &str, mut usings: Vec<syntax::Using>) -> Rc<Self> {
        let mut parts = dotted.split('.').filter(|part| !part.is_empty()).peekable();
        let mut level = outer.clone();
        while let Some(part) = parts.next() {
            let usings = if parts.peek().is_none() { std::mem::take(&mut usings) } else { Vec::new() };
            let namespace = qualify(&level.namespace, part).into();
            level = Rc::new(Self {
                namespace,
                in_snippet: outer.in_snippet,
                usings,
                opened: OnceCell::new(),
                outer: Some(level),
            });
        }
        level
    }

    /// This level, then those around it.
    pub fn levels(self: &Rc<Self>) -> impl Iterator<Item = &Rc<Self>> {
        std::iter::successors(Some(self), |level| level.outer.as_ref())
    }
}

pub fn qualify(namespace: &str, name: &str) -> String {
    if namespace.is_empty() { name.into() } else { format!("{namespace}.{name}") }
}
