//! The drain that follows each callback: `nextTick` callbacks, microtasks, and then unhandled rejections.

use super::process;
use crate::engine::microtasks::{self, Job};
use crate::engine::rejections;
use crate::hooks::Resource;
use crate::runtime::{apis, loops};
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Completion, Value};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

#[derive(Default)]
struct Ticks {
    queue: RefCell<VecDeque<Job>>,
    /// Node 8's "run the microtasks" entry is in the queue.
    microtasks_scheduled: Cell<bool>,
    is_postponed: Cell<bool>,
}

pub fn enqueue(job: Job) {
    js::state::<Ticks>().queue.borrow_mut().push_back(job.announced("TickObject"));
}

/// Queues one of Node's own `nextTick` callbacks.
pub fn defer(label: &str, reason: &str, action: impl FnOnce() -> Completion<()> + 'static) {
    let describe = || JobInfo { label: label.to_owned(), span: trace::here(), reason: reason.to_owned(), due: None };
    enqueue(Job::new(trace::enqueue(Queue::NextTick, true, describe), action));
}

fn is_empty() -> bool {
    js::state::<Ticks>().queue.borrow().is_empty()
}

/// Runs the `nextTick` queue alone, and tells whether it got to the end without an exception.
pub fn run_callbacks() -> bool {
    let ticks = js::state::<Ticks>();
    std::iter::from_fn(|| ticks.queue.borrow_mut().pop_front()).all(Job::run)
}

/// An exception has cut the drain short. It goes on after the next callback.
pub fn postpone() {
    js::state::<Ticks>().is_postponed.set(true);
}

pub fn is_postponed() -> bool {
    js::state::<Ticks>().is_postponed.get()
}

pub fn drain() {
    js::state::<Ticks>().is_postponed.set(false);
    // Node enters its tick loop only if running the microtasks alone leaves something to do.
    if is_empty() {
        microtasks::drain();
    }
    while !js::halted() && (!is_empty() || rejections::are_waiting()) {
        loop {
            if !run_callbacks() {
                return postpone();
            }
            microtasks::drain();
            if js::halted() || (!goes_on_after_rejections() && is_empty()) {
                break;
            }
        }
    }
}

fn goes_on_after_rejections() -> bool {
    if !rejections::are_waiting() {
        return false;
    }
    if loops::REJECTION_LEAVES_TICK_QUEUE.applies() {
        return is_empty() && announce_rejections();
    }
    announce_rejections();
    false
}

/// Tells whether a listener may have queued more work.
fn announce_rejections() -> bool {
    let mut more = false;
    while let Some(rejection) = rejections::take_handled_late() {
        process::emit_or_report("rejectionHandled", &[rejection.promise.value()]);
        more |= loops::LATE_HANDLER_EVENT_DRAINS.applies();
    }
    for rejection in rejections::take_unannounced() {
        if !rejection.announce() {
            continue;
        }
        let args = [rejection.reason.clone(), rejection.promise.value()];
        let context = Some(rejection.context).filter(|it| it.is_object() && apis::REJECTION_KEEPS_STORES.applies());
        let is_heard = Resource::default()
            .enter(context.unwrap_or_default(), || process::emit_or_report("unhandledRejection", &args));
        if !is_heard && !js::halted() && loops::UNHANDLED_REJECTION_THROWS.applies() {
            process::uncaught(&as_error(rejection.reason), true);
        }
        more |= is_heard || loops::REJECTION_LEAVES_TICK_QUEUE.applies();
    }
    more
}

fn as_error(reason: Value) -> Value {
    if reason.own_value("stack").is_some() {
        return reason;
    }
    let message = format!(
        "This error originated either by throwing inside of an async function without a catch block, or by rejecting a \
         promise which was not handled with .catch(). The promise rejected with the reason \"{}\".",
        crate::errors::brief(&reason)
    );
    let error = js::ErrorKind::Plain.new_error(&message);
    error.hide("name", "UnhandledPromiseRejection");
    error.put("code", "ERR_UNHANDLED_REJECTION");
    error
}

/// Node 8 checks for unhandled rejections from an entry in the `nextTick` queue, which first runs the microtasks.
pub fn on_rejection() {
    if loops::REJECTION_LEAVES_TICK_QUEUE.applies() || js::state::<Ticks>().microtasks_scheduled.replace(true) {
        return;
    }
    let reason = "A promise rejected with no handler, so Node 8 runs the microtasks from its `nextTick` queue.";
    defer("run microtasks", reason, || {
        js::state::<Ticks>().microtasks_scheduled.set(false);
        microtasks::drain();
        if !is_empty() || announce_rejections() {
            on_rejection();
        }
        Ok(())
    });
}

pub fn on_late_handler() {
    if !loops::REJECTION_LEAVES_TICK_QUEUE.applies()
        && let Some(rejection) = rejections::take_handled_late()
    {
        let reason = "Node 8 announces that a rejection has found a handler after all.";
        defer("rejectionHandled", reason, move || {
            process::emit("rejectionHandled", &[rejection.promise.value()]).map(drop)
        });
    }
}
