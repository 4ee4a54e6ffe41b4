//! Finds lost updates: shared state that is read before a suspension and overwritten after it, on the strength of
//! that read, with no lock held throughout.
//!
//! Each async function is walked in order, into the snippet's methods that it calls, tracking which reads each value
//! comes from. State is named by its path from `this`, a parameter, a captured variable or a static.

mod calls;
mod conditions;
mod state;
mod uses;

use crate::bind::Bound;
use crate::symbols::{Passing, World};
use crate::tree::{Function, Kind, Locals, Node, Role, VariableId};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_il::MethodId;
use cutaway_report::ByteSpan;
use rustc_hash::FxHashMap;
use state::{Read, State, Value, add_reads};

const MAX_NODES: u32 = 200_000;
/// Stands for the answer of a wait with a timeout.
const ENTERED: &str = "<entered>";
/// Ends the path of an element whose key is not known.
const ANY_KEY: &str = "[…]";

#[derive(Default)]
pub struct Races {
    /// In source order.
    pub lost_updates: Vec<LostUpdate>,
    /// The reads of shared state that no write depends on.
    pub idle_reads: Vec<ByteSpan>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LostUpdate {
    /// The state, as the source names it.
    pub name: String,
    pub read: ByteSpan,
    pub suspension: ByteSpan,
    pub write: ByteSpan,
    /// The write fills an entry after a lookup that decides nothing else, so to fill it twice alike loses nothing.
    pub is_fill: bool,
}

type Body<'a> = (&'a Function, &'a Node, &'a Locals);

struct Walker<'a> {
    world: &'a World,
    functions: FxHashMap<MethodId, Body<'a>>,
    /// The keys of `functions`, in source order.
    written: Vec<MethodId>,
    /// The last names in the paths of semaphores that admit more than one.
    throttles: Vec<String>,
    /// Each call in progress: its locals, the depth that owns their values, and what it has returned.
    calls: Vec<(&'a Locals, usize, Value)>,
    state: State,
    span: ByteSpan,
    /// The latest `await` or `yield` of the function that the walk started from.
    suspension: ByteSpan,
    nodes: u32,
    /// Each call of an async function, and whether a lock was held.
    callers: Vec<(MethodId, bool)>,
    found: Vec<LostUpdate>,
    /// What would be lost but for a lock, with that lock's path.
    guarded: Vec<(String, LostUpdate)>,
    /// The path of the outermost lock that was taken last.
    lock: String,
    uses: uses::Uses,
    /// The checks that have led to a write or to a call made for its effect, each with the place of that.
    decided: Vec<(ByteSpan, ByteSpan)>,
    /// The variables of the function that the walk started from which its lambdas write, and so share with it.
    shared: Vec<VariableId>,
    /// The async functions that are called somewhere without being followed.
    unfollowed: Vec<MethodId>,
}

