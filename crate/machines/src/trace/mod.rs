//! Listens to a run, and keeps its steps.
//!
//! Each entry into a `MoveNext` is an activation of some call. The library says why it came: see `Happening`. Past the
//! cap on steps, tasks are still followed, since a hang must be explained wherever it happens.

mod calls;
mod scheduling;
mod values;

use crate::schema::{AsyncDetail, AsyncMoment, PrintedLine, TaskLane, TaskPhase, TaskState, WorkItem, WorkQueue};
use cutaway_clr::{Event, Loader, Machine, MethodInfo, Object, Observer, ThreadId, Value};
use cutaway_csharp::StateMachine as AsyncFunction;
use cutaway_il::{MethodId, Origin};
use cutaway_report::{ByteSpan, Note, Source, Step, prose};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

const TICKS_PER_MILLISECOND: f64 = 10_000.0;
const MAX_NOTES: usize = 12;
const MAX_LINEAGE: usize = 16;

/// The methods whose frames the trace needs to hear of.
pub fn is_move_next(loader: &Loader, method: &MethodInfo) -> bool {
    method.id.in_snippet()
        && &*method.def.name == "MoveNext"
        && loader.info(method.owner).def().is_some_and(|def| def.origin == Origin::AsyncMachine)
}

/// An async call, or a task that the library made.
pub struct Task {
    pub label: String,
    /// Where it was made or, once it has suspended, its latest await.
    pub span: ByteSpan,
    /// For a call, the index of its function.
    pub function: Option<usize>,
    pub state: TaskState,
    /// What it is suspended on.
    pub awaited: Option<Object>,
    /// The type of the context in whose queue it stands.
    pub posted_to: Option<String>,
    /// The call that was running when this one began.
    caller: Option<usize>,
    pub has_suspended: bool,
    /// How its next resumption comes about, as the end of a sentence.
    resumption: Option<String>,
    lane: Option<usize>,
    /// Its place among the work items, while it stands in a queue.
    work: Option<usize>,
}

/// One entry into a `MoveNext`.
#[derive(Clone, Copy)]
struct Activation {
    task: usize,
    machine: Value,
    /// Its suspension, yield or end is in the trace.
    is_told: bool,
}

#[derive(Default)]
pub struct Thread {
    name: String,
    pub context: Option<String>,
    /// What it waits for, in which call, and where.
    pub blocked: Option<(Option<Object>, String, Option<ByteSpan>)>,
    activations: Vec<Activation>,
    /// The task whose box is about to run.
    resuming: Option<usize>,
}

pub struct Tracer<'a> {
    source: &'a Source,
    functions: &'a [AsyncFunction],
    /// By their `MoveNext`.
    function_ids: FxHashMap<MethodId, usize>,
    steps_kept: usize,
    pub steps: Vec<Step>,
    pub step_count: u32,
    pub detail: AsyncDetail,
    pub tasks: Vec<Task>,
    /// By its box, its machine if that is a class, or the library's task.
    task_ids: FxHashMap<Object, usize>,
    pub threads: BTreeMap<ThreadId, Thread>,
    /// For each function, how many calls began, suspended, and finished without suspending.
    pub tallies: Vec<[u32; 3]>,
    /// The work items of the timers that are set, by their state.
    timers: FxHashMap<Option<Object>, usize>,
    /// The calls whose struct machines a builder of the snippet's has copied somewhere, each with what it held.
    parked: Vec<(usize, Vec<Value>)>,
}

impl<'a> Tracer<'a> {
    pub fn new(source: &'a Source, functions: &'a [AsyncFunction], steps_kept: usize) -> Self {
        Self {
            source,
            functions,
            function_ids: functions.iter().map(|function| function.move_next).zip(0..).collect(),
            steps_kept,
            steps: Vec::new(),
            step_count: 0,
            detail: AsyncDetail::default(),
            tasks: Vec::new(),
            task_ids: FxHashMap::default(),
            threads: BTreeMap::new(),
            tallies: vec![[0; 3]; functions.len()],
            timers: FxHashMap::default(),
            parked: Vec::new(),
        }
    }

