//! What a report of this lab holds.
//!
//! The tables stamp each change with the index of its step, so the state at any step is a filter over them.
//! They cover the kept trace only; the facts and totals cover the whole run.

use cutaway_report::{Report, Span, edge_types};

pub type PromisesReport = Report<PromisesFacts, PromisesDetail>;

edge_types! {
    #[derive(Default)]
    pub struct PromisesFacts {
        /// Console lines, without stack frames.
        pub output: Vec<String>,
        /// The first exception that no listener took.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub uncaught: Option<String>,
        /// The reason of each rejection that the runtime announces as unhandled.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub unhandled_rejections: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub syntax_error: Option<bool>,
    }

    #[derive(Default)]
    pub struct PromisesDetail {
        pub totals: Totals,
        /// Where each line of `facts.output` comes from. Shorter than the output if the trace was capped.
        pub lines: Vec<Line>,
        /// The queues to draw for this run, in order.
        pub queues: Vec<QueueInfo>,
        /// In the order that they were queued.
        pub jobs: Vec<Job>,
        /// In the order that they were made.
        pub promises: Vec<PromiseNode>,
        pub edges: Vec<Edge>,
        pub awaits: Vec<AwaitRecord>,
    }

    #[derive(Default, Copy)]
    pub struct Totals {
        pub microtasks: u32,
        /// Microtasks that run none of the author's code.
        pub hidden_microtasks: u32,
        pub promises: u32,
        /// Promises that the author's code cannot reach.
        pub hidden_promises: u32,
    }

    pub struct Line {
        pub step: u32,
        pub span: Span,
        /// `script`, `tick 3`, `nextTick`, `timer 1`, `timer 1, tick 2`. A microtask's tick is its parent's plus one.
        pub when: String,
        /// 0 outside a microtask.
        pub tick: u32,
    }

    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Queue {
        Microtasks,
        NextTick,
        Timers,
        Io,
        Immediates,
        Tasks,
    }

    pub struct QueueInfo {
        pub queue: Queue,
        pub name: &'static str,
    }

    /// A job stands in its queue after step `queued`, until step `left`.
    pub struct Job {
        pub queue: Queue,
        pub label: String,
        pub span: Span,
        pub hidden: bool,
        pub queued: u32,
        /// The step that ran or cancelled it.
        pub left: Option<u32>,
        /// For a job that waits for the clock: when it is due, in milliseconds from the start.
        pub due: Option<u32>,
    }

    pub struct PromiseNode {
        /// The same promise has the same key in every column.
        pub key: String,
        /// A variable's name, `main()`, `then 2`, or the role of a hidden promise: `wrapper`, `throwaway`.
        pub label: String,
        /// One sentence on why it exists.
        pub reason: String,
        pub hidden: bool,
        pub span: Span,
        pub created: u32,
        pub settled: Option<Settlement>,
    }

    pub struct Settlement {
        pub step: u32,
        pub rejected: bool,
        /// The value or reason, in a few characters.
        pub value: String,
    }

    /// The promise at index `to` waits for the one at index `from`.
    pub struct Edge {
        pub from: u32,
        pub to: u32,
        pub created: u32,
        /// The step in which the reaction ran.
        pub fired: Option<u32>,
    }

    /// One execution of an `await`, written or implied.
    pub struct AwaitRecord {
        pub span: Span,
        pub step: u32,
        /// What this runtime makes of it, as JavaScript. It names hidden promises `wrapper` and `throwaway`.
        pub expansion: String,
        pub reason: String,
        /// The steps that it takes to resume, the resuming one last.
        pub steps: Vec<u32>,
        /// How many microtasks that is. Absent if it never resumed within the trace.
        pub ticks: Option<u32>,
    }
}
