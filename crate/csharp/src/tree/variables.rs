//! Variables, labels and the functions that have them.

use crate::symbols::{Passing, Type};
use cutaway_csharp_syntax::tree::{Modifiers, Name};
use cutaway_il::MethodId;
use cutaway_report::ByteSpan;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariableId(pub u32);

#[derive(Clone)]
pub struct Variable {
    pub name: Option<Name>,
    pub ty: Type,
    pub role: Role,
    pub passing: Passing,
    pub is_readonly: bool,
    /// A local that is declared with nothing from the stack in it may be returned, so it can never hold such a thing.
    pub starts_untied: bool,
    pub span: ByteSpan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    This,
    Parameter,
    Local,
    /// Lives within one expression.
    Temporary,
    /// The compiler's, but may live across statements. It holds this, in words that follow "holds".
    Hidden(&'static str),
    /// Holds an operand while an `await` or a `switch` to its right runs.
    Spilled,
    Closure,
    /// What a span is made over. It lasts as long as its function, but no debugger shows it.
    Buffer,
    /// Holds what Roslyn leaves on the evaluation stack, so that spilling never prolongs it.
    Stacked,
}

impl Role {
    /// Whether even a Debug build keeps it across a suspension only if it must.
    pub fn is_short_lived(self) -> bool {
        matches!(self, Self::Temporary | Self::Buffer | Self::Stacked)
    }
}

/// A method, a lambda or a local function, without its body.
#[derive(Clone)]
pub struct Function {
    /// A lambda has none until it is made a method.
    pub method: Option<MethodId>,
    pub this: Option<VariableId>,
    pub parameters: Vec<VariableId>,
    pub returns: Type,
    pub returns_by: Passing,
    pub modifiers: Modifiers,
    /// What `[AsyncMethodBuilder]` names, on it or on its task type.
    pub builder: Option<Type>,
    /// How reports name it: `Program.Main.lambda1`.
    pub key: String,
    pub span: ByteSpan,
}

impl Function {
    pub fn generated(method: MethodId, this: Option<VariableId>, parameters: Vec<VariableId>, returns: Type) -> Self {
        Self {
            method: Some(method),
            this,
            parameters,
            returns,
            returns_by: Passing::Value,
            modifiers: Modifiers::empty(),
            builder: None,
            key: String::new(),
            span: ByteSpan::default(),
        }
    }
}

/// The variables and labels of one method and the functions inside it.
#[derive(Default)]
pub struct Locals {
    pub variables: Vec<Variable>,
    labels: u32,
}

impl Locals {
    pub fn add(&mut self, name: Option<Name>, ty: Type, role: Role, span: ByteSpan) -> VariableId {
        self.variables.push(Variable {
            name,
            ty,
            role,
            passing: Passing::Value,
            is_readonly: false,
            starts_untied: false,
            span,
        });
        VariableId(self.variables.len() as u32 - 1)
    }

    /// Lets a temporary live across statements.
    pub fn prolong(&mut self, id: VariableId) {
        if self[id].role == Role::Temporary {
            self[id].role = Role::Spilled;
        }
    }

    pub fn label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }
}

impl std::ops::Index<VariableId> for Locals {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        &self.variables[id.0 as usize]
    }
}

impl std::ops::IndexMut<VariableId> for Locals {
    fn index_mut(&mut self, id: VariableId) -> &mut Variable {
        &mut self.variables[id.0 as usize]
    }
}
