//! The page's tasks, in order of when they are due and then of when they were posted. Only `scheduler` can put a
//! task before or after that order.

use crate::engine::microtasks::Job;
use crate::host::clock;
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

/// From the most urgent. A continuation goes before the tasks of its own priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    BlockingContinuation,
    Blocking,
    Continuation,
    Usual,
    BackgroundContinuation,
    Background,
}

enum Task {
    Job(Job),
    /// It finds out only when it runs whether it has any job to show.
    Errand(Box<dyn FnOnce()>),
}

#[derive(Default)]
struct Tasks {
    queue: RefCell<BTreeMap<TaskId, Task>>,
    /// Tasks whose priority is not the usual one, with their rank in place of a time.
    ranked: RefCell<BTreeMap<TaskId, Task>>,
    last_serial: Cell<u32>,
}

fn next_serial() -> u32 {
    let serial = &js::state::<Tasks>().last_serial;
    serial.replace(serial.get() + 1)
}

fn post(due: f64, task: Task) -> TaskId {
    let id = TaskId(due.to_bits(), next_serial());
    js::state::<Tasks>().queue.borrow_mut().insert(id, task);
    id
}

pub fn post_ranked(rank: Rank, job: Job) {
    if rank == Rank::Usual {
        post_at(clock::now(), job);
    } else {
        js::state::<Tasks>().ranked.borrow_mut().insert(TaskId(rank as u64, next_serial()), Task::Job(job));
    }
}

pub fn post_at(due: f64, job: Job) -> TaskId {
    post(due, Task::Job(job))
}

pub fn post_errand(errand: impl FnOnce() + 'static) {
    post(clock::now(), Task::Errand(Box::new(errand)));
}

/// A job of the browser's own.
pub fn internal(label: &str, span: ByteSpan, reason: &str, action: impl FnOnce() -> Completion<()> + 'static) -> Job {
    let describe = || JobInfo::new(label, span, reason);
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
    let Some((due, task)) = take_next() else { return false };
    clock::sleep_until(due);
    clock::advance(TASK_MS);
    match task {
        Task::Job(job) => _ = job.run(),
        Task::Errand(errand) => errand(),
    }
    true
}

fn take_next() -> Option<(f64, Task)> {
    let (tasks, now) = (js::state::<Tasks>(), clock::now());
    let mut ranked = tasks.ranked.borrow_mut();
    let is_next = |id: &TaskId| id.0 < Rank::Usual as u64 || next_due().is_none_or(|due| due > now);
    match ranked.first_key_value().is_some_and(|(id, _)| is_next(id)) {
        true => ranked.pop_first().map(|(_, task)| (now, task)),
        false => tasks.queue.borrow_mut().pop_first().map(|(id, task)| (f64::from_bits(id.0), task)),
    }
}
