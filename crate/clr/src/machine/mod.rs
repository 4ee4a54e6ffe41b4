//! The interpreter: its state, and how a lab drives it.

mod accesses;
mod allocations;
mod arithmetic;
mod calls;
mod exceptions;
mod fast;
mod linking;
mod loops;
mod memory;
mod natives;
mod objects;
mod profile;
mod slow;
mod threads;
mod values;

pub use allocations::{Allocation, Context, ContextId};
pub use profile::MethodProfile;
pub use threads::ThreadId;
pub use values::{FrameView, Object, Value, Variable};

use crate::refusal::{limit, stack_overflow};
use crate::{Loader, Method, MethodInfo};
use calls::Role;
use cutaway_il::{Framework, Refusal};
use cutaway_report::ByteSpan;

/// How much work a machine may do over its whole life.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// About one for each instruction. Calls, allocations and bulk work count more.
    pub steps: u64,
    pub heap_bytes: u32,
}

impl Default for Budget {
    fn default() -> Self {
        Self { steps: 120_000_000, heap_bytes: 240 << 20 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub budget: Budget,
    /// A float that is out of an integer's range becomes the nearest end of it (dotnet/runtime PR 97529).
    pub saturating_conversions: bool,
    /// Where the real order is not fixed, take the other one: the pool runs its newest work first, and a thread lets the
    /// others run before it prints or first writes a field. If the output then changes, it depends on the thread pool.
    pub is_contrary: bool,
    /// Each write to a field, an element or a static gives [`Event::Wrote`], which slows a run down.
    pub reports_writes: bool,
    /// The methods whose reads of the same give [`Event::Read`], which is slower still.
    pub reports_reads: fn(&Loader, Method) -> bool,
    /// The methods whose frames always give [`Event::Entered`] and [`Event::Left`].
    pub watches: fn(&Loader, &MethodInfo) -> bool,
}

impl Settings {
    pub fn of(framework: Framework) -> Self {
        Self {
            budget: Budget::default(),
            saturating_conversions: framework >= Framework::Net9,
            is_contrary: false,
            reports_writes: false,
            reports_reads: |_, _| false,
            watches: |_, _| false,
        }
    }
}

/// Why a call gave no value.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// Nothing caught this exception, on whichever thread. The span is where the snippet first threw it.
    Threw(Object, Option<ByteSpan>),
    /// Every thread waits, and no timer is left. [`Machine::frames_of`] still shows where.
    Stuck,
    /// `Environment.Exit`.
    Exited,
    Refused(Refusal),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Something that has just happened, at the top of [`Machine::frames`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Entered,
    /// The frame is gone, by a return or an exception.
    Left(Method),
    Allocated {
        object: Object,
        bytes: u64,
    },
    /// A reference went into a field or an element of `holder`; without one, into a static or through a `ref`.
    Stored {
        holder: Option<Object>,
        target: Option<Object>,
    },
    /// Memory outside the stack was written. Through a `ref`, `holder` is no real object and is only good for comparing.
    Wrote {
        holder: Option<Object>,
        address: u32,
    },
    Read(u32),
    Threw(Object),
    /// The console got text, from this byte of [`Machine::output`].
    Printed(usize),
    /// The library called `Host.Signal`.
    Signal {
        kind: i32,
        subject: Option<Object>,
        other: Option<Object>,
    },
    /// A counted loop jumped ahead by this many turns.
    Summarised(u64),
}

pub trait Observer {
    /// Whether it still wants calls, allocations and stores, which slow a run down. It gets the other events anyway.
    fn wants_detail(&self) -> bool;
    fn see(&mut self, machine: &Machine, event: Event);
}

pub struct Unobserved;

impl Observer for Unobserved {
    fn wants_detail(&self) -> bool {
        false
    }

    fn see(&mut self, _: &Machine, _: Event) {}
}

/// A place where the snippet used something that differs from one real run to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Caveat {
    /// One sentence.
    pub message: String,
    pub span: Option<ByteSpan>,
}

pub struct Machine<'a> {
    loader: &'a Loader,
    settings: Settings,
    memory: memory::Memory,
    program: linking::Program,
    heap: objects::Heap,
    contexts: allocations::Contexts,
    /// The thread that is running.
    thread: threads::Thread,
    scheduler: threads::Scheduler,
    steps: u64,
    wants_detail: bool,
    events: Vec<Event>,
    output: String,
    caveats: Vec<Caveat>,
}

