//! The `nextTick` queue.

use crate::engine::microtasks::Job;
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Completion};
use std::cell::RefCell;
use std::collections::VecDeque;

#[derive(Default)]
struct Ticks(RefCell<VecDeque<Job>>);

pub fn enqueue(job: Job) {
    js::state::<Ticks>().0.borrow_mut().push_back(job.announced("TickObject"));
}

/// Queues one of Node's own `nextTick` callbacks.
pub fn defer(label: &str, reason: &str, action: impl FnOnce() -> Completion<()> + 'static) {
    let describe = || JobInfo::new(label, trace::here(), reason);
    enqueue(Job::new(trace::enqueue(Queue::NextTick, true, describe), action));
}

pub fn is_empty() -> bool {
    js::state::<Ticks>().0.borrow().is_empty()
}

/// Runs the `nextTick` queue alone, and tells whether it got to the end without an exception.
pub fn run_callbacks() -> bool {
    let ticks = js::state::<Ticks>();
    std::iter::from_fn(|| ticks.0.borrow_mut().pop_front()).all(Job::run)
}
