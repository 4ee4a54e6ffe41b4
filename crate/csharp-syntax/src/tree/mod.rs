//! The syntax tree. Spans are left out when it is stored, so the class library has none.

mod deferred;
mod modifiers;
mod operator;

pub use deferred::Deferred;
pub use modifiers::Modifiers;
pub use operator::Operator;

use cutaway_report::ByteSpan;
use std::rc::Rc;

pub type Name = Rc<str>;

macro_rules! stored {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        $item
    )*};
}

stored! {
    /// A piece of syntax and where it stands.
    pub struct At<T> {
        pub kind: T,
        #[serde(skip)]
        pub span: ByteSpan,
    }

    pub struct File {
        pub root: Namespace,
        /// Top-level statements, as the body of an entry point.
        pub main: Option<Rc<Function>>,
    }

    #[derive(Default)]
    pub struct Namespace {
        /// Dotted, and relative to the enclosing declaration.
        pub name: String,
        pub usings: Vec<Using>,
        pub namespaces: Vec<Namespace>,
        pub types: Vec<Rc<TypeDecl>>,
    }

    pub struct Using {
        pub alias: Option<Name>,
        pub is_static: bool,
        pub target: Type,
    }

    pub struct TypeDecl {
        pub kind: TypeDeclKind,
        pub is_record: bool,
        pub name: At<Name>,
        pub modifiers: Modifiers,
        pub attributes: Vec<Attribute>,
        pub type_parameters: Vec<TypeParameter>,
        /// Its initializer holds the arguments for the base class.
        pub primary_constructor: Option<Rc<Function>>,
        /// The names that members mention and do not declare, if there is a primary constructor.
        pub free_names: Vec<Name>,
        pub bases: Vec<Type>,
        pub members: Vec<Member>,
    }

    #[derive(Copy, PartialEq)]
    pub enum TypeDeclKind { Class, Struct, Interface, Enum, Delegate }

    pub enum Member {
        /// Also a constant or an enum's member.
        Field(Rc<Field>),
        /// Also a constructor (`.ctor`, `.cctor`), a finalizer (`Finalize`) or an operator (`op_Addition`).
        Method(Rc<Function>),
        /// Also an indexer, named `Item`, or an event.
        Property(Rc<Property>),
        Type(Rc<TypeDecl>),
    }

    pub struct Field {
        pub name: At<Name>,
        pub modifiers: Modifiers,
        pub attributes: Vec<Attribute>,
        /// Absent for an enum's member.
        pub ty: Option<Type>,
        pub value: Option<Expr>,
    }

    pub struct Property {
        pub name: At<Name>,
        pub modifiers: Modifiers,
        pub is_indexer: bool,
        pub ty: Type,
        /// The getter, or an event's `add`. Each accessor is a whole method, with its parameters and modifiers.
        pub getter: Option<Rc<Function>>,
        pub setter: Option<Rc<Function>>,
        pub value: Option<Expr>,
        pub has_backing_field: bool,
    }

    /// A method, an accessor, a local function or a lambda.
    pub struct Function {
        pub name: At<Name>,
        pub modifiers: Modifiers,
        pub attributes: Vec<Attribute>,
        pub explicit_interface: Option<Type>,
        pub type_parameters: Vec<TypeParameter>,
        pub parameters: Vec<Parameter>,
        /// Absent for a constructor, a setter, or a lambda that leaves it to inference.
        pub returns: Option<Type>,
        /// Whether it calls `this` rather than `base`, and with what.
        pub initializer: Option<(bool, Vec<Argument>)>,
        pub body: Option<Deferred<Body>>,
    }

    pub enum Body { Block(Stmt), Arrow(Expr) }

    pub struct Parameter {
        pub name: At<Name>,
        pub modifiers: Modifiers,
        pub attributes: Vec<Attribute>,
        pub ty: Option<Type>,
        pub default: Option<Expr>,
    }

    pub struct TypeParameter {
        pub name: Name,
        /// Its variance, and its `class`, `struct` and `new()` constraints.
        pub modifiers: Modifiers,
        pub constraints: Vec<Type>,
    }

    pub struct Attribute {
        /// Without its namespace or the `Attribute` suffix.
        pub name: At<Name>,
        pub is_qualified: bool,
        pub arguments: Vec<Argument>,
    }

    pub enum TypeKind {
        Keyword(Name),
        /// A name, after its qualifier if it has one. `global::` is a qualifier with an empty name.
        Named(Option<Box<Type>>, Name, Vec<Type>),
        Array(Box<Type>, u8),
        Nullable(Box<Type>),
        Pointer(Box<Type>),
        Tuple(Vec<(Type, Option<Name>)>),
        /// With `true`, `ref readonly`.
        Ref(Box<Type>, bool),
        Var,
        Unmodelled(Name),
    }

    pub enum StmtKind {
        Block(Vec<Stmt>),
        Expr(Expr),
        /// `const`, `using` and `await` are among the modifiers.
        Declare(Modifiers, Type, Vec<Variable>),
        Function(Rc<Function>),
        If(Expr, Box<Stmt>, Option<Box<Stmt>>),
        DoWhile(Box<Stmt>, Expr),
        /// Also `while`.
        For { start: Vec<Stmt>, condition: Option<Expr>, steps: Vec<Stmt>, body: Box<Stmt> },
        Foreach { is_async: bool, target: Expr, collection: Expr, body: Box<Stmt> },
        Switch(Expr, Vec<Section>),
        Try(Box<Stmt>, Vec<Catch>, Option<Box<Stmt>>),
        /// `using (expression)`; with a declaration it becomes a block that starts with one.
        Using { is_async: bool, resource: Expr, body: Box<Stmt> },
        Lock(Expr, Box<Stmt>),
        Checked(bool, Box<Stmt>),
        Labeled(Name, Box<Stmt>),
        Goto(Name),
        /// Without a value, `goto default`.
        GotoCase(Option<Expr>),
        Break,
        Continue,
        Return(Option<Expr>),
        Throw(Option<Expr>),
        /// Without a value, `yield break`.
        Yield(Option<Expr>),
        Unmodelled(Name),
    }

    pub struct Section {
        /// `None` is `default`.
        pub labels: Vec<Option<Case>>,
        pub body: Vec<Stmt>,
    }

    pub struct Case {
        pub pattern: Pattern,
        pub guard: Option<Expr>,
    }

    pub struct Catch {
        pub ty: Option<Type>,
        pub name: Option<At<Name>>,
        pub filter: Option<Expr>,
        pub body: Stmt,
    }

    pub enum ExprKind {
        Literal(Literal),
        Interpolated(Vec<Piece>),
        Name(Name, Vec<Type>),
        /// `int` in `int.Parse`, or a name after `global::`.
        Type(Type),
        This,
        Base,
        Member(Box<Expr>, At<Name>, Vec<Type>),
        Call(Box<Expr>, Vec<Argument>),
        Index(Box<Expr>, Vec<Argument>),
        /// `a?.b`: the second part starts from [`ExprKind::Receiver`].
        IfNotNull(Box<Expr>, Box<Expr>),
        Receiver,
        Unary(Operator, Box<Expr>),
        Step { operator: Operator, is_postfix: bool, target: Box<Expr> },
        Binary(Operator, Box<Expr>, Box<Expr>),
        Assign(Option<Operator>, Box<Expr>, Box<Expr>),
        Conditional(Box<Expr>, Box<Expr>, Box<Expr>),
        Range(Option<Box<Expr>>, Option<Box<Expr>>),
        Cast(Type, Box<Expr>),
        As(Box<Expr>, Type),
        Is(Box<Expr>, Box<Pattern>),
        Switch(Box<Expr>, Vec<(Case, Expr)>),
        New(Rc<Creation>),
        NewArray { element: Option<Type>, rank: u8, sizes: Vec<Expr>, items: Option<Vec<Expr>>, on_stack: bool },
        NewAnonymous(Vec<(Name, Expr)>),
        With(Box<Expr>, Vec<Expr>),
        /// `{ … }` after `new`, after `=` or inside another.
        Initializer(Vec<Expr>),
        /// Each element, and whether it is spread.
        Collection(Vec<(Expr, bool)>),
        Tuple(Vec<Argument>),
        /// `int x` after `out`, in a deconstruction or in `foreach`.
        Declare(Type, At<Name>),
        Lambda(Rc<Function>),
        Await(Box<Expr>),
        Throw(Box<Expr>),
        Ref(Box<Expr>),
        Checked(bool, Box<Expr>),
        Default(Option<Type>),
        TypeOf(Type),
        SizeOf(Type),
        Unmodelled(Name),
    }

    pub struct Creation {
        pub ty: Option<Type>,
        pub arguments: Vec<Argument>,
        pub initializer: Option<Vec<Expr>>,
    }

    pub struct Argument {
        pub name: Option<Name>,
        /// `ref`, `out` or `in`.
        pub modifiers: Modifiers,
        pub value: Expr,
    }

    pub enum Piece {
        Text(Rc<[u16]>),
        Hole { value: Expr, alignment: Option<Box<Expr>>, format: Option<Rc<[u16]>> },
    }

    pub enum Literal {
        Null,
        Bool(bool),
        Char(u16),
        Integer { value: u64, is_unsigned: bool, is_long: bool },
        Single(f32),
        Double(f64),
        /// The digits, and how many of them follow the point.
        Decimal(u128, u8),
        String(Rc<[u16]>),
        Utf8(Vec<u8>),
    }

    pub enum PatternKind {
        /// `_` or `var x`.
        Any(Option<At<Name>>),
        /// A constant, or a name that may turn out to be a type.
        Constant(Expr),
        Relation(Operator, Expr),
        Not(Box<Pattern>),
        And(Box<Pattern>, Box<Pattern>),
        Or(Box<Pattern>, Box<Pattern>),
        Object {
            ty: Option<Type>,
            positions: Option<Vec<Pattern>>,
            properties: Vec<(At<Name>, Pattern)>,
            name: Option<At<Name>>,
        },
        List(Vec<Pattern>, Option<At<Name>>),
        Slice(Option<Box<Pattern>>),
    }
}