pub fn find(world: &World, methods: &[Bound]) -> Races {
    let (mut all, mut throttles) = (Vec::new(), Vec::new());
    for Bound { function, body, locals } in methods {
        all.push((function, body, locals));
        gather(world, body, locals, &mut all, &mut throttles);
    }
    let functions = all.iter().filter_map(|code| Some((code.0.method?, *code))).collect();
    let mut walker = Walker {
        world,
        functions,
        written: all.iter().filter_map(|code| code.0.method).collect(),
        throttles,
        calls: Vec::new(),
        state: State::default(),
        span: ByteSpan::default(),
        suspension: ByteSpan::default(),
        nodes: 0,
        callers: Vec::new(),
        found: Vec::new(),
        guarded: Vec::new(),
        lock: String::new(),
        uses: Default::default(),
        decided: Vec::new(),
        shared: Vec::new(),
        unfollowed: Vec::new(),
    };
    let (mut found, mut guarded, mut results) = (Vec::new(), Vec::new(), Vec::new());
    for &(function, body, locals) in all.iter().filter(|code| code.0.modifiers.contains(Modifiers::ASYNC)) {
        let given = function
            .this
            .iter()
            .chain(&function.parameters)
            .map(|&id| ((0, id), Value { path: Some(name_of(locals, id)), ..Value::default() }));
        walker.state = State { variables: given.collect(), ..State::default() };
        walker.calls = vec![(locals, 0, Value::default())];
        walker.shared.clear();
        gather_shared(body, false, &mut walker.shared);
        walker.visit(body);
        results.push((function.method, std::mem::take(&mut walker.calls[0].2.reads)));
        found.extend(walker.found.drain(..).map(|update| (function, update)));
        let owner = function.method.map(|id| world.method(id).owner);
        guarded.extend(walker.guarded.drain(..).map(|(lock, update)| (function, owner, lock, update)));
    }
    for (method, reads) in results {
        if method.is_none_or(|id| walker.unfollowed.contains(&id) || walker.callers.iter().all(|call| call.0 != id)) {
            walker.uses.add(&reads);
        }
    }
    let is_always_locked = |function: &Function| {
        let mut calls = walker.callers.iter().filter(|call| Some(call.0) == function.method).peekable();
        calls.peek().is_some() && calls.all(|call| call.1)
    };
    found.retain(|(function, _)| !is_always_locked(function));
    // Two locks do not keep each other out.
    for (function, owner, lock, update) in &guarded {
        if guarded.iter().any(|other| other.1 == *owner && other.2 != *lock && other.3.name == update.name) {
            found.push((function, update.clone()));
        }
    }
    // A fault inside a callee is found from its callers too. The function that is nearest before it keeps it.
    tiny_sort::stable::sort_by_key(&mut found, |(function, update)| {
        (update.write, update.read.start.wrapping_sub(function.span.start), update.suspension)
    });
    found.dedup_by_key(|(_, update)| update.write);
    Races { lost_updates: found.into_iter().map(|(_, update)| update).collect(), idle_reads: walker.uses.idle() }
}

fn gather<'a>(world: &World, node: &'a Node, locals: &'a Locals, all: &mut Vec<Body<'a>>, throttles: &mut Vec<String>) {
    match (&node.kind, &node.children[..]) {
        (Kind::Function(function), [body]) => all.push((function, body, locals)),
        (Kind::Assign, [place, made])
            if world.is(&made.ty, "System.Threading.SemaphoreSlim")
                && made.children.first().and_then(Node::integer).is_some_and(|count| count > 1) =>
        {
            throttles.extend(if let Kind::Field(field) = &place.kind {
                Some(field.symbol.name.kind.to_string())
            } else {
                place.variable().map(|id| name_of(locals, id))
            });
        }
        _ => {}
    }
    node.children.iter().for_each(|child| gather(world, child, locals, all, throttles));
}

fn gather_shared(node: &Node, is_nested: bool, shared: &mut Vec<VariableId>) {
    if is_nested && matches!(node.kind, Kind::Assign | Kind::Address(Passing::Ref)) {
        shared.extend(node.children[0].variable());
    }
    node.children.iter().for_each(|it| gather_shared(it, is_nested || matches!(node.kind, Kind::Function(_)), shared));
    // What a lambda declares is its own.
    shared.retain(|id| !is_nested || !node.declared().contains(id));
}

fn name_of(locals: &Locals, id: VariableId) -> String {
    locals[id].name.as_deref().unwrap_or("_").into()
}

