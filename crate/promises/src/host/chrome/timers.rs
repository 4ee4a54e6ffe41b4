//! `setTimeout` and `setInterval`, after the HTML standard's timer initialisation steps.

use super::tasks::{self, TaskId};
use crate::engine;
use crate::engine::microtasks::{self, Job};
use crate::host::clock;
use crate::host::races::Timing;
use crate::runtime::loops;
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Call, Completion, Value};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const MAX_UNCLAMPED_NESTING: u32 = 5;
const CLAMPED_MS: f64 = 4.0;
const RESOLUTION_MS: f64 = 0.5;

struct Timer {
    id: u32,
    handler: Value,
    args: Vec<Value>,
    delay: f64,
    repeats: bool,
    info: Option<JobInfo>,
}

#[derive(Default)]
struct Timers {
    active: RefCell<FxHashMap<u32, TaskId>>,
    last_id: Cell<u32>,
    /// Of the timer whose task is running, or 0.
    nesting: Cell<u32>,
}

pub fn install(global: &Value) {
    for (name, repeats) in [("setTimeout", false), ("setInterval", true)] {
        global.put(name, js::function(name, 1, move |call| set(name, call, repeats)));
    }
    for name in ["clearTimeout", "clearInterval"] {
        global.put(name, js::function(name, 0, |call| clear(call[0].to_number()? as u32)));
    }
}

fn set(api: &str, call: &Call, repeats: bool) -> Completion {
    let handler = if call[0].is_function() { call[0].clone() } else { call[0].to_text()?.into() };
    // The delay is a 32-bit integer, which wraps.
    let delay = f64::from((call[1].to_number()?.trunc().rem_euclid(2_f64.powi(32)) as u32).cast_signed().max(0));
    let timers = js::state::<Timers>();
    timers.last_id.set(timers.last_id.get() + 1);
    let reason = format!("The {} ms timer from `{api}` is due, so its callback runs.", delay as u32);
    let info = trace::is_recording().then(|| JobInfo { reason, ..microtasks::describe_callback(api, &handler) });
    let timer = Rc::new(Timer { id: timers.last_id.get(), handler, args: call.rest(2).to_vec(), delay, repeats, info });
    timer.clone().arm(timers.nesting.get() + 1, clock::now());
    trace::note(|| (api.to_owned(), format!("`{api}` starts a timer of {} ms.", delay as u32)));
    Ok(timer.id.into())
}

/// Starts a timer of the browser's own, which has no number and does not count as nested.
pub fn set_internal(api: &str, callback: Value, delay: f64) {
    let timing = Timing::new(clock::now(), delay);
    let reason = format!("The {} ms timer from `{api}` is due.", delay as u32);
    let describe = || JobInfo { due: Some(timing.due), ..JobInfo::new(api, trace::here(), &reason) };
    let ticket = trace::enqueue(Queue::Timers, false, describe);
    let span = ticket.span();
    let job = Job::new(ticket, move || {
        timing.fire(span, RESOLUTION_MS);
        callback.apply(&[]).map(drop)
    });
    tasks::post_at(timing.due, job);
}

fn clear(id: u32) -> Completion {
    let task = js::state::<Timers>().active.borrow_mut().remove(&id);
    if task.is_some_and(tasks::cancel) {
        trace::note(|| ("clear timer".to_owned(), "The timer is cancelled before it fires.".to_owned()));
    }
    Ok(Value::UNDEFINED)
}

/// A task has ended, with its microtasks.
pub fn leave_task() {
    js::state::<Timers>().nesting.set(0);
}

impl Timer {
    fn arm(self: Rc<Self>, nesting: u32, start: f64) {
        let minimum = match () {
            () if nesting > MAX_UNCLAMPED_NESTING + 1 => CLAMPED_MS,
            () if self.delay == 0.0 && !loops::ZERO_DELAY_STAYS_ZERO.applies() => 1.0,
            () => 0.0,
        };
        let timing = Timing::new(start, self.delay.max(minimum));
        let ticket = trace::enqueue(Queue::Timers, false, || JobInfo {
            due: Some(timing.due),
            ..self.info.clone().unwrap_or_default()
        });
        let (id, span) = (self.id, ticket.span());
        let job = Job::new(ticket, move || {
            timing.fire(span, RESOLUTION_MS);
            self.fire(nesting, timing);
            Ok(())
        });
        js::state::<Timers>().active.borrow_mut().insert(id, tasks::post_at(timing.due, job));
    }

    fn fire(self: Rc<Self>, nesting: u32, timing: Timing) {
        let (timers, global) = (js::state::<Timers>(), js::global());
        timers.nesting.set(nesting);
        if self.repeats {
            // An interval keeps its beat, unless it has missed one.
            let start = if clock::now() < timing.due + timing.delay { timing.due } else { clock::now() };
            self.clone().arm(nesting + 1, start);
        } else {
            timers.active.borrow_mut().remove(&self.id);
        }
        let result = if self.handler.is_function() {
            self.handler.call(&global, &self.args)
        } else {
            global.invoke("eval", std::slice::from_ref(&self.handler))
        };
        result.map_or_else(engine::report_exception, drop);
    }
}
