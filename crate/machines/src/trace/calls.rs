//! The life of an async call: it starts, suspends, resumes, yields and ends.

use super::values::outcome_of;
use super::{Activation, Tracer};
use crate::machines::{BUILDER, STATE};
use crate::schema::TaskState;
use cutaway_clr::{Machine, Object, Value};
use cutaway_csharp::StateMachine as AsyncFunction;
use cutaway_report::{ByteSpan, prose};

const FINISHED: i64 = -2;
/// An async iterator's yields count down from here.
const FIRST_YIELD: i64 = -4;
/// Beyond this many, a resumption is taken for a new call, so that looking for it stays cheap.
const MAX_PARKED: usize = 256;

/// `Load` for `Cache.Load`, and `lambda1 in Load` for `Cache.Load.lambda1`.
fn short_name(function: &AsyncFunction) -> String {
    let mut parts = function.key.rsplit('.');
    match (parts.next().unwrap_or_default(), parts.next()) {
        (name, Some(owner)) if name.starts_with("lambda") => format!("{name} in {owner}"),
        (name, _) => name.into(),
    }
}

fn state_of(machine: &Machine, state_machine: Value) -> i64 {
    machine.field(state_machine, STATE).and_then(Value::integer).unwrap_or(FINISHED)
}

/// The numbers and references in a struct, but for those of a machine's builder, which may change after a copy.
fn contents(machine: &Machine, value: Value) -> Vec<Value> {
    let Value::Struct(..) = value else { return vec![value] };
    let fields = machine.fields(value).into_iter().filter(|field| field.name.as_deref() != Some(BUILDER));
    fields.flat_map(|field| contents(machine, field.value)).collect()
}

