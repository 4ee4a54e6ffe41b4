//! Reads the environment variables that a BenchmarkDotNet config class gives its jobs. The class itself cannot be
//! compiled, so this looks at its syntax for the two ways of naming a variable.

use crate::bind::Binder;
use crate::symbols::{Context, TypeSymbol, Value, World};
use cutaway_csharp_syntax::tree::{Argument, Body, Expr, ExprKind, Member, Stmt, StmtKind, TypeKind};
use cutaway_report::ByteSpan;

#[derive(Clone, Debug, PartialEq)]
pub struct JobVariable {
    pub name: String,
    pub value: String,
    /// Of the name.
    pub span: ByteSpan,
}

pub fn variables(world: &World, symbol: &TypeSymbol) -> Vec<JobVariable> {
    let mut found = Vec::new();
    for (part, imports) in &symbol.parts {
        let mut pairs = Vec::new();
        for member in &part.members {
            match member {
                Member::Method(method) if let Some(Body::Block(block)) = method.body.as_deref() => {
                    in_statement(block, &mut pairs)
                }
                Member::Method(method) if let Some(Body::Arrow(value)) = method.body.as_deref() => {
                    in_expression(value, &mut pairs)
                }
                _ => {}
            }
        }
        let text = |written: &Expr| {
            let context = Context { imports: imports.clone(), owner: Some(symbol.id), type_parameters: Vec::new() };
            if let Value::String(units) = Binder::new(world, context).attribute_argument(written).ok()?.value()? {
                Some(String::from_utf16_lossy(units))
            } else {
                None
            }
        };
        found.extend(pairs.into_iter().filter_map(|[name, value]| {
            Some(JobVariable { name: text(&name.value)?, value: text(&value.value)?, span: name.value.span })
        }));
    }
    found
}

fn in_statement<'a>(statement: &'a Stmt, pairs: &mut Vec<&'a [Argument; 2]>) {
    match &statement.kind {
        StmtKind::Block(inner) => inner.iter().for_each(|statement| in_statement(statement, pairs)),
        StmtKind::Expr(value) | StmtKind::Return(Some(value)) => in_expression(value, pairs),
        StmtKind::Declare(_, _, variables) => {
            variables.iter().flat_map(|variable| &variable.1).for_each(|value| in_expression(value, pairs))
        }
        _ => {}
    }
}

fn in_expression<'a>(value: &'a Expr, pairs: &mut Vec<&'a [Argument; 2]>) {
    let (name, arguments) = match &value.kind {
        ExprKind::Member(receiver, ..) => return in_expression(receiver, pairs),
        ExprKind::Call(function, arguments) => {
            in_expression(function, pairs);
            (function.inferred_name(), arguments)
        }
        ExprKind::New(creation) if let Some(TypeKind::Named(_, name, _)) = creation.ty.as_ref().map(|ty| &ty.kind) => {
            (Some(name.clone()), &creation.arguments)
        }
        _ => return,
    };
    pairs.extend(
        arguments
            .as_array()
            .filter(|_| matches!(name.as_deref(), Some("EnvironmentVariable" | "WithEnvironmentVariable"))),
    );
    arguments.iter().for_each(|argument| in_expression(&argument.value, pairs));
}
