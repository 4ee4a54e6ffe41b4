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

enum Task {
    Job(Job),
    /// It finds out only when it runs whether it has any job to show.
    Errand(Box<dyn FnOnce()>),
}

#[derive(Default)]
struct Tasks {
    queue: RefCell<BTreeMap<TaskId, Task>>,
    last_serial: Cell<u32>,
}

fn post(due: f64, task: Task) -> TaskId {
    let tasks = js::state::<Tasks>();
    tasks.last_serial.set(tasks.last_serial.get() + 1);
    let id = TaskId(due.to_bits(), tasks.last_serial.get());
    tasks.queue.borrow_mut().insert(id, task);
    id
}

pub fn post_at(due: f64, job: Job) -> TaskId {
    post(due, Task::Job(job))
}

pub fn post_errand(errand: impl FnOnce() + 'static) {
    post(clock::now(), Task::Errand(Box::new(errand)));
}

/// A job of the browser's own.
pub fn internal(label: &str, span: ByteSpan, reason: &str, action: impl FnOnce() -> Completion<()> + 'static) -> Job {
    let describe = || JobInfo { label: label.to_owned(), span, reason: reason.to_owned(), due: None };
    Job::new(trace::enqueue(Queue::Tasks, true, describe), action)
}

/// Tells whether the task was still waiting.
pub fn cancel(id: TaskId) -> bool {
    let task = js::state::<Tasks>().queue.borrow_mut().remove(&id);
    let Some(Task::Job(job)) = task else { return false };
    job.ticket.cancel();
    true
}

pub fn next_due() -> Option<f64> {
    js::state::<Tasks>().queue.borrow().first_key_value().map(|(id, _)| f64::from_bits(id.0))
}

/// Tells whether there was a task.
pub fn run_next() -> bool {
    let Some((TaskId(due, _), task)) = js::state::<Tasks>().queue.borrow_mut().pop_first() else { return false };
    clock::sleep_until(f64::from_bits(due));
    clock::advance(TASK_MS);
    match task {
        Task::Job(job) => host::run_job(job),
        Task::Errand(errand) => errand(),
    }
    true
}
