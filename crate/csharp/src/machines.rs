//! What the async lab shows of a state machine: why each variable is or is not a field, and the code.

use crate::listing::{self, Line};
use crate::lower::{Generated, Kept};
use crate::refusal::known_span;
use crate::settings::Build;
use crate::symbols::World;
use crate::tree::{Function, Locals, Role};
use cutaway_il::{MethodId, TypeId};
use cutaway_report::{ByteSpan, Source, prose};

#[derive(Clone)]
pub struct StateMachine {
    /// `Type.Method`, `Type.Method.Local` or `Type.Method.lambda1`; an overload gets `#2`.
    pub key: String,
    pub span: ByteSpan,
    pub ty: TypeId,
    /// What is left of the function: it makes the machine and starts it.
    pub stub: MethodId,
    pub move_next: MethodId,
    pub is_iterator: bool,
    /// In the order of the type's fields.
    pub fields: Vec<Explained>,
    /// The snippet's variables that are no field.
    pub locals: Vec<Explained>,
    /// Each `await` and `yield`, with the state that it suspends in. A `yield`'s is negative.
    pub suspensions: Vec<(i32, ByteSpan)>,
    /// The stub and the machine as C#.
    pub listing: Vec<Line>,
}

#[derive(Clone)]
pub struct Explained {
    pub name: String,
    pub ty: String,
    pub reason: String,
    /// The declaration or the expression that it comes from.
    pub span: Option<ByteSpan>,
}

pub struct Explainer<'a> {
    pub world: &'a World,
    pub locals: &'a Locals,
    pub source: &'a Source,
    pub build: Build,
}

const PLUMBING: [(&str, &str); 9] = [
    ("<>1__state", "Where to resume: -1 while running, -2 when finished, and otherwise the number of a suspension."),
    ("<>t__builder", "Makes the task, registers each continuation, and delivers the result or the exception."),
    ("<>v__promise", "Completes each `MoveNextAsync`, and is reused for the next."),
    ("<>2__current", "The value last yielded."),
    ("<>w__disposeMode", "Set by `DisposeAsync`, so that resuming only runs the `finally` blocks."),
    ("<>x__combinedTokens", "Links the method's token with the one given to `WithCancellation`."),
    ("<>l__initialThreadId", "Lets the first enumeration on the same thread reuse this object."),
    ("<>3__", "The argument as it was passed, for each enumeration to start from."),
    ("<>u__", "Keeps the awaiter while the method is suspended. Every `await` with this type of awaiter shares it."),
];

impl Explainer<'_> {
    pub fn explain(&self, function: &Function, generated: &Generated) -> StateMachine {
        let (world, symbol) = (self.world, self.world.ty(generated.machine));
        let mut users = vec![Vec::new(); world.members(&symbol).fields.len()];
        for kept in &generated.kept {
            kept.field.iter().for_each(|field| users[usize::from(field.symbol.index)].push(kept));
        }
        let field = |field: &std::rc::Rc<crate::symbols::FieldSymbol>| {
            let mut reasons: Vec<String> =
                users[usize::from(field.index)].iter().map(|kept| self.why_kept(kept)).collect();
            let plumbing = PLUMBING.iter().find(|known| field.name.kind.starts_with(known.0)).map(|known| known.1);
            let first = if reasons.is_empty() {
                plumbing.unwrap_or("Holds a part of the element or field that is assigned after an `await`.").into()
            } else {
                reasons.remove(0)
            };
            let reason =
                reasons.iter().fold(first, |all, next| format!("{all} Its scope over, the field is reused: {next}"));
            Explained {
                name: field.name.kind.to_string(),
                ty: world.display(&field.ty),
                reason,
                span: known_span(field.name.span),
            }
        };
        let local = |kept: &Kept| {
            let variable = &self.locals[kept.variable];
            let reason = match variable.role {
                Role::This => "The method never uses `this`, so the machine does not keep it.",
                Role::Parameter => "The method never mentions it, so the machine does not keep it.",
                _ => "No value that it has is read after a suspension, so it stays a local of `MoveNext`.",
            };
            Some(Explained {
                name: variable.name.as_deref()?.into(),
                ty: world.display(&variable.ty),
                reason: reason.into(),
                span: known_span(variable.span),
            })
        };
        StateMachine {
            key: function.key.clone(),
            span: function.span,
            ty: generated.machine,
            stub: function.method.unwrap_or(generated.move_next),
            move_next: generated.move_next,
            is_iterator: function.modifiers.contains(cutaway_csharp_syntax::tree::Modifiers::ITERATOR),
            fields: world.members(&symbol).fields.iter().map(field).collect(),
            locals: generated.kept.iter().filter(|kept| kept.field.is_none()).filter_map(local).collect(),
            suspensions: generated.suspensions.clone(),
            listing: listing::of_machine(world, self.locals, generated),
        }
    }

    fn why_kept(&self, kept: &Kept) -> String {
        let (variable, line) = (&self.locals[kept.variable], |span| self.source.span(span).line);
        let what = match (variable.role, &variable.name) {
            (Role::Hidden(holds), _) => format!("A hidden variable holds {holds}. It"),
            (Role::Spilled | Role::Temporary | Role::Stacked, _) if variable.span == ByteSpan::default() => {
                "A temporary".into()
            }
            (Role::Spilled | Role::Temporary | Role::Stacked, _) => {
                format!("A temporary holds the value of {}. It", prose::code(self.source.slice(variable.span)))
            }
            (Role::Buffer, _) => "A hidden buffer holds the elements of a span. It".into(),
            (Role::Closure, _) => "The captured variables live in a closure object. The reference to it".into(),
            (_, name) => prose::code(name.as_deref().unwrap_or_default()),
        };
        match (variable.role, kept.read.and_then(|read| Some((read.span, read.suspension?))), self.build) {
            (Role::This, ..) if variable.passing.is_reference() => {
                "A struct's `this` is always copied into the machine, so changes to it stay there.".into()
            }
            (Role::This | Role::Parameter, ..) if kept.read.is_some() => {
                format!("{what} is used by the method, and `MoveNext` takes no arguments.")
            }
            (_, Some((read, suspension)), _) => format!(
                "{what} is read on line {} with a value from before a suspension (line {}).",
                line(read),
                line(suspension)
            ),
            (.., Build::Debug) => {
                format!("{what} is kept for the debugger: a Debug build makes a field of every variable.")
            }
            (.., Build::CSharp5) => {
                format!("{what} is kept because the C# 5 compiler makes a field of every variable.")
            }
            _ => format!("{what} is read after a suspension."),
        }
    }
}

/// Sorts machines into source order, and numbers lambdas and overloads.
pub fn number(machines: &mut Vec<StateMachine>) {
    // An initializer's lambda is compiled once for each constructor.
    tiny_sort::stable::sort_by_key(machines, |machine| machine.span);
    machines.dedup_by_key(|machine| machine.span);
    let mut counts = rustc_hash::FxHashMap::default();
    for machine in machines {
        let count = *counts.entry(machine.key.clone()).and_modify(|count| *count += 1).or_insert(1);
        if machine.key.ends_with(".lambda") {
            machine.key += &count.to_string();
        } else if count > 1 {
            machine.key += &format!("#{count}");
        }
    }
}
