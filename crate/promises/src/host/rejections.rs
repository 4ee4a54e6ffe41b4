//! The specification's HostPromiseRejectionTracker: rejections with no handler, and handlers that come late.
//! Each host decides when to announce them.

use crate::engine::Promise;
use crate::{hooks, origins, outcome};
use cutaway_js::{self as js, Value};
use std::cell::RefCell;
use std::collections::VecDeque;

pub struct Rejection {
    pub promise: Promise,
    pub reason: Value,
    pub context: Value,
}

#[derive(Default)]
struct Tracker {
    unannounced: VecDeque<Rejection>,
    announced: Vec<Rejection>,
    handled_late: VecDeque<Rejection>,
}

fn with<T>(change: impl FnOnce(&mut Tracker) -> T) -> T {
    change(&mut js::state::<RefCell<Tracker>>().borrow_mut())
}

pub fn rejected(promise: &Value, reason: &Value) {
    let Some(promise) = Promise::from_value(promise) else { return };
    let rejection = Rejection { promise, reason: reason.clone(), context: hooks::context() };
    with(|tracker| tracker.unannounced.push_back(rejection));
}

/// Tells whether the handler is late, as the rejection has been announced.
pub fn handled(promise: &Value) -> bool {
    with(|tracker| {
        drop(js::charge(tracker.announced.len() as u64));
        let index = tracker.announced.iter().position(|rejection| rejection.promise.value().is(promise));
        tracker.handled_late.extend(index.map(|index| tracker.announced.remove(index)));
        index.is_some()
    })
}

/// Whether there may be something to announce.
pub fn are_waiting() -> bool {
    with(|tracker| !tracker.unannounced.is_empty() || !tracker.handled_late.is_empty())
}

/// The rejections since the last call. Some may have a handler by now.
pub fn take_unannounced() -> VecDeque<Rejection> {
    with(|tracker| std::mem::take(&mut tracker.unannounced))
}

pub fn take_handled_late() -> Option<Rejection> {
    with(|tracker| tracker.handled_late.pop_front())
}

impl Rejection {
    /// Records the rejection as unhandled, unless a handler has come in time. Tells which.
    pub fn announce(&self) -> bool {
        if self.promise.is_handled() || js::halted() {
            return false;
        }
        let span = origins::of(&self.reason).unwrap_or_else(|| self.promise.node().span());
        outcome::unhandled_rejection(&self.reason, span);
        let copy = Rejection { promise: self.promise.clone(), reason: self.reason.clone(), context: Value::UNDEFINED };
        with(|tracker| tracker.announced.push(copy));
        true
    }
}
