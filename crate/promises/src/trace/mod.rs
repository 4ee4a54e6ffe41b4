//! Records a run once, as steps and as tables stamped with step numbers.
//!
//! In the script, each operation is a step: it changes the tables, and then its note closes the step. After the
//! script, each job is a step, and notes are added to it. Past the cap, only the totals go on. Descriptions
//! are closures so that they then cost nothing.

mod awaits;
mod graph;
mod jobs;

pub use awaits::{AwaitId, begin_await};
pub use graph::{Birth, EdgeId, NodeId, Role, add_promise};
pub use jobs::{JobInfo, Ticket, callback_label, enqueue};

use crate::program;
use crate::schema::{Line, PromisesDetail};
use cutaway_js as js;
use cutaway_report::{ByteSpan, Note, Span, Step, prose};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

const MAX_NOTES_PER_STEP: usize = 30;
/// One step can make any number of promises and jobs, so the tables have a cap of their own.
const ROWS_PER_STEP: usize = 8;
const FEWEST_ROWS: usize = 8_000;

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    pub step_count: u32,
    pub detail: PromisesDetail,
    max_steps: usize,
    /// The job in progress, once the script has ended.
    job: Option<Running>,
    turns: jobs::Turns,
    /// How often each key and each label of a promise has been used.
    uses: FxHashMap<String, u32>,
    /// Where each promise in the table was made.
    births: Vec<ByteSpan>,
}

struct Running {
    span: ByteSpan,
    when: String,
}

thread_local! {
    static RECORDING: Cell<bool> = const { Cell::new(false) };
}

fn with<T>(change: impl FnOnce(&mut Trace) -> T) -> T {
    change(&mut js::state::<RefCell<Trace>>().borrow_mut())
}

pub fn begin(max_steps: usize) {
    RECORDING.set(max_steps > 0);
    with(|trace| trace.max_steps = max_steps);
}

pub fn take() -> Trace {
    with(std::mem::take)
}

pub fn is_recording() -> bool {
    RECORDING.get()
}

/// The call in progress, or else what the running job is about.
pub fn here() -> ByteSpan {
    program::caller().map_or_else(job_span, |place| place.span)
}

/// Like [`here`], but free once the trace is full.
pub fn here_if_recording() -> ByteSpan {
    if is_recording() { here() } else { ByteSpan::default() }
}

pub fn job_span() -> ByteSpan {
    with(|trace| trace.job.as_ref().map(|job| job.span)).unwrap_or_default()
}

/// Tells what the call in progress has just done, as a label and a sentence.
pub fn note(describe: impl FnOnce() -> (String, String)) {
    note_at(here_if_recording(), describe);
}

pub fn note_at(span: ByteSpan, describe: impl FnOnce() -> (String, String)) {
    let description = is_recording().then(describe);
    with(|trace| {
        trace.step_count += u32::from(trace.job.is_none());
        let Some((label, reason)) = description else { return };
        let span = program::source().span(span);
        match trace.steps.last_mut().filter(|_| trace.job.is_some()) {
            Some(step) if step.notes.len() < MAX_NOTES_PER_STEP => step.notes.push(Note { span, text: reason }),
            Some(_) => {}
            None => {
                trace.steps.push(script_step(span, label, reason));
                trace.stop_if_full();
            }
        }
    });
}

fn script_step(span: Span, label: String, reason: String) -> Step {
    Step { span, reason, label, turn: "Script".to_owned(), phase: 0, hidden: false, notes: vec![] }
}

/// Closes the script's steps. The last takes up any change that no note has closed.
pub fn end_script(reason: &str) {
    let end = program::source().text().trim_end().len() as u32;
    let span = crate::origins::of_halt().unwrap_or(ByteSpan::new(end, end));
    note_at(span, || ("end of script".to_owned(), if js::halted() { "The run ends here." } else { reason }.to_owned()));
    with(|trace| trace.job = Some(Running { span, when: "after the script".to_owned() }));
}

pub fn printed(text: &str, new_lines: usize) {
    let span = here_if_recording();
    if is_recording() {
        with(|trace| {
            let when = trace.job.as_ref().map_or("script", |job| &job.when).to_owned();
            let line = Line { step: trace.stamp(), span: program::source().span(span), when, tick: trace.turns.tick };
            trace.detail.lines.extend(std::iter::repeat_n(line, new_lines.min(trace.max_rows())));
            trace.stop_if_over(trace.detail.lines.len());
        });
    }
    note_at(span, || (format!("print {}", prose::excerpt(text)), format!("Prints {}.", prose::code(text))));
}

impl Trace {
    /// The step to which a change made now belongs.
    fn stamp(&self) -> u32 {
        self.steps.len().saturating_sub(usize::from(self.job.is_some())) as u32
    }

    fn max_rows(&self) -> usize {
        FEWEST_ROWS.max(ROWS_PER_STEP * self.max_steps)
    }

    fn stop_if_full(&self) {
        if self.steps.len() >= self.max_steps {
            RECORDING.set(false);
        }
    }

    /// A full table ends the trace. In the script, a step is added for the changes that no note will now close.
    fn stop_if_over(&mut self, rows: usize) {
        if rows >= self.max_rows() && RECORDING.replace(false) && self.job.is_none() {
            let reason = "The script goes on, but the trace is full.".to_owned();
            self.steps.push(script_step(program::source().span(ByteSpan::default()), "script".to_owned(), reason));
            self.step_count += 1;
        }
    }

    /// 1 the first time that `name` is given, then 2, and so on.
    fn count_use(&mut self, name: &str) -> u32 {
        let count = self.uses.entry(name.to_owned()).or_default();
        *count += 1;
        *count
    }
}
