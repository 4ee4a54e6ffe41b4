//! What the snippet and the library declare. The lazy parts are filled in by [`World`](super::World).

use super::types::Type;
use crate::refusal::Result;
use cutaway_csharp_syntax::tree::{self as syntax, At, Modifiers, Name};
use cutaway_il::{self as il, MethodId, Origin, Primitive, TypeId, TypeKind};
use cutaway_report::ByteSpan;
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

/// One level of namespace, with the `using` directives written at it.
pub struct Imports {
    pub outer: Option<Rc<Imports>>,
    pub namespace: Name,
    pub in_snippet: bool,
    pub usings: Vec<syntax::Using>,
    /// The namespaces that they name.
    pub opened: OnceCell<Vec<Name>>,
}

/// Where a name is written.
#[derive(Clone)]
pub struct Context {
    pub imports: Rc<Imports>,
    pub owner: Option<TypeId>,
    /// Those of the method, and of the local functions around the place.
    pub type_parameters: Vec<Type>,
}

pub struct TypeSymbol {
    pub id: TypeId,
    pub name: At<Name>,
    pub namespace: Name,
    /// ``System.Span`1`` for a top-level type of the library, and otherwise empty.
    pub library_name: String,
    pub enclosing: Option<TypeId>,
    pub kind: TypeKind,
    pub origin: Origin,
    pub modifiers: Modifiers,
    pub is_record: bool,
    pub primitive: Option<Primitive>,
    /// Those of enclosing types first. A generated type reuses the parameters of the code that it comes from.
    pub parameters: Vec<Type>,
    /// More than one if it is partial; none if it is generated.
    pub parts: Vec<(Rc<syntax::TypeDecl>, Rc<Imports>)>,
    pub nested: OnceCell<Vec<TypeId>>,
    pub bases: OnceCell<Rc<Bases>>,
    pub is_finding_bases: Cell<bool>,
    pub members: OnceCell<RefCell<Members>>,
    pub metadata: OnceCell<Rc<il::TypeDef>>,
    pub overrides: OnceCell<Rc<[il::Override]>>,
}

#[derive(Default)]
pub struct Bases {
    /// For an enum, `System.Enum`.
    pub class: Option<Type>,
    /// Those listed, and their own bases.
    pub interfaces: Vec<Type>,
    pub underlying: Option<Primitive>,
    /// A base that the library lacks.
    pub missing: Option<Name>,
}

#[derive(Default)]
pub struct Members {
    pub by_name: FxHashMap<Name, Vec<Member>>,
    /// Those that take space, static or not.
    pub fields: Vec<Rc<FieldSymbol>>,
    pub methods: Vec<MethodId>,
    /// Those of the methods that may name the slot that they fill.
    pub implementing: Vec<MethodId>,
    /// The fields and properties that a record prints, in order.
    pub printed: Vec<Name>,
    pub required: Vec<Name>,
}

#[derive(Clone)]
pub enum Member {
    Field(Rc<FieldSymbol>),
    Method(MethodId),
    Property(Rc<PropertySymbol>),
}

pub struct FieldSymbol {
    pub owner: TypeId,
    pub name: At<Name>,
    pub modifiers: Modifiers,
    pub ty: Type,
    pub index: u16,
    pub initializer: Option<Initializer>,
    pub attributes: Vec<syntax::Attribute>,
    pub constant: RefCell<Folding>,
}

pub enum Initializer {
    Written(syntax::Expr, Rc<Imports>),
    /// The primary constructor's parameter at this position.
    Parameter(usize),
    /// An enum's member without a value is one more than the one before.
    After(Option<Rc<FieldSymbol>>),
}

#[derive(Clone, Default)]
pub enum Folding {
    #[default]
    NotStarted,
    InProgress,
    Done(Value),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    /// Also a `bool`, a `char` or an enum.
    Integer(i128),
    Float(f64),
    /// The digits, and how many of them follow the point.
    Decimal(i128, u8),
    String(Rc<[u16]>),
}

pub struct PropertySymbol {
    pub name: Name,
    pub modifiers: Modifiers,
    pub getter: Option<MethodId>,
    pub setter: Option<MethodId>,
    pub backing: Option<Rc<FieldSymbol>>,
}

pub struct MethodSymbol {
    pub id: MethodId,
    pub owner: TypeId,
    pub name: At<Name>,
    pub modifiers: Modifiers,
    pub origin: Origin,
    pub type_parameters: Vec<Type>,
    pub code: Code,
    pub syntax: Option<(Rc<syntax::Function>, Context)>,
    /// The field behind an accessor.
    pub backing: Option<Rc<FieldSymbol>>,
    pub signature: OnceCell<Rc<Signature>>,
    /// The slot that a generated method or an explicit implementation fills.
    pub implements: OnceCell<Option<Method>>,
    pub body: OnceCell<Result<Rc<il::Body>>>,
    pub metadata: OnceCell<Rc<il::MethodDef>>,
}

/// Where a method's code comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code {
    Written,
    Abstract,
    Runtime,
    /// Compiled along with the method that it was taken out of.
    Extracted,
    Getter,
    Setter,
    /// A primary or default constructor, or a static one: it only runs initializers.
    Initializers,
    Record(RecordMember),
    /// The entry point that waits for an async `Main`.
    AwaitMain(MethodId),
}

/// What the compiler writes for records and anonymous types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordMember {
    EqualityContract,
    ToString,
    PrintMembers,
    Equality,
    Inequality,
    GetHashCode,
    EqualsObject,
    EqualsBase,
    Equals,
    Clone,
    CopyConstructor,
    Deconstruct,
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    pub returns_by: Passing,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    pub ty: Type,
    pub passing: Passing,
    pub is_params: bool,
    pub is_optional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Value,
    Ref,
    Out,
    /// Also `ref readonly`.
    In,
}

