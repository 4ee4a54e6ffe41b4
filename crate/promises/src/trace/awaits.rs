//! Each execution of an `await`, with the microtasks that it takes.

use super::{is_recording, with};
use crate::program;
use crate::schema::AwaitRecord;
use cutaway_report::ByteSpan;

#[derive(Clone, Copy, Default)]
pub struct AwaitId(Option<u32>);

/// `describe` gives the expansion and the reason.
pub fn begin_await(span: ByteSpan, describe: impl FnOnce() -> (String, String)) -> AwaitId {
    AwaitId(is_recording().then(describe).map(|(expansion, reason)| {
        with(|trace| {
            let (span, step) = (program::source().span(span), trace.stamp());
            trace.detail.awaits.push(AwaitRecord { span, step, expansion, reason, steps: vec![], ticks: None });
            trace.stop_if_over(trace.detail.awaits.len());
            trace.detail.awaits.len() as u32 - 1
        })
    }))
}

impl AwaitId {
    /// The running microtask is spent on this `await`.
    pub fn spend_step(self, resumes: bool) {
        if let Some(index) = self.0.filter(|_| is_recording()) {
            with(|trace| {
                let step = trace.stamp();
                let record = &mut trace.detail.awaits[index as usize];
                record.steps.push(step);
                record.ticks = resumes.then_some(record.steps.len() as u32);
            });
        }
    }
}