    pub fn task_of(&self, object: Option<Object>) -> Option<usize> {
        self.task_ids.get(&object?).copied()
    }

    /// A task, the call that began it, the call that began that, and so on.
    pub fn lineage(&self, task: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(task, |&task| self.tasks[task].caller).take(MAX_LINEAGE)
    }

    fn is_keeping(&self) -> bool {
        (self.step_count as usize) < self.steps_kept
    }

    /// The index of the latest step, if it was kept.
    fn latest_step(&self) -> Option<u32> {
        (self.step_count as usize <= self.steps_kept).then(|| self.step_count.saturating_sub(1))
    }

    fn thread(&mut self, machine: &Machine) -> &mut Thread {
        let id = machine.current_thread();
        if !self.threads.contains_key(&id) {
            let is_pool =
                machine.frames().take(2).any(|frame| machine.loader().method_name(frame.method) == "ThreadPool.Work");
            let kind = if is_pool { "Pool thread" } else { "Thread" };
            let number = 1 + self.threads.values().filter(|thread| thread.name.starts_with(kind)).count();
            let name = if id == ThreadId::MAIN { "Main thread".into() } else { format!("{kind} {number}") };
            self.threads.insert(id, Thread { name, ..Thread::default() });
        }
        self.threads.entry(id).or_default()
    }

    /// The innermost call that is running on this thread.
    fn running(&mut self, machine: &Machine) -> Option<Activation> {
        self.thread(machine).activations.iter().rfind(|activation| !activation.is_told).copied()
    }

    /// The task of the innermost `MoveNext` on this thread.
    pub fn innermost_task(&self, machine: &Machine) -> Option<usize> {
        Some(self.threads.get(&machine.current_thread())?.activations.last()?.task)
    }

    fn milliseconds(machine: &Machine) -> f64 {
        (machine.ticks() as f64 / TICKS_PER_MILLISECOND).floor()
    }

    /// Counts a step about `task`, and keeps it if there is room. `words` gives its label and its reason.
    fn step(
        &mut self,
        machine: &Machine,
        task: Option<usize>,
        span: ByteSpan,
        words: impl FnOnce(&Self) -> (String, String),
    ) {
        if self.is_keeping() {
            let (label, reason) = words(self);
            let thread = self.thread(machine);
            let activation = thread.activations.iter().rfind(|activation| Some(activation.task) == task).copied();
            let (thread, context) = (thread.name.clone(), thread.context.clone());
            let turn =
                task.map_or(thread.clone(), |task| format!("{}, {}", self.tasks[task].label, thread.to_lowercase()));
            let values = activation.map(|activation| self.field_values(machine, activation.machine));
            self.detail.moments.push(AsyncMoment {
                thread,
                context,
                milliseconds: Self::milliseconds(machine),
                lane: task.and_then(|task| self.tasks[task].lane).map(|lane| lane as u32),
                machine: activation
                    .and_then(|activation| self.tasks[activation.task].function)
                    .map(|index| index as u32),
                is_summary: false,
                values: values.unwrap_or_default(),
            });
            self.steps.push(Step {
                span: self.source.span(span),
                reason,
                label,
                turn,
                phase: 0,
                hidden: false,
                notes: Vec::new(),
            });
        }
        self.step_count = self.step_count.saturating_add(1);
    }

    fn note(&mut self, span: ByteSpan, text: impl FnOnce(&Self) -> String) {
        if self.latest_step().is_some() && self.steps.last().is_some_and(|step| step.notes.len() < MAX_NOTES) {
            let note = Note { span: self.source.span(span), text: text(self) };
            self.steps.last_mut().into_iter().for_each(|step| step.notes.push(note.clone()));
        }
    }

