//! The page's tasks, in order of when they are due and then of when they were posted.

use crate::engine::microtasks::Job;
use crate::host::{self, clock};
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Completion};
use cutaway_report::ByteSpan;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

const TASK_MS: f64 = 0.005;

/// The bits of a positive time, and a serial number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TaskId(u64, u32);

#[derive(Default)]
struct Tasks {
    queue: RefCell<BTreeMap<TaskId, Job>>,
    last_serial: Cell<u32>,
}

pub fn post_at(due: f64, job: Job) -> TaskId {
    let tasks = js::state::<Tasks>();
    tasks.last_serial.set(tasks.last_serial.get() + 1);
    let id = TaskId(due.to_bits(), tasks.last_serial.get());
    tasks.queue.borrow_mut().insert(id, job);
    id
}

/// Posts a task of the browser's own.
pub fn post_internal(label: &str, span: ByteSpan, reason: &str, action: impl FnOnce() -> Completion<()> + 'static) {
    let describe = || JobInfo { label: label.to_owned(), span, reason: reason.to_owned(), due: None };
    post_at(clock::now(), Job::new(trace::enqueue(Queue::Tasks, true, describe), action));
}

/// Tells whether the task was still waiting.
pub fn cancel(id: TaskId) -> bool {
    js::state::<Tasks>().queue.borrow_mut().remove(&id).map(|job| job.ticket.cancel()).is_some()
}

/// Tells whether there was a task.
pub fn run_next() -> bool {
    let Some((TaskId(due, _), job)) = js::state::<Tasks>().queue.borrow_mut().pop_first() else { return false };
    clock::sleep_until(f64::from_bits(due));
    clock::advance(TASK_MS);
    host::run_job(job);
    true
}
