//! What calls and awaits mean to the search: the snippet's own methods, the library's, and locks.

use super::state::{Read, Value, add_reads};
use super::{Body, ENTERED, Walker};
use crate::symbols::{Code, Method, Passing, Type};
use crate::tree::{Function, Kind, Locals, Node, VariableId};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_il::MethodId;

const MAX_CALL_DEPTH: usize = 3;
const LOCKING: [&str; 4] = ["Wait", "Lock", "Acquire", "Enter"];
const UNLOCKING: [&str; 4] = ["Release", "Unlock", "Exit", "Dispose"];

impl<'a> Walker<'a> {
    pub(super) fn suspend(&mut self, awaiter: &Node) -> Value {
        let name = |node: &Node| {
            if let Kind::Call(method, _) = &node.kind {
                self.world.method(method.id).name.kind.clone()
            } else {
                "".into()
            }
        };
        if self.calls.len() == 1 {
            self.suspension = self.span;
        }
        let mut task = awaiter;
        while matches!(&*name(task), "GetAwaiter" | "ConfigureAwait") {
            task = &task.children[0];
        }
        let is_done = matches!(&*name(task), "FromResult" | "get_CompletedTask");
        let value = match &task.kind {
            Kind::Call(method, _)
                if self.callee(method).is_some_and(|code| code.0.modifiers.contains(Modifiers::ASYNC)) =>
            {
                return self.call(task, method, true);
            }
            _ => self.visit(task),
        };
        self.state.operands.push(value);
        if !is_done {
            self.pause();
        }
        Value { path: None, ..self.state.operands.pop().unwrap_or_default() }
    }

