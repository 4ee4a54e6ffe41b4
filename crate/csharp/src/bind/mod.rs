//! Gives each name and expression its meaning, and reduces the code to the [`tree`](crate::tree) in the same pass,
//! choosing the calls and temporaries that Roslyn's lowering chooses. The first fault ends a method's binding.

mod arguments;
mod assignment;
mod awaits;
mod betterness;
mod calls;
mod collections;
mod constants;
mod constraints;
mod conversions;
mod convert;
mod creation;
mod decisions;
mod deconstruction;
mod expressions;
mod frame;
mod indexing;
mod inference;
mod lambdas;
mod loops;
mod method;
mod names;
mod nullables;
mod operand;
mod operators;
mod overloads;
mod patterns;
mod records;
mod resources;
mod scope;
mod statements;
mod strings;
mod switches;

pub use method::{Bound, bind_method};

use crate::places::Places;
use crate::refusal::{Result, invalid, unsupported};
use crate::symbols::{Context, MethodSymbol, Type, TypeSymbol, World};
use crate::tree::{Locals, Node, Prelude, Role, VariableId};
use cutaway_csharp_syntax::tree as syntax;
use cutaway_il::Refusal;
use cutaway_report::ByteSpan;
use frame::Frame;
use scope::Scope;
use std::rc::Rc;

pub struct Binder<'w> {
    world: &'w World,
    context: Context,
    owner: Rc<TypeSymbol>,
    /// Absent while a constant or an attribute is bound.
    member: Option<Rc<MethodSymbol>>,
    locals: Locals,
    scope: Rc<Scope>,
    frame: Frame,
    /// Absent in static code and in initializers.
    this: Option<VariableId>,
    /// The syntax being bound, for errors.
    span: ByteSpan,
    /// Set within `checked` or `unchecked`.
    checked: Option<bool>,
    /// What `?.` and object initializers apply their members to, innermost last.
    receivers: Vec<Node>,
    /// The compiler's own calls ignore accessibility.
    is_trusted: bool,
    is_debug: bool,
    /// Why the last lambda did not fit, which says more than that no overload did.
    lambda_fault: Option<Box<Refusal>>,
}

impl<'w> Binder<'w> {
    pub fn new(world: &'w World, context: Context) -> Self {
        let owner = world.ty(context.owner.expect("code lies in a type"));
        Self {
            world,
            context,
            scope: Scope::root(&owner.name.kind),
            owner,
            member: None,
            locals: Locals::default(),
            frame: Frame::default(),
            this: None,
            span: ByteSpan::default(),
            checked: None,
            receivers: Vec::new(),
            is_trusted: false,
            is_debug: false,
            lambda_fault: None,
        }
    }

    fn invalid<T>(&self, message: impl Into<String>) -> Result<T> {
        Err(invalid(message, self.span))
    }

    fn unsupported<T>(&self, what: &str) -> Result<T> {
        Err(unsupported(what, self.span))
    }

    fn at<T>(&mut self, span: ByteSpan, bind: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = self.span;
        self.span = crate::refusal::known_span(span).unwrap_or(outer);
        let result = bind(self);
        self.span = outer;
        result.map_err(|mut refusal| {
            refusal.span = refusal.span.or(crate::refusal::known_span(span));
            refusal
        })
    }

    fn places(&self) -> Places<'_> {
        Places { world: self.world, locals: &self.locals, method: self.member.as_deref() }
    }

    /// A type as a message shows it.
    fn show(&self, ty: &Type) -> String {
        format!("`{}`", self.world.display(ty))
    }

    fn ty(&self, written: &syntax::Type) -> Result<Type> {
        let ty = self.world.resolve(written, &self.context)?;
        self.require_present(&ty)?;
        if self.owner.id.in_snippet() {
            self.world.check_constraints(&ty, written.span)?;
        }
        Ok(ty)
    }

    fn require_present(&self, ty: &Type) -> Result<()> {
        match ty {
            Type::Missing(what) => self.unsupported(what),
            _ => ty.parts().iter().try_for_each(|part| self.require_present(part)),
        }
    }

    fn store(&mut self, prelude: &mut Prelude, value: Node) -> Node {
        prelude.store(&mut self.locals, value, Role::Temporary)
    }

    /// A temporary that is not yet assigned.
    fn reserve(&mut self, prelude: &mut Prelude, ty: &Type, role: Role) -> Node {
        let id = self.locals.add(None, ty.clone(), role, self.span);
        prelude.variables.push(id);
        self.locals.node(id)
    }

    /// A value that can be read twice in a row.
    fn share(&mut self, prelude: &mut Prelude, value: Node) -> Node {
        if value.value().is_some() || value.variable().is_some() { value } else { self.store(prelude, value) }
    }

    /// A value that stays the same whatever runs before it is read.
    fn freeze(&mut self, prelude: &mut Prelude, value: Node) -> Node {
        let is_fixed = |id: VariableId| match self.locals[id].role {
            Role::This => self.world.is_reference_type(&value.ty),
            role => role == Role::Temporary,
        };
        if value.value().is_some() || value.variable().is_some_and(is_fixed) {
            value
        } else {
            self.store(prelude, value)
        }
    }
}
