//! Holds the lost updates that the compiler suspects against what a whole program really does.
//!
//! The compiler knows a few kinds of guard, but calls can be kept apart in any number of ways, or each have state of
//! their own. So the program runs again with its writes watched. A write is lost if it replaces a change that other
//! code made while the call was suspended.

use crate::drive;
use crate::program::Program;
use crate::trace::{self, Tracer};
use cutaway_clr::{Event, Loader, Machine, Method, Observer, Settings};
use cutaway_csharp::{LostUpdate, StateMachine};
use cutaway_il::Origin;
use cutaway_report::{ByteSpan, Source};
use rustc_hash::FxHashMap;

const MAX_WRITES_KEPT: usize = 64;

/// The time since a call suspended with a value that may go stale.
struct Window {
    opened: u64,
    is_written: bool,
}

struct Write {
    time: u64,
    task: Option<usize>,
    value: i64,
}

#[derive(Default)]
struct Evidence {
    /// The index of the async function that suspends.
    function: Option<usize>,
    /// By task.
    windows: FxHashMap<usize, Window>,
    /// The task that suspended last.
    latest: Option<usize>,
    windows_written: u32,
    /// A window was open together with one of another function.
    has_overlapped: bool,
    /// A write was lost, or was made by a call whose suspensions are not followed.
    is_suspect: bool,
}

struct Witness<'a> {
    program: &'a Program,
    tracer: Tracer<'a>,
    /// Counts writes.
    clock: u64,
    /// For each address, its latest writes.
    writes: FxHashMap<u32, Vec<Write>>,
    evidence: Vec<Evidence>,
    plumbing: FxHashMap<Method, bool>,
}

/// For each of the program's suspected updates, whether its run clears it.
pub fn clears(source: &Source, program: &Program, steps: u64) -> Vec<bool> {
    let mut machine =
        program.machine(steps, |settings| Settings { watches: trace::is_move_next, reports_writes: true, ..settings });
    let mut witness = Witness {
        program,
        tracer: Tracer::new(source, &program.functions, 0),
        clock: 0,
        plumbing: FxHashMap::default(),
        writes: FxHashMap::default(),
        evidence: program.lost_updates.iter().map(|update| Evidence::about(update, program)).collect(),
    };
    let has_ended = drive::drive(&mut machine, program, &mut witness, &mut Vec::new()).is_ok();
    let is_cleared = |evidence: &Evidence| {
        let index = evidence.function?;
        let (function, [calls, ..]) = (&program.functions[index], witness.tracer.tallies[index]);
        // One call of a public method says nothing about what two would do, unless it ran beside another.
        let stub = program.loader.assembly().method_def(function.stub);
        let is_open = stub.is_public && stub.origin == Origin::Written && &*stub.name != "Main";
        let is_exercised = evidence.windows_written > u32::from(is_open && calls < 2 && !evidence.has_overlapped);
        Some(has_ended && is_exercised && !evidence.is_suspect)
    };
    witness.evidence.iter().map(|evidence| is_cleared(evidence) == Some(true)).collect()
}

impl Evidence {
    fn about(update: &LostUpdate, program: &Program) -> Self {
        let suspends_there = |function: &StateMachine| function.suspensions.iter().any(|at| at.1 == update.suspension);
        Self { function: program.functions.iter().position(suspends_there), ..Self::default() }
    }
}

/// Whether a method is part of the tasks' own bookkeeping, which every await writes to.
pub fn is_plumbing(loader: &Loader, method: Method) -> bool {
    let owner = loader.full_name(loader.method_info(method).owner);
    ["System.Threading.", "System.Runtime.CompilerServices."].iter().any(|space| owner.starts_with(space))
        && !owner.ends_with(".Interlocked")
        && !owner.ends_with(".Volatile")
}

impl Witness<'_> {
    /// Where the snippet's frames stand, from the innermost out to that of the running async call.
    fn places_in_call(&mut self, machine: &Machine) -> Vec<ByteSpan> {
        const DEEPEST: usize = 32;
        let (loader, mut places) = (machine.loader(), Vec::new());
        for frame in machine.frames().rev().take(DEEPEST) {
            if *self.plumbing.entry(frame.method).or_insert_with(|| is_plumbing(loader, frame.method)) {
                return Vec::new();
            }
            places.extend(frame.span);
            if trace::is_move_next(loader, &loader.method_info(frame.method)) {
                break;
            }
        }
        places
    }

    fn left(&mut self, task: usize) {
        let call = &self.tracer.tasks[task];
        for (update, evidence) in self.program.lost_updates.iter().zip(&mut self.evidence) {
            if call.function == evidence.function && call.span.end > update.suspension.start {
                evidence.latest = Some(task);
                let fresh = || Window { opened: self.clock, is_written: false };
                let window = evidence.windows.entry(task).or_insert_with(fresh);
                if window.is_written {
                    *window = fresh();
                }
            }
        }
        self.note_overlaps(task);
    }

    fn note_overlaps(&mut self, task: usize) {
        let is_open = |evidence: &Evidence, task| evidence.windows.get(&task).is_some_and(|it| !it.is_written);
        let Some(own) = self.evidence.iter().position(|it| is_open(it, task)) else { return };
        for other in 0..self.evidence.len() {
            let evidence = &self.evidence[other];
            let is_beside = |latest| {
                let descends = |from, to| self.tracer.lineage(Some(from)).any(|it| it == to);
                is_open(evidence, latest) && !descends(task, latest) && !descends(latest, task)
            };
            if evidence.function != self.evidence[own].function && evidence.latest.is_some_and(is_beside) {
                self.evidence[own].has_overlapped = true;
                self.evidence[other].has_overlapped = true;
            }
        }
    }

    fn wrote(&mut self, machine: &Machine, task: Option<usize>, address: u32) {
        self.clock += 1;
        let (places, value) = (self.places_in_call(machine), machine.word_at(address));
        let (earlier, tracer) = (self.writes.entry(address).or_insert_with(|| Vec::with_capacity(1)), &self.tracer);
        for (update, evidence) in self.program.lost_updates.iter().zip(&mut self.evidence) {
            // What a call on the right-hand side writes is no part of the assignment.
            if !places.contains(&update.write) {
                continue;
            }
            let Some(own) = tracer.lineage(task).find(|&task| tracer.tasks[task].function == evidence.function) else {
                evidence.is_suspect = true;
                continue;
            };
            let Some(window) = evidence.windows.get_mut(&own) else { continue };
            evidence.windows_written += u32::from(!std::mem::replace(&mut window.is_written, true));
            let Some(last) = earlier.last().filter(|last| last.time > window.opened && last.task != task) else {
                continue;
            };
            let is_unchanged =
                earlier.iter().rfind(|write| write.time <= window.opened).is_some_and(|it| it.value == last.value);
            evidence.is_suspect |= !(is_unchanged || update.is_fill && value == last.value);
        }
        if earlier.len() == MAX_WRITES_KEPT {
            earlier.drain(..MAX_WRITES_KEPT / 2);
        }
        earlier.push(Write { time: self.clock, task, value });
    }
}

impl Observer for Witness<'_> {
    fn wants_detail(&self) -> bool {
        false
    }

    fn see(&mut self, machine: &Machine, event: Event) {
        let task = self.tracer.innermost_task(machine);
        self.tracer.see(machine, event);
        match (event, task) {
            (Event::Wrote { address, .. }, _) => self.wrote(machine, task, address),
            (Event::Left(_), Some(task)) => self.left(task),
            _ => {}
        }
    }
}
