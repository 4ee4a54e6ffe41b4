//! Local names.

use super::Binder;
use crate::refusal::{Result, invalid};
use crate::symbols::Type;
use crate::tree::{Node, Prelude, Role, VariableId};
use cutaway_csharp_syntax::tree::{At, Modifiers, Name};
use cutaway_il::MethodId;
use cutaway_report::{ByteSpan, prose::code};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::rc::Rc;

/// Shared, because a lambda is bound later than it is met, once its parameters' types are known.
pub struct Scope {
    outer: Option<Rc<Scope>>,
    pub function: Rc<Enclosing>,
    names: RefCell<FxHashMap<Name, Entry>>,
    /// Those of the scopes within it, in the same function.
    inner_names: RefCell<FxHashSet<Name>>,
    variables: RefCell<Vec<VariableId>>,
}

/// The function that a scope lies in.
pub struct Enclosing {
    pub modifiers: Modifiers,
    /// The nearest method or local function, as reports name it.
    pub key: String,
}

#[derive(Clone)]
pub enum Entry {
    Variable(VariableId),
    Constant(Node),
    Function(MethodId),
}

impl Scope {
    pub fn root(key: &str) -> Rc<Self> {
        Self::within(None, Enclosing { modifiers: Modifiers::empty(), key: key.into() }.into())
    }

    pub fn within(outer: Option<Rc<Self>>, function: Rc<Enclosing>) -> Rc<Self> {
        Rc::new(Self {
            outer,
            function,
            names: RefCell::default(),
            inner_names: RefCell::default(),
            variables: RefCell::default(),
        })
    }

    fn chain(&self) -> impl Iterator<Item = &Scope> {
        std::iter::successors(Some(self), |scope| scope.outer.as_deref())
    }

    /// The scope of its function's body, just inside that of the parameters.
    fn outermost_block(&self) -> &Scope {
        let is_own = |scope: &Scope| Rc::ptr_eq(&scope.function, &self.function);
        self.chain().take_while(|scope| scope.outer.as_deref().is_some_and(is_own)).last().unwrap_or(self)
    }

    pub fn find(&self, name: &str) -> Option<Entry> {
        self.chain().find_map(|scope| scope.names.borrow().get(name).cloned())
    }

    /// Hands what was declared here to the scope around it, except these variables.
    pub fn move_declarations_out(&self, kept: &[VariableId]) {
        let Some(outer) = &self.outer else { return };
        let mut names = self.names.borrow().clone();
        names.retain(|_, entry| !matches!(entry, Entry::Variable(id) if kept.contains(id)));
        outer.names.borrow_mut().extend(names);
        outer.variables.borrow_mut().extend(self.take_variables());
    }

    pub fn take_variables(&self) -> Vec<VariableId> {
        self.variables.take()
    }
}

impl Binder<'_> {
    /// Binds in a new scope, and returns the variables declared in it too.
    pub(super) fn scoped<T>(&mut self, bind: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, Vec<VariableId>)> {
        let inner = Scope::within(Some(self.scope.clone()), self.scope.function.clone());
        let bound = self.in_scope(inner.clone(), bind)?;
        Ok((bound, self.in_written_order(inner.take_variables())))
    }

    /// A `var` is declared here only once its value is bound, but it counts as earlier than what that declares.
    /// Buffers come last.
    fn in_written_order(&self, mut variables: Vec<VariableId>) -> Vec<VariableId> {
        let is_written = |id: &VariableId| self.locals[*id].role == Role::Local;
        let mut written: Vec<VariableId> = variables.iter().copied().filter(is_written).collect();
        tiny_sort::stable::sort_by_key(&mut written, |&id| self.locals[id].span.start);
        variables.iter_mut().filter(|id| is_written(id)).zip(written).for_each(|(place, id)| *place = id);
        tiny_sort::stable::sort_by_key(&mut variables, |&id| self.locals[id].role == Role::Buffer);
        variables
    }

    pub(super) fn in_scope<T>(&mut self, scope: Rc<Scope>, bind: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = bind(self);
        self.scope = outer;
        result
    }

    pub(super) fn scoped_block(&mut self, bind: impl FnOnce(&mut Self) -> Result<Vec<Node>>) -> Result<Node> {
        self.scoped(bind).map(|(statements, variables)| Node::scope(variables, statements))
    }

    pub(super) fn scoped_value(&mut self, bind: impl FnOnce(&mut Self) -> Result<Node>) -> Result<Node> {
        self.scoped(bind).map(|(value, variables)| Prelude { variables, effects: Vec::new() }.then(value))
    }

    pub(super) fn enter(&mut self, name: &At<Name>, entry: Entry) -> Result<()> {
        let same_function = || self.scope.chain().take_while(|scope| Rc::ptr_eq(&scope.function, &self.scope.function));
        let clash = match same_function().any(|scope| scope.names.borrow().contains_key(&name.kind)) {
            true => Some("this scope or one around it"),
            false => self.scope.inner_names.borrow().contains(&name.kind).then_some("a scope within this one"),
        };
        if let Some(place) = clash {
            return Err(invalid(format!("{} is already declared in {place}.", code(&name.kind)), name.span));
        }
        if self.owner.id.in_snippet() {
            same_function().skip(1).all(|outer| outer.inner_names.borrow_mut().insert(name.kind.clone()));
        }
        self.scope.names.borrow_mut().insert(name.kind.clone(), entry);
        Ok(())
    }

    pub(super) fn declare(&mut self, name: &At<Name>, ty: &Type) -> Result<VariableId> {
        if *ty == Type::Void {
            return Err(invalid("A variable cannot be `void`.", name.span));
        }
        self.require_present(ty)?;
        let id = self.locals.add(Some(name.kind.clone()), ty.clone(), Role::Local, name.span);
        self.scope.variables.borrow_mut().push(id);
        self.enter(name, Entry::Variable(id))?;
        Ok(id)
    }

    /// A variable of the compiler's that lives as long as the current scope.
    pub(super) fn declare_hidden(&mut self, ty: &Type, holds: &'static str, span: ByteSpan) -> Node {
        self.declare_unnamed(ty, Role::Hidden(holds), span)
    }

    pub(super) fn declare_unnamed(&mut self, ty: &Type, role: Role, span: ByteSpan) -> Node {
        let id = self.locals.add(None, ty.clone(), role, span);
        let home = if role == Role::Buffer { self.scope.outermost_block() } else { &self.scope };
        home.variables.borrow_mut().push(id);
        self.locals.node(id)
    }
}