pub type Type = At<TypeKind>;
pub type Stmt = At<StmtKind>;
pub type Expr = At<ExprKind>;
/// A declared name and its initial value.
pub type Variable = (At<Name>, Option<Expr>);
pub type Pattern = At<PatternKind>;

impl Function {
    pub fn named(name: At<Name>) -> Self {
        Self {
            name,
            modifiers: Modifiers::empty(),
            attributes: Vec::new(),
            explicit_interface: None,
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            returns: None,
            initializer: None,
            body: None,
        }
    }
}

impl Parameter {
    pub fn plain(name: At<Name>, ty: Option<Type>) -> Self {
        Self { name, modifiers: Modifiers::empty(), attributes: Vec::new(), ty, default: None }
    }
}

impl Argument {
    pub fn plain(value: Expr) -> Self {
        Self { name: None, modifiers: Modifiers::empty(), value }
    }
}

impl Expr {
    /// The same syntax read as a type, if it is a dotted name.
    pub fn as_type(&self) -> Option<Type> {
        let kind = match &self.kind {
            ExprKind::Type(ty) => return Some(ty.clone()),
            ExprKind::Name(name, arguments) => TypeKind::Named(None, name.clone(), arguments.clone()),
            ExprKind::Member(left, name, arguments) => {
                TypeKind::Named(Some(left.as_type()?.into()), name.kind.clone(), arguments.clone())
            }
            _ => return None,
        };
        Some(At { kind, span: self.span })
    }

    /// The name that a tuple's element or an anonymous type's member takes from this expression.
    pub fn inferred_name(&self) -> Option<Name> {
        match &self.kind {
            ExprKind::Name(name, _) | ExprKind::Member(_, At { kind: name, .. }, _) => Some(name.clone()),
            ExprKind::IfNotNull(_, rest) => rest.inferred_name(),
            _ => None,
        }
    }
}

impl Type {
    /// The same syntax read as an expression.
    pub fn as_expr(&self) -> Expr {
        let kind = match &self.kind {
            TypeKind::Named(None, name, arguments) if !name.is_empty() => {
                ExprKind::Name(name.clone(), arguments.clone())
            }
            TypeKind::Named(Some(left), name, arguments) => {
                ExprKind::Member(left.as_expr().into(), At { kind: name.clone(), span: self.span }, arguments.clone())
            }
            _ => ExprKind::Type(self.clone()),
        };
        At { kind, span: self.span }
    }
}