impl<'a> Walker<'a> {
    fn locals(&self) -> &'a Locals {
        self.calls[self.calls.len() - 1].0
    }

    fn key(&self, id: VariableId) -> (usize, VariableId) {
        (self.calls.last().map_or(0, |call| call.1), id)
    }

    fn visit(&mut self, node: &Node) -> Value {
        self.nodes += 1;
        let outer = self.span;
        self.span = crate::refusal::known_span(node.span).unwrap_or(outer);
        for &id in node.declared() {
            if self.calls.len() > 1 || !self.shared.contains(&id) {
                self.state.variables.insert(self.key(id), Value::default());
            }
        }
        let value = if self.nodes < MAX_NODES { self.visit_kind(node) } else { Value::default() };
        self.span = outer;
        value
    }

    fn operands(&mut self, nodes: &[Node]) -> Vec<Value> {
        for node in nodes {
            let value = self.visit(node);
            self.state.operands.push(value);
        }
        self.state.operands.split_off(self.state.operands.len().saturating_sub(nodes.len()))
    }

    fn visit_kind(&mut self, node: &Node) -> Value {
        match (&node.kind, &node.children[..]) {
            (Kind::Function(_), _) => {
                self.capture(node);
                Value::default()
            }
            (Kind::Variable(id), _)
                if self.locals()[*id].passing.is_reference() && self.locals()[*id].role != Role::This =>
            {
                let path = self.state.variables.get(&self.key(*id)).and_then(|value| value.path.clone());
                self.read(path, Vec::new())
            }
            (Kind::Variable(id), _)
                if self.locals()[*id].role == Role::This && !self.state.variables.contains_key(&self.key(*id)) =>
            {
                Value { path: Some("this".into()), ..Value::default() }
            }
            (Kind::Variable(id), _) if let Some(value) = self.state.variables.get(&self.key(*id)) => value.clone(),
            (Kind::Variable(_) | Kind::Field(_) | Kind::Element, parts) => {
                let values = self.operands(parts);
                let path = self.path(node, &values);
                self.read(path, values)
            }
            (Kind::Assign, [place, value]) => self.assign(place, value),
            (Kind::Call(method, _), _) => self.call(node, method, false),
            (Kind::Await(_), [awaiter]) => self.suspend(awaiter),
            (Kind::If, [condition, then, otherwise]) => self.branch(condition, then, otherwise),
            (Kind::Coalesce, [first, fallback]) => self.branch(first, &Node::nothing(), fallback),
            (Kind::Block(_), statements) => {
                // A `WaitAsync` whose task is dropped keeps nobody out.
                let world = self.world;
                let is_dropped = |statement: &Node| match &statement.kind {
                    Kind::Call(method, _) => &*world.method(method.id).name.kind == "WaitAsync",
                    _ => false,
                };
                statements.iter().filter(|it| !is_dropped(it)).fold(Value::default(), |_, it| self.visit(it))
            }
            (Kind::Sequence(_) | Kind::Spill(_) | Kind::Retype | Kind::Address(_) | Kind::Cast, parts) => {
                parts.iter().fold(Value::default(), |_, part| self.visit(part))
            }
            (Kind::Loop | Kind::Try | Kind::Finally, parts) => {
                let outer = self.checks_so_far();
                // A second turn carries values from the end of a loop to its start.
                for part in parts.iter().cycle().take(parts.len() * if matches!(node.kind, Kind::Loop) { 2 } else { 1 })
                {
                    self.visit(part);
                    self.state.has_left = false;
                }
                self.state.checks.retain(|check| !matches!(node.kind, Kind::Loop) || outer.contains(&check.span));
                Value::default()
            }
            (kind, parts) => {
                let mut value = Value { is_constant: node.value().is_some(), ..Value::default() };
                self.operands(parts).into_iter().for_each(|operand| add_reads(&mut value.reads, operand.reads));
                match (kind, self.calls.last_mut()) {
                    (Kind::Return, Some(call)) => add_reads(&mut call.2.reads, value.reads.clone()),
                    (Kind::GotoIf(..), _) => self.validate(&value),
                    (Kind::Yield, _) => self.pause(),
                    _ => {}
                }
                if matches!(kind, Kind::GotoIf(..) | Kind::Switch(..) | Kind::Yield) {
                    self.uses.add(&value.reads);
                }
                self.state.has_left = matches!(kind, Kind::Return | Kind::Throw)
                    || (self.state.has_left && !matches!(kind, Kind::Label(_)));
                value
            }
        }
    }

    /// The shared state that a variable, a field, an element or an accessor's call names.
    fn path(&self, node: &Node, parts: &[Value]) -> Option<String> {
        let member = |is_static: bool, name: &str| {
            if is_static { Some(name.into()) } else { Some(format!("{}.{name}", parts.first()?.path.as_ref()?)) }
        };
        let element = || {
            let key = node.children.get(1)?;
            let text = key
                .variable()
                .map(|id| name_of(self.locals(), id))
                .or_else(|| key.integer().map(|number| number.to_string()));
            Some(format!("{}[{}]", parts[0].path.as_ref()?, parts[1].path.clone().or(text).unwrap_or("…".into())))
        };
        match &node.kind {
            Kind::Variable(id) => Some(name_of(self.locals(), *id)),
            Kind::Field(field) => {
                // The field behind a property or a primary constructor's parameter has that name in angle brackets.
                member(parts.is_empty(), field.symbol.name.kind.trim_start_matches('<').split('>').next()?)
            }
            Kind::Call(method, _) => match &*self.world.method(method.id).name.kind {
                "get_Item" | "set_Item" | "TryGetValue" | "GetValueOrDefault" | "ContainsKey" | "GetOrAdd"
                | "AddOrUpdate" => element(),
                "Find" | "First" | "FirstOrDefault" | "Single" | "SingleOrDefault" if !method.id.in_snippet() => {
                    Some(format!("{}{ANY_KEY}", parts.first()?.path.as_ref()?))
                }
                "Add" if parts.len() == 3 => element(),
                name => member(
                    self.world.method(method.id).is_static(),
                    name.strip_prefix("get_").or(name.strip_prefix("set_"))?,
                ),
            },
            _ => element(),
        }
    }

    /// What is reached through an object depends on how the object was reached, too.
    fn read(&mut self, path: Option<String>, parts: Vec<Value>) -> Value {
        if path.is_some() {
            self.uses.note(self.span, false);
        }
        let own = path.clone().map(|path| Read {
            path,
            span: self.span,
            suspension: None,
            covered: (self.state.locks > 0).then_some(None),
        });
        self.state.checks.retain(|check| Some(&check.path) != path.as_ref() || check.suspension.is_none());
        let mut value = Value { path, reads: Vec::from_iter(own), is_constant: false };
        parts.into_iter().for_each(|part| add_reads(&mut value.reads, part.reads));
        value
    }

    fn write(&mut self, path: Option<String>, value: &Value) {
        self.uses.add(&value.reads);
        self.uses.add(&self.state.checks);
        let Some(path) = path else { return };
        self.note_effect();
        let collection = path.strip_suffix(']').and_then(|path| Some(path.rsplit_once('[')?.0));
        let is_any_element = |read: &&Read| collection.is_some() && read.path.strip_suffix(ANY_KEY) == collection;
        let same = value.reads.iter().chain(&self.state.checks).filter(|read| read.path == path);
        let sources: Vec<&Read> = same.chain(value.reads.iter().filter(is_any_element)).collect();
        let is_fresh = value.reads.iter().any(|read| {
            read.path == path
                && read.suspension.is_none()
                && sources.iter().all(|other| other.span != read.span || other.suspension.is_none())
        });
        let name = path.trim_start_matches("this.");
        let decides_more = |check: &&Read| self.decided.iter().any(|it| it.0 == check.span && it.1 != self.span);
        // A constant, such as `true`, marks some work as done, and the fault is that it was done twice.
        let is_fill = collection.is_some()
            && !value.is_constant
            && sources.iter().all(|read| !value.reads.contains(read) && !decides_more(read));
        let update = |suspension: fn(&Read) -> Option<ByteSpan>| {
            let (read, suspension) = sources.iter().find_map(|read| Some((read.span, suspension(read)?)))?;
            Some(LostUpdate { name: name.into(), read, suspension, write: self.span, is_fill })
        };
        let (open, covered) = (update(|read| read.suspension), update(|read| read.covered?));
        self.found.extend(open.filter(|_| !is_fresh));
        self.guarded.extend(covered.map(|update| (self.lock.clone(), update)));
        // Claiming a flag ends the check of it.
        self.state.checks.retain(|check| check.path != path);
    }

    fn assign(&mut self, place: &Node, value: &Node) -> Value {
        let own = place.variable().map(|id| self.key(id)).filter(|key| self.state.variables.contains_key(key));
        let is_reference = place.variable().is_some_and(|id| self.locals()[id].passing.is_reference());
        let parts = self.operands(&place.children);
        let mut assigned = self.visit(value);
        match own {
            Some(key) if is_reference && !crate::places::is_address(value) => {
                self.write(self.state.variables[&key].path.clone(), &assigned)
            }
            Some(key) => {
                assigned.path = assigned.path.filter(|_| is_reference || !self.world.is_value_type(&value.ty));
                self.uses.add(&self.state.checks);
                self.state.variables.insert(key, assigned.clone());
            }
            None => self.write(self.path(place, &parts), &assigned),
        }
        assigned
    }

    fn pause(&mut self) {
        let span = if self.calls.len() == 1 { self.span } else { self.suspension };
        for read in self.state.reads() {
            read.covered.as_mut().unwrap_or(&mut read.suspension).get_or_insert(span);
        }
    }
}
