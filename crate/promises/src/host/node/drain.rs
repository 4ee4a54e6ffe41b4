//! The drain that follows each callback: `nextTick` callbacks, microtasks, and then unhandled rejections.

use super::{process_events, ticks};
use crate::engine::microtasks;
use crate::hooks::Resource;
use crate::host::rejections;
use crate::runtime::{apis, loops};
use cutaway_js::{self as js, Value};
use std::cell::Cell;

#[derive(Default)]
struct Drain {
    /// Node 8's "run the microtasks" entry is in the `nextTick` queue.
    microtasks_scheduled: Cell<bool>,
    is_postponed: Cell<bool>,
}

/// An exception has cut the drain short. It goes on after the next callback.
pub fn postpone() {
    js::state::<Drain>().is_postponed.set(true);
}

pub fn is_postponed() -> bool {
    js::state::<Drain>().is_postponed.get()
}

pub fn run() {
    js::state::<Drain>().is_postponed.set(false);
    // Node enters its tick loop only if running the microtasks alone leaves something to do.
    if ticks::is_empty() {
        microtasks::drain();
    }
    while !js::halted() && (!ticks::is_empty() || rejections::are_waiting()) {
        loop {
            if !ticks::run_callbacks() {
                return postpone();
            }
            microtasks::drain();
            if js::halted() || (!goes_on_after_rejections() && ticks::is_empty()) {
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
        return ticks::is_empty() && announce_rejections();
    }
    announce_rejections();
    false
}

/// Tells whether a listener may have queued more work.
fn announce_rejections() -> bool {
    let mut more = false;
    while let Some(rejection) = rejections::take_handled_late() {
        process_events::emit_or_report("rejectionHandled", &[rejection.promise.value()]);
        more |= loops::LATE_HANDLER_EVENT_DRAINS.applies();
    }
    for rejection in rejections::take_unannounced() {
        if !rejection.announce() {
            continue;
        }
        let args = [rejection.reason.clone(), rejection.promise.value()];
        let context = Some(rejection.context).filter(|it| it.is_object() && apis::REJECTION_KEEPS_STORES.applies());
        let is_heard = Resource::default()
            .enter(context.unwrap_or_default(), || process_events::emit_or_report("unhandledRejection", &args));
        if !is_heard && !js::halted() && loops::UNHANDLED_REJECTION_THROWS.applies() {
            process_events::uncaught(&as_error(rejection.reason), true);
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

pub fn on_rejection(promise: &Value, reason: &Value) {
    rejections::rejected(promise, reason);
    schedule_check();
}

/// Node 8 checks for unhandled rejections from an entry in the `nextTick` queue, which first runs the microtasks.
fn schedule_check() {
    if loops::REJECTION_LEAVES_TICK_QUEUE.applies() || js::state::<Drain>().microtasks_scheduled.replace(true) {
        return;
    }
    let reason = "A promise rejected with no handler, so Node 8 runs the microtasks from its `nextTick` queue.";
    ticks::defer("run microtasks", reason, || {
        js::state::<Drain>().microtasks_scheduled.set(false);
        microtasks::drain();
        if !ticks::is_empty() || announce_rejections() {
            schedule_check();
        }
        Ok(())
    });
}

pub fn on_handler(promise: &Value) {
    if rejections::handled(promise)
        && !loops::REJECTION_LEAVES_TICK_QUEUE.applies()
        && let Some(rejection) = rejections::take_handled_late()
    {
        let reason = "Node 8 announces that a rejection has found a handler after all.";
        ticks::defer("rejectionHandled", reason, move || {
            process_events::emit("rejectionHandled", &[rejection.promise.value()]).map(drop)
        });
    }
}