pub struct TypeParameter {
    pub syntax: syntax::TypeParameter,
    pub context: OnceCell<Context>,
    /// The override or explicit implementation that declares it, and so inherits its constraints.
    pub inheritor: Cell<Option<MethodId>>,
    pub constraints: OnceCell<Vec<Type>>,
}

/// A method of a particular type, with its type arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub id: MethodId,
    pub owner: Type,
    pub arguments: Vec<Type>,
}

/// A field of a particular type.
#[derive(Clone)]
pub struct Field {
    pub symbol: Rc<FieldSymbol>,
    pub owner: Type,
}

impl TypeSymbol {
    /// The type as its own code sees it.
    pub fn own_type(&self) -> Type {
        self.primitive.map_or_else(|| Type::named(self.id, &self.parameters), Type::Primitive)
    }

    pub fn is_value_type(&self) -> bool {
        matches!(self.kind, TypeKind::Struct | TypeKind::Enum)
    }

    pub fn is_sealed(&self) -> bool {
        !matches!(self.kind, TypeKind::Class | TypeKind::Interface)
            || self.modifiers.intersects(Modifiers::SEALED | Modifiers::STATIC)
    }

    pub fn attribute(&self, name: &str) -> Option<&syntax::Attribute> {
        self.parts.iter().flat_map(|(part, _)| &part.attributes).find(|attribute| &*attribute.name.kind == name)
    }

    /// Where the arguments of its attributes are bound.
    pub fn attribute_context(&self) -> Context {
        Context { imports: self.parts[0].1.clone(), owner: Some(self.id), type_parameters: Vec::new() }
    }

    /// Whether some part has a member of this name in its text.
    pub fn writes(&self, name: &str) -> bool {
        self.parts.iter().flat_map(|(part, _)| &part.members).any(|member| match member {
            syntax::Member::Field(field) => &*field.name.kind == name,
            syntax::Member::Method(function) => &*function.name.kind == name,
            syntax::Member::Property(property) => &*property.name.kind == name,
            syntax::Member::Type(nested) => &*nested.name.kind == name,
        })
    }

    pub fn primary_constructor(&self) -> Option<&Rc<syntax::Function>> {
        self.parts.iter().find_map(|(part, _)| part.primary_constructor.as_ref())
    }
}

impl MethodSymbol {
    pub fn is_static(&self) -> bool {
        self.modifiers.contains(Modifiers::STATIC)
    }

    pub fn is_virtual(&self) -> bool {
        self.modifiers.intersects(Modifiers::VIRTUAL | Modifiers::ABSTRACT | Modifiers::OVERRIDE)
    }

    pub fn is_constructor(&self) -> bool {
        &*self.name.kind == ".ctor"
    }

    pub fn function(&self) -> Option<&syntax::Function> {
        self.syntax.as_ref().map(|(function, _)| &**function)
    }

    pub fn attribute(&self, name: &str) -> Option<&syntax::Attribute> {
        self.function()?.attributes.iter().find(|attribute| &*attribute.name.kind == name)
    }

    pub fn is_extension(&self) -> bool {
        self.function()
            .and_then(|function| function.parameters.first())
            .is_some_and(|first| first.modifiers.contains(Modifiers::THIS))
    }

    pub fn is_explicit(&self) -> bool {
        self.function().is_some_and(|function| function.explicit_interface.is_some())
    }
}

impl FieldSymbol {
    pub fn is_static(&self) -> bool {
        self.modifiers.intersects(Modifiers::STATIC | Modifiers::CONST)
    }
}

impl Signature {
    pub fn new(parameters: &[(&str, Type)], returns: Type) -> Self {
        let parameters = parameters.iter().map(|(name, ty)| Parameter::plain((*name).into(), ty.clone())).collect();
        Self { parameters, returns, returns_by: Passing::Value }
    }

    pub fn substitute(&self, parameters: &[Type], arguments: &[Type]) -> Self {
        let parameter = |own: &Parameter| Parameter { ty: own.ty.substitute(parameters, arguments), ..own.clone() };
        Self {
            parameters: self.parameters.iter().map(parameter).collect(),
            returns: self.returns.substitute(parameters, arguments),
            returns_by: self.returns_by,
        }
    }

    pub fn types(&self) -> Vec<Type> {
        self.parameters.iter().map(|parameter| parameter.ty.clone()).collect()
    }

    pub fn has_same_parameters(&self, other: &Self) -> bool {
        let same = |(a, b): (&Parameter, &Parameter)| a.ty == b.ty && a.passing == b.passing;
        self.parameters.len() == other.parameters.len() && self.parameters.iter().zip(&other.parameters).all(same)
    }
}

impl Parameter {
    pub fn plain(name: Name, ty: Type) -> Self {
        Self { name, ty, passing: Passing::Value, is_params: false, is_optional: false }
    }
}

impl Passing {
    pub fn of(modifiers: Modifiers) -> Self {
        match modifiers {
            _ if modifiers.contains(Modifiers::OUT) => Self::Out,
            _ if modifiers.contains(Modifiers::IN) || modifiers.contains(Modifiers::REF | Modifiers::READONLY) => {
                Self::In
            }
            _ if modifiers.contains(Modifiers::REF) => Self::Ref,
            _ => Self::Value,
        }
    }

    pub fn is_reference(self) -> bool {
        self != Self::Value
    }
}

impl Method {
    pub fn of(id: MethodId, owner: &Type) -> Self {
        Self { id, owner: owner.clone(), arguments: Vec::new() }
    }
}

/// A name that the compiler makes up.
pub fn generated_name(name: &str, span: ByteSpan) -> At<Name> {
    At { kind: name.into(), span }
}