impl<'a> Machine<'a> {
    pub fn new(loader: &'a Loader, settings: Settings) -> Self {
        Self {
            loader,
            settings,
            memory: memory::Memory::new(settings.budget.heap_bytes),
            program: linking::Program::default(),
            heap: objects::Heap::default(),
            contexts: allocations::Contexts::default(),
            thread: threads::Thread::default(),
            scheduler: threads::Scheduler::default(),
            steps: 0,
            wants_detail: false,
            events: Vec::new(),
            output: String::new(),
            caveats: Vec::new(),
        }
    }

    pub fn loader(&self) -> &'a Loader {
        self.loader
    }

    pub fn steps_used(&self) -> u64 {
        self.steps
    }

    /// Allows this many steps from now, whatever was left.
    pub fn allow_steps(&mut self, steps: u64) {
        self.settings.budget.steps = self.steps + steps;
    }

    /// All that the console has been given.
    pub fn output(&self) -> &str {
        &self.output
    }

    pub fn caveats(&self) -> &[Caveat] {
        &self.caveats
    }

    /// Runs exactly this method on the main thread, with `this` first. The heap and statics last from call to call.
    pub fn call(&mut self, method: Method, arguments: &[Value]) -> Result<Value, Stop> {
        self.call_observed(method, arguments, &mut Unobserved)
    }

    pub fn call_observed(
        &mut self,
        method: Method,
        arguments: &[Value],
        observer: &mut dyn Observer,
    ) -> Result<Value, Stop> {
        self.return_to_main();
        self.wants_detail = observer.wants_detail();
        let result = self.start_call(method, arguments).and_then(|result| self.run(observer).map(|()| result));
        self.wants_detail = false;
        match result {
            Ok(address) => Ok(self.read(address, self.loader.method_info(method).returns)),
            Err(Stop::Refused(refusal)) => {
                Err(Refusal { span: refusal.span.or(self.snippet_span()), ..refusal }.into())
            }
            Err(stop) => Err(stop),
        }
    }

    /// Pushes the first frame, and returns where the result will be.
    fn start_call(&mut self, method: Method, arguments: &[Value]) -> Result<u32, Stop> {
        let info = self.loader.method_info(method);
        let routine = self.routine(method);
        let code = self.install(routine)?;
        let staged = self.memory.claim(u64::from(code.argument_bytes) + 8)?;
        for ((&argument, &ty), &slot) in arguments.iter().zip(&info.parameters).zip(&code.arguments) {
            self.write_slot(staged + u32::from(slot), ty, argument)?;
        }
        let result = self.memory.claim(u64::from(self.loader.size_of(info.returns)) + 8)?;
        self.push_frame(routine, staged, result, Role::Call)?;
        Ok(result)
    }

    fn run(&mut self, observer: &mut dyn Observer) -> Result<(), Stop> {
        /// Between slices, the machine looks for a loop to summarise and a thread to wake.
        const SLICE: u64 = 20_000;
        const MAX_DEPTH: usize = 200_000;
        // V8 optimises a wasm function only for its next call, so the inner loop must not be inlined into this one.
        let run_fast = std::hint::black_box(Self::run_fast as fn(&mut Self, i32) -> fast::Exit);
        let mut slice_end = self.steps + SLICE;
        loop {
            if !self.events.is_empty() {
                for event in std::mem::take(&mut self.events) {
                    observer.see(self, event);
                }
                self.wants_detail = observer.wants_detail();
            }
            if self.thread.frames.is_empty() {
                if self.thread.id == ThreadId::MAIN {
                    return Ok(());
                }
                self.end_thread()?;
            } else if self.steps < slice_end {
                let exit = run_fast(self, (slice_end - self.steps) as i32);
                self.handle(exit)?;
            } else if self.thread.frames.len() > MAX_DEPTH {
                return Err(stack_overflow().into());
            } else if self.steps < self.settings.budget.steps {
                self.summarise_loop();
                self.share_time()?;
                slice_end = self.steps + SLICE;
            } else {
                return Err(limit("step-limit", "The run takes too many steps to follow, and may never end.").into());
            }
        }
    }

    fn note_detail(&mut self, event: Event) {
        if self.wants_detail {
            self.events.push(event);
        }
    }
}
