//! The poll phase. An operation takes one or more trips to the thread pool, each ending in a later turn of the loop.

use super::drain;
use crate::engine::microtasks::Job;
use crate::host::{clock, races};
use cutaway_js as js;
use std::cell::RefCell;

const TRIP_MS: f64 = 0.005;

struct Operation {
    job: Job,
    trips_left: u32,
    due: f64,
    /// Its order against other work is not fixed, as another thread does it.
    is_threaded: bool,
}

#[derive(Default)]
struct Pending(RefCell<Vec<Operation>>);

/// Runs `job` after this many trips to the thread pool. Reading a file takes four: open, stat, read and close.
pub fn submit(trips: u32, job: Job) {
    let pending = js::state::<Pending>();
    if let Some(span) = job.ticket.span().filter(|_| pending.0.borrow().iter().any(|other| other.is_threaded)) {
        races::warn(span, "this operation runs on the thread pool beside another");
    }
    pending.0.borrow_mut().push(Operation { job, trips_left: trips, due: clock::now() + TRIP_MS, is_threaded: true });
}

/// Runs `job` in the first poll phase from `due` on.
pub fn post_at(due: f64, job: Job) {
    js::state::<Pending>().0.borrow_mut().push(Operation { job, trips_left: 1, due, is_threaded: false });
}

pub fn is_pending() -> bool {
    !js::state::<Pending>().0.borrow().is_empty()
}

pub fn next_due() -> Option<f64> {
    js::state::<Pending>().0.borrow().iter().map(|operation| operation.due).reduce(f64::min)
}

pub fn run_ready() {
    let (pending, now) = (js::state::<Pending>(), clock::now());
    let mut operations = pending.0.borrow_mut();
    drop(js::charge(operations.len() as u64));
    for operation in operations.iter_mut().filter(|operation| operation.due <= now) {
        (operation.trips_left, operation.due) = (operation.trips_left.saturating_sub(1), now + TRIP_MS);
    }
    let finished: Vec<_> = operations.extract_if(.., |operation| operation.trips_left == 0).collect();
    drop(operations);
    for operation in finished {
        if let Some(span) =
            operation.job.ticket.span().filter(|_| operation.is_threaded && super::immediates::keep_alive())
        {
            races::warn(span, "whether this operation beats a waiting immediate depends on how long it takes");
        }
        operation.job.run();
        drain::run();
    }
}
