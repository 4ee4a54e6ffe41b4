//! The microtask queue, and the job that it and every host queue hold.

use crate::hooks::{self, Resource};
use crate::outcome;
use crate::schema::Queue;
use crate::trace::{self, JobInfo, Ticket};
use cutaway_js::{self as js, Completion, Value};
use cutaway_report::{Status, prose};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

/// How many jobs of all kinds one run may queue.
pub const MAX_JOBS: u32 = 500_000;
const WORK_PER_JOB: u64 = 12;

pub struct Job {
    pub ticket: Ticket,
    pub resource: Resource,
    pub context: Value,
    /// An error is an uncaught exception.
    action: Box<dyn FnOnce() -> Completion<()>>,
}

#[derive(Default)]
struct Microtasks {
    queue: RefCell<VecDeque<Job>>,
    jobs_made: Cell<u32>,
}

impl Job {
    /// A job in the current context, with no identity for `async_hooks`.
    pub fn new(ticket: Ticket, action: impl FnOnce() -> Completion<()> + 'static) -> Self {
        count_job();
        Self { ticket, resource: Resource::default(), context: hooks::context(), action: Box::new(action) }
    }

    /// A job that calls the author's `callback`, queued by the call in progress. `api` names that call.
    pub fn for_callback(queue: Queue, api: &str, callback: &Value, args: &[Value]) -> Self {
        let ticket = trace::enqueue(queue, false, || describe_callback(api, callback));
        let (callback, args) = (callback.clone(), args.to_vec());
        Self::new(ticket, move || callback.apply(&args).map(drop))
    }

    /// Gives the job an identity of this type for `async_hooks`.
    pub fn announced(self, kind: &str) -> Self {
        Self { resource: Resource { runs_once: true, ..Resource::init(kind, &js::object(), None) }, ..self }
    }

    /// Tells whether the job ended without throwing. An exception goes to the host.
    pub fn run(self) -> bool {
        if js::charge(WORK_PER_JOB).is_err() {
            return false;
        }
        self.ticket.start();
        let result = self.resource.enter(self.context.clone(), self.action);
        // A listener for the exception still sees the job's stores.
        result.map_err(|error| Resource::default().enter(self.context, || super::report_exception(error))).is_ok()
    }
}

/// The trace's description of a callback that the call in progress hands to `api`.
pub fn describe_callback(api: &str, callback: &Value) -> JobInfo {
    let place = crate::program::caller();
    JobInfo {
        label: trace::callback_label(callback, place.as_ref()).unwrap_or_else(|| api.to_owned()),
        span: place.map_or_else(trace::job_span, |place| place.span),
        reason: format!("The callback given to `{api}` runs."),
        due: None,
    }
}

fn count_job() {
    let microtasks = js::state::<Microtasks>();
    microtasks.jobs_made.set(microtasks.jobs_made.get() + 1);
    if microtasks.jobs_made.get() > MAX_JOBS {
        let message = format!("The run queued more than {}.", prose::count(MAX_JOBS, "job"));
        let hint = "A chain of microtasks or timers may never end. The trace shows how it began.";
        drop(outcome::stop::<()>(Status::Limit, "limit-jobs", message, hint));
    }
}

pub fn enqueue(job: Job) {
    js::state::<Microtasks>().queue.borrow_mut().push_back(job);
}

pub fn pending() -> usize {
    js::state::<Microtasks>().queue.borrow().len()
}

/// Closes the script's steps. `order` says what the host runs first.
pub fn end_script(order: &str) {
    let waiting = prose::count(pending() as u32, "microtask");
    trace::end_script(&format!("The synchronous code ends with {waiting} queued. {order}"));
}

/// Runs microtasks until none is left. An exception goes to the host, which may halt the run.
pub fn drain() {
    let microtasks = js::state::<Microtasks>();
    let next = || microtasks.queue.borrow_mut().pop_front();
    while !js::halted()
        && let Some(job) = next()
    {
        job.run();
    }
}