    fn add_task(&mut self, label: String, span: ByteSpan, function: Option<usize>) -> usize {
        let lane = (self.is_keeping() && self.detail.lanes.len() < 2 * self.steps_kept).then(|| {
            let (span, machine) = (self.source.span(span), function.map(|index| index as u32));
            self.detail.lanes.push(TaskLane { label: label.clone(), span, machine, phases: Vec::new() });
            self.detail.lanes.len() - 1
        });
        self.tasks.push(Task {
            label,
            span,
            function,
            state: TaskState::Waiting,
            awaited: None,
            posted_to: None,
            caller: None,
            has_suspended: false,
            resumption: None,
            lane,
            work: None,
        });
        self.tasks.len() - 1
    }

    /// Changes a task's state as of the latest step. It leaves any queue that it stood in.
    fn set_state(&mut self, task: usize, state: TaskState) {
        let (step, task) = (self.latest_step(), &mut self.tasks[task]);
        task.state = state;
        if let Some(work) = task.work.take() {
            self.detail.work[work].left = step;
        }
        if let (Some(step), Some(lane)) = (step, task.lane) {
            let phases = &mut self.detail.lanes[lane].phases;
            phases.pop_if(|phase| phase.step == step && phase.state != TaskState::Running);
            phases.push(TaskPhase { step, state });
        }
    }

    fn add_work(&mut self, queue: WorkQueue, label: String, span: ByteSpan, due: Option<f64>) -> Option<usize> {
        let queued = self.latest_step().filter(|_| self.detail.work.len() < 2 * self.steps_kept)?;
        self.detail.work.push(WorkItem { queue, label, span: self.source.span(span), queued, left: None, due });
        Some(self.detail.work.len() - 1)
    }

    fn printed(&mut self, machine: &Machine, from: usize) {
        let (text, span) = (&machine.output()[from..], machine.snippet_span().unwrap_or_default());
        let task = self.running(machine).map(|activation| activation.task);
        self.step(machine, task, span, |tracer| {
            let who = task.map_or("The code".into(), |task| prose::code(&tracer.tasks[task].label));
            (format!("prints {}", prose::code(text)), format!("{who} prints {}.", prose::quote(text)))
        });
        let Some(step) = self.latest_step() else { return };
        let line =
            PrintedLine { step, span: self.source.span(span), when: format!("{} ms", Self::milliseconds(machine)) };
        // A line belongs to the step that starts it.
        let starts_line = from == 0 || machine.output()[..from].ends_with('\n');
        let begun = usize::from(starts_line && !text.is_empty())
            + text.strip_suffix('\n').unwrap_or(text).matches('\n').count();
        self.detail.lines.extend(std::iter::repeat_n(line, begun.min(self.steps_kept)));
    }

    fn summarised(&mut self, machine: &Machine, turns: u64) {
        let task = self.running(machine).map(|activation| activation.task);
        self.step(machine, task, machine.snippet_span().unwrap_or_default(), |_| {
            let turns = prose::group_digits(&turns.to_string());
            let reason = format!(
                "Each turn of this loop does the same, so the next {turns} are counted in closed form instead of run."
            );
            // How many turns ran first is chance, and must not read as a difference between columns.
            ("rest of the loop".to_owned(), reason)
        });
        if self.latest_step().is_some() {
            self.detail.moments.last_mut().into_iter().for_each(|moment| moment.is_summary = true);
        }
    }
}

impl Observer for Tracer<'_> {
    fn wants_detail(&self) -> bool {
        false
    }

    fn see(&mut self, machine: &Machine, event: Event) {
        match event {
            Event::Entered => self.entered(machine),
            Event::Left(_) => self.left(machine),
            Event::Printed(from) => self.printed(machine, from),
            Event::Summarised(turns) => self.summarised(machine, turns),
            Event::Signal { kind, subject, other } => self.signal(machine, kind, subject, other),
            Event::Threw(_) | Event::Allocated { .. } | Event::Stored { .. } | Event::Wrote { .. } | Event::Read(_) => {
            }
        }
    }
}