impl Tracer<'_> {
    pub(super) fn entered(&mut self, machine: &Machine) {
        let Some(frame) = machine.frames().next_back() else { return };
        let id = machine.loader().method_info(frame.method).id;
        let function = self.function_ids.get(&id).copied();
        let this = machine.argument(&frame, 0);
        let known = self.thread(machine).resuming.take().or_else(|| self.task_of(this.object()));
        let known = self.unpark(machine, function, this, known).or(known);
        let task = known.unwrap_or_else(|| self.add_call(machine, function, this));
        self.thread(machine).activations.push(Activation { task, machine: this, is_told: false });

        let resumption = self.tasks[task].resumption.take();
        let state = state_of(machine, this);
        self.step(machine, Some(task), self.tasks[task].span, |tracer| {
            let name = prose::code(&tracer.tasks[task].label);
            match known {
                None => (
                    format!("start {name}"),
                    format!("{name} starts on its caller's thread, and runs until it awaits something unfinished."),
                ),
                _ if state < 0 => {
                    (format!("resume {name}"), format!("{name} goes on, since its consumer has called it again."))
                }
                _ => {
                    let how = resumption.as_deref().unwrap_or("as its awaiter calls it back");
                    (format!("resume {name}"), format!("{name} resumes in state {state}, {how}."))
                }
            }
        });
        self.set_state(task, TaskState::Running);
        (self.tasks[task].awaited, self.tasks[task].posted_to) = (None, None);
    }

    /// A copied machine has no identity, so it is known by what it holds. Calls that hold the same are alike.
    fn unpark(
        &mut self,
        machine: &Machine,
        function: Option<usize>,
        this: Value,
        known: Option<usize>,
    ) -> Option<usize> {
        if known.is_some() || self.parked.is_empty() || state_of(machine, this) < 0 {
            return None;
        }
        let held = contents(machine, machine.content(this));
        let is_same = |(task, parked): &(usize, Vec<Value>)| self.tasks[*task].function == function && *parked == held;
        self.parked.iter().position(is_same).map(|position| self.parked.remove(position).0)
    }

    fn add_call(&mut self, machine: &Machine, function: Option<usize>, this: Value) -> usize {
        let (mut label, mut span) = ("a call".to_owned(), ByteSpan::default());
        if let Some(index) = function {
            self.tallies[index][0] += 1;
            (label, span) = (short_name(&self.functions[index]), self.functions[index].span);
            if self.tallies[index][0] > 1 {
                label += &format!(" #{}", self.tallies[index][0]);
            }
        }
        let task = self.add_task(label, span, function);
        self.tasks[task].caller = self.innermost(machine).map(|activation| activation.task);
        self.task_ids.extend(this.object().map(|object| (object, task)));
        task
    }

    /// Marks the innermost activation as told, and says where its machine now stands.
    fn tell(&mut self, machine: &Machine, activation: Activation, state: i64) -> ByteSpan {
        self.thread(machine).activations.last_mut().into_iter().for_each(|innermost| innermost.is_told = true);
        let function = self.tasks[activation.task].function.map(|index| &self.functions[index]);
        let stop = function.and_then(|function| match state {
            FINISHED => Some(function.span),
            _ => function.suspensions.iter().find(|(at, _)| i64::from(*at) == state).map(|(_, span)| *span),
        });
        stop.or_else(|| machine.snippet_span()).unwrap_or(self.tasks[activation.task].span)
    }

    fn innermost(&mut self, machine: &Machine) -> Option<Activation> {
        self.thread(machine).activations.last().copied().filter(|activation| !activation.is_told)
    }

    pub(super) fn suspending(&mut self, machine: &Machine, boxed: Object, awaited: Option<Object>) {
        // The library has async methods of its own, which the trace leaves out.
        let box_info = machine.loader().info(machine.type_of(boxed));
        let held = box_info.arguments().last().and_then(|&held| machine.loader().info(held).id());
        let Some(activation) = self.innermost(machine).filter(|_| held.is_some_and(|id| id.in_snippet())) else {
            return;
        };
        self.task_ids.insert(boxed, activation.task);
        if self.suspend(machine, activation, awaited) {
            let how = if activation.machine.object().is_some() {
                "points to the machine"
            } else {
                "takes a copy of the machine"
            };
            self.note(self.tasks[activation.task].span, |_| {
                format!("The first suspension allocates the box, which {how} and is the task that the caller gets.")
            });
        }
    }

    /// Returns whether this is the call's first suspension.
    fn suspend(&mut self, machine: &Machine, activation: Activation, awaited: Option<Object>) -> bool {
        let (task, state) = (activation.task, state_of(machine, activation.machine));
        let span = self.tell(machine, activation, state);
        (self.tasks[task].span, self.tasks[task].awaited) = (span, awaited);
        let is_first = !std::mem::replace(&mut self.tasks[task].has_suspended, true);
        if let Some(function) = self.tasks[task].function.filter(|_| is_first) {
            self.tallies[function][1] += 1;
        }
        self.step(machine, Some(task), span, |tracer| {
            let name = prose::code(&tracer.tasks[task].label);
            let cause = match (tracer.task_of(awaited), awaited) {
                (Some(other), _) => format!("{} is not finished", prose::code(&tracer.tasks[other].label)),
                (_, Some(text)) if machine.loader().name(machine.type_of(text)) == "string" => {
                    format!("`{}` is never ready at once", machine.string(text))
                }
                _ => "What it awaits is not finished".into(),
            };
            (format!("suspend {name}"), format!("{cause}, so {name} saves state {state} and returns."))
        });
        self.set_state(task, TaskState::Waiting);
        is_first
    }

    /// Tells of the innermost call's end or yield, if it has come to one. Continuations may run before `MoveNext`
    /// returns, so this is asked at each sign of one.
    pub(super) fn settle(&mut self, machine: &Machine) {
        let Some(activation) = self.innermost(machine) else { return };
        let (task, state) = (activation.task, state_of(machine, activation.machine));
        if state != FINISHED && state > FIRST_YIELD {
            return;
        }
        let span = self.tell(machine, activation, state);
        if state != FINISHED {
            self.tasks[task].span = span;
            self.step(machine, Some(task), span, |tracer| {
                let name = prose::code(&tracer.tasks[task].label);
                (
                    format!("yield {name}"),
                    format!("{name} yields a value, and waits in state {state} to be asked for the next."),
                )
            });
            return self.set_state(task, TaskState::Waiting);
        }
        let own = machine.field(activation.machine, BUILDER).and_then(|builder| machine.field(builder, "m_task"));
        let (has_own_builder, own) = (own.is_none(), own.and_then(Value::object));
        let outcome = own.and_then(|own| outcome_of(machine, own)).unwrap_or(TaskState::Succeeded);
        let has_suspended = self.tasks[task].has_suspended;
        if let Some(function) = self.tasks[task].function.filter(|_| !has_suspended) {
            self.tallies[function][2] += 1;
        }
        self.step(machine, Some(task), span, |tracer| {
            let name = prose::code(&tracer.tasks[task].label);
            match outcome {
                TaskState::Faulted => (
                    format!("{name} faults"),
                    format!("{name} ends with an exception, which goes into its task and not up the stack."),
                ),
                TaskState::Canceled => (
                    format!("{name} is canceled"),
                    format!("{name} ends with an `OperationCanceledException`, so its task is canceled."),
                ),
                _ if has_own_builder => {
                    (format!("{name} ends"), format!("{name} ends, and gives its result or exception to its builder."))
                }
                _ if has_suspended => (format!("{name} ends"), format!("{name} ends, and completes its task.")),
                _ => (format!("{name} ends"), format!("{name} ends without ever suspending, so it needs no box.")),
            }
        });
        self.set_state(task, outcome);
    }

    pub(super) fn left(&mut self, machine: &Machine) {
        self.settle(machine);
        // A builder of the snippet's own gives no sign that the call is suspended.
        if let Some(activation) = self.innermost(machine).filter(|it| state_of(machine, it.machine) >= 0) {
            self.suspend(machine, activation, None);
            if activation.machine.object().is_none() && self.parked.len() < MAX_PARKED {
                self.parked.push((activation.task, contents(machine, machine.content(activation.machine))));
            }
        }
        self.thread(machine).activations.pop();
    }
}