    /// The code of a method. An abstract one of the snippet's has that of its first implementation.
    fn callee(&self, method: &Method) -> Option<Body<'a>> {
        let declared = self.world.method(method.id);
        let implements = |id: &&MethodId| {
            let other = self.world.method(**id);
            let is_declarer = |ty: &Type| matches!(ty, Type::Named(id, ..) if *id == declared.owner);
            other.name.kind == declared.name.kind
                && self.world.supertypes(&self.world.ty(other.owner).own_type()).iter().any(is_declarer)
        };
        let implementation = || self.functions.get(self.written.iter().find(implements)?);
        let is_abstract = method.id.in_snippet() && declared.code == Code::Abstract;
        self.functions.get(&method.id).or_else(|| is_abstract.then(implementation)?).copied()
    }

    pub(super) fn call(&mut self, node: &Node, method: &Method, is_awaited: bool) -> Value {
        let (symbol, mut values) = (self.world.method(method.id), self.operands(&node.children));
        let name = &*symbol.name.kind;
        if let Some(answer) = self.change_locks(node, method, values.first()) {
            return answer;
        }
        let callee = self.callee(method);
        let is_async = callee.is_some_and(|code| code.0.modifiers.contains(Modifiers::ASYNC));
        if is_async {
            self.callers.push((method.id, self.state.locks > 0));
        }
        if let Some(code) = callee.filter(|_| self.calls.len() <= MAX_CALL_DEPTH && (is_awaited || !is_async)) {
            return self.enter(code, values);
        }
        if method.id.in_snippet() || name == "Invoke" {
            values.iter().for_each(|value| self.uses.add(&value.reads));
        }
        if is_async {
            self.unfollowed.push(method.id);
            return Value::default();
        }
        if let ("Write" | "Exchange", [place, value]) = (name, &values[..])
            && crate::places::is_address(&node.children[0])
        {
            self.write(place.path.clone(), value);
        }
        // A builder, a list or an interpolation's handler keeps what it is given.
        if let Some(own) = self.own_receiver(node).filter(|_| !symbol.is_static()) {
            add_reads(&mut own.reads, values.iter().skip(1).flat_map(|value| value.reads.clone()));
        }
        let is_per_flow = ["System.Threading.AsyncLocal`1", "System.Threading.ThreadLocal`1"]
            .iter()
            .any(|kind| self.world.is(&method.owner, kind));
        let path = self.path(node, &values).filter(|_| !is_per_flow);
        if name == "AddOrUpdate"
            && let Some(updated) = self.update_with(node, &path, &values)
        {
            self.write(path, &updated);
            return updated;
        }
        if name.starts_with("set_") || (name == "Add" && node.ty == Type::Void && path.is_some()) {
            let mut value = values.pop().unwrap_or_default();
            // A key that comes from the collection's count stands for the belief that the entry is free.
            if let (Some(entry), [Value { path: Some(collection), .. }, key]) = (&path, &values[..]) {
                let counts = key.reads.iter().filter(|read| read.path.strip_prefix(collection) == Some(".Count"));
                let counts: Vec<_> = counts.cloned().collect();
                add_reads(&mut value.reads, counts.iter().map(|read| Read { path: entry.clone(), ..read.clone() }));
                // To write the entry before any await reserves it.
                for variable in self.state.variables.values_mut() {
                    variable.reads.retain(|read| read.suspension.is_some() || !counts.contains(read));
                }
            }
            self.write(path, &value);
            return Value::default();
        }
        if node.ty == Type::Void || node.children.iter().any(|it| matches!(it.kind, Kind::Address(Passing::Ref))) {
            self.note_effect();
        }
        let value = self.read(path, values);
        let outputs = node.children.iter().filter(|argument| matches!(argument.kind, Kind::Address(Passing::Out)));
        for id in outputs.filter_map(|output| output.children[0].variable()) {
            // What goes out through a parameter is not followed.
            if self.locals()[id].passing.is_reference() {
                self.uses.add(&value.reads);
            }
            self.state.variables.insert(self.key(id), Value { path: None, ..value.clone() });
        }
        value
    }

    /// What the lambda at the end of an `AddOrUpdate` makes of the key and the entry's current value.
    fn update_with(&mut self, call: &Node, entry: &Option<String>, values: &[Value]) -> Option<Value> {
        let mut inward = std::iter::successors(call.children.last(), |node| node.children.first());
        let lambda = inward.find_map(|node| match (&node.kind, &node.children[..]) {
            (Kind::Function(function), [body]) => Some((&**function, body, self.locals())),
            _ => None,
        })?;
        let arguments = vec![values.get(1)?.clone(), self.read(entry.clone(), Vec::new())];
        Some(self.enter(lambda, arguments))
    }

    /// The value of a call's receiver, if that is a variable whose content others cannot reach.
    fn own_receiver(&mut self, call: &Node) -> Option<&mut Value> {
        let receiver = call.children.first()?;
        let receiver = if matches!(receiver.kind, Kind::Address(_)) { &receiver.children[0] } else { receiver };
        let key = self.key(receiver.variable()?);
        self.state.variables.get_mut(&key).filter(|value| value.path.is_none())
    }

    /// A lock is a shared `SemaphoreSlim` that admits one, or a shared object of the snippet's with a lock's methods.
    /// Gives the value of a call that takes or releases one.
    fn change_locks(&mut self, call: &Node, method: &Method, receiver: Option<&Value>) -> Option<Value> {
        let (symbol, path) = (self.world.method(method.id), receiver.and_then(|value| value.path.as_deref()));
        let is_lock = self.world.is(&method.owner, "System.Threading.SemaphoreSlim")
            || (method.id.in_snippet()
                && !symbol.is_static()
                && symbol.name.kind.ends_with("Async")
                && path != Some("this"));
        let is_exclusive =
            path.is_some_and(|path| !self.throttles.iter().any(|throttle| path.rsplit('.').next() == Some(throttle)));
        let is_among = |names: [&str; 4]| names.contains(&symbol.name.kind.trim_end_matches("Async"));
        if is_lock && is_exclusive && is_among(LOCKING) {
            self.pause();
            if self.state.locks == 0 {
                self.lock = path.unwrap_or_default().into();
            }
            // A wait that can time out guards nothing until its answer has been tested.
            let is_timeout = |it: &Node| it.ty.primitive().is_some() || self.world.is(&it.ty, "System.TimeSpan");
            if call.children.iter().skip(1).any(is_timeout) && !method.id.in_snippet() {
                return Some(Value { path: None, ..self.read(Some(ENTERED.into()), Vec::new()) });
            }
            self.state.locks += 1;
            return Some(Value::default());
        }
        let unlocks =
            self.state.locks > 0 && is_among(UNLOCKING) && (is_exclusive != (&*symbol.name.kind == "Dispose"));
        if unlocks {
            self.state.locks -= 1;
            self.state.reads().for_each(|read| read.suspension = read.suspension.or(read.covered.take().flatten()));
        }
        unlocks.then(Value::default)
    }

    fn enter(&mut self, (function, body, locals): (&Function, &Node, &'a Locals), arguments: Vec<Value>) -> Value {
        // A lambda or a local function shares the variables of the method around it.
        let is_local = function.method.is_none_or(|id| self.world.method(id).code == Code::Extracted);
        let depth = if is_local { self.key(VariableId(0)).0 } else { self.calls.len() };
        self.state
            .variables
            .extend(function.this.iter().chain(&function.parameters).map(|&id| (depth, id)).zip(arguments));
        self.calls.push((locals, depth, Value::default()));
        self.visit(body);
        self.state.has_left = false;
        self.state.variables.retain(|key, _| key.0 < self.calls.len() - 1 || is_local);
        self.calls.pop().map(|call| call.2).unwrap_or_default()
    }
}
