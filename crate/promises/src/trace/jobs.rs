//! Jobs entering and leaving their queues. Each job that runs is a step.

use super::{Running, is_recording, with};
use crate::program::{self, Place};
use crate::schema::{Job, Queue};
use crate::syntax::SiteKind;
use cutaway_js::Value;
use cutaway_report::{ByteSpan, Step, prose};

#[derive(Clone, Default)]
pub struct JobInfo {
    pub label: String,
    pub span: ByteSpan,
    /// The sentence for the step in which it runs.
    pub reason: String,
    /// Milliseconds from the start.
    pub due: Option<f64>,
}

/// A job's place in the trace.
pub struct Ticket {
    queue: Queue,
    hidden: bool,
    kept: Option<Box<Kept>>,
}

struct Kept {
    index: usize,
    info: JobInfo,
    tick: u32,
}

#[derive(Default)]
pub(super) struct Turns {
    /// How many jobs of each queue have run.
    counts: [u32; 6],
    phase: u32,
    /// The task whose microtasks are being drained. Empty for the script.
    task: String,
    pub tick: u32,
}

pub fn enqueue(queue: Queue, hidden: bool, describe: impl FnOnce() -> JobInfo) -> Ticket {
    let kept = is_recording().then(describe).map(|info| {
        with(|trace| {
            let (span, due) = (program::source().span(info.span), info.due.map(|due| due as u32));
            let job = Job { queue, label: info.label.clone(), span, hidden, queued: trace.stamp(), left: None, due };
            trace.detail.jobs.push(job);
            trace.stop_if_over(trace.detail.jobs.len());
            Box::new(Kept { index: trace.detail.jobs.len() - 1, info, tick: trace.turns.tick + 1 })
        })
    });
    Ticket { queue, hidden, kept }
}

/// A callback's own name, or else the first text that it logs.
pub fn callback_label(callback: &Value, place: Option<&Place>) -> Option<String> {
    let name = callback.own_value("name").and_then(|name| name.as_string()).filter(|name| !name.is_empty());
    name.map(|name| prose::excerpt(&name)).or_else(|| match &place?.call.as_ref()?.kind {
        SiteKind::Call { logs, .. } => logs.clone(),
        _ => None,
    })
}

impl JobInfo {
    pub fn new(label: &str, span: ByteSpan, reason: &str) -> Self {
        Self { label: label.to_owned(), span, reason: reason.to_owned(), due: None }
    }
}

impl Ticket {
    /// Where the job was queued, if that is known.
    pub fn span(&self) -> Option<ByteSpan> {
        self.kept.as_ref().map(|kept| kept.info.span)
    }

    pub fn cancel(self) {
        if let Some(kept) = self.kept.filter(|_| is_recording()) {
            with(|trace| trace.detail.jobs[kept.index].left = Some(trace.stamp()));
        }
    }

    /// Starts the job's step.
    pub fn start(self) {
        let Ticket { queue, hidden, kept } = self;
        with(|trace| {
            trace.step_count += 1;
            if queue == Queue::Microtasks {
                trace.detail.totals.microtasks += 1;
                trace.detail.totals.hidden_microtasks += u32::from(hidden);
            }
            trace.stop_if_full();
            let Some(kept) = kept.filter(|_| is_recording()) else { return };
            let (turn, when) = trace.turns.advance(queue, kept.tick);
            let JobInfo { label, span, reason, .. } = kept.info;
            let phase = trace.turns.phase + 1;
            trace.steps.push(Step {
                span: program::source().span(span),
                reason,
                label,
                turn,
                phase,
                hidden,
                notes: vec![],
            });
            trace.job = Some(Running { span, when });
            trace.detail.jobs[kept.index].left = Some(trace.stamp());
        });
    }
}

impl Turns {
    /// The name of the turn, and what to write beside a line that it prints.
    fn advance(&mut self, queue: Queue, tick: u32) -> (String, String) {
        self.counts[queue as usize] += 1;
        let name = match queue {
            Queue::Microtasks => "Microtask",
            Queue::NextTick => "nextTick",
            Queue::Timers => "Timer",
            Queue::Io => "I/O",
            Queue::Immediates => "Immediate",
            Queue::Tasks => "Task",
        };
        let turn = format!("{name} {}", self.counts[queue as usize]);
        self.tick = if queue == Queue::Microtasks { tick } else { 0 };
        let within_task = match queue {
            Queue::Microtasks => format!("tick {tick}"),
            Queue::NextTick => name.to_owned(),
            _ => {
                self.phase += 1;
                self.task = if queue == Queue::Io { turn.clone() } else { turn.to_lowercase() };
                return (turn, self.task.clone());
            }
        };
        (turn, if self.task.is_empty() { within_task } else { format!("{}, {within_task}", self.task) })
    }
}
