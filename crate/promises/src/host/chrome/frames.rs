//! `requestAnimationFrame` and `requestIdleCallback`, on a display that shows 60 frames a second.

use super::tasks::{self, TaskId};
use crate::engine::microtasks::{self, Job};
use crate::host::clock;
use crate::host::web::{interface, wrong_type};
use crate::outcome;
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, RefCell};

const FRAME_MS: f64 = 1000.0 / 60.0;
/// How long after a frame is due the page is taken to be idle.
const IDLE_AFTER_MS: f64 = 0.5;
const LONGEST_IDLE_PERIOD_MS: f64 = 50.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Frame,
    Idle,
}

#[derive(Default)]
struct Requests {
    /// For each kind, by number from 1.
    tasks: [RefCell<Vec<TaskId>>; 2],
    /// The frame in progress, which takes no more callbacks however little time has passed.
    last_frame: Cell<f64>,
}

pub fn install(global: &Value) {
    interface::expose_functions(
        global,
        &[
            ("requestAnimationFrame", 1, |call| request(Kind::Frame, call)),
            ("requestIdleCallback", 1, |call| request(Kind::Idle, call)),
            ("cancelAnimationFrame", 1, |call| cancel(Kind::Frame, call)),
            ("cancelIdleCallback", 1, |call| cancel(Kind::Idle, call)),
        ],
    );
}

fn request(kind: Kind, call: &Call) -> Completion {
    if !call[0].is_function() {
        return wrong_type("a function");
    }
    let requests = js::state::<Requests>();
    let frame = (clock::now() / FRAME_MS).floor().max(requests.last_frame.get()) + 1.0;
    let (api, due, reason, caveat) = match kind {
        Kind::Frame => (
            "requestAnimationFrame",
            frame * FRAME_MS,
            "A frame is about to be drawn, so the callback given to `requestAnimationFrame` runs.",
            "A frame is taken to come every 16.7 ms. A real one can come before or after any timer that is due sooner.",
        ),
        Kind::Idle => (
            "requestIdleCallback",
            frame * FRAME_MS + IDLE_AFTER_MS,
            "The page is idle, so the callback given to `requestIdleCallback` runs.",
            "The page is taken to be idle after the next frame. A real browser decides for itself when it is.",
        ),
    };
    outcome::caveat(if kind == Kind::Frame { "animation-frame" } else { "idle-callback" }, caveat);
    let ticket = trace::enqueue(Queue::Tasks, false, || JobInfo {
        reason: reason.to_owned(),
        due: Some(due),
        ..microtasks::describe_callback(api, &call[0])
    });
    let callback = call[0].clone();
    let job = Job::new(ticket, move || {
        js::state::<Requests>().last_frame.set(frame);
        callback.apply(&[if kind == Kind::Frame { due.into() } else { idle_deadline() }]).map(drop)
    });
    trace::note(|| (api.to_owned(), format!("`{api}` queues its callback for a later task.")));
    let mut tasks = requests.tasks[kind as usize].borrow_mut();
    tasks.push(tasks::post_at(due, job));
    Ok(tasks.len().into())
}

fn idle_deadline() -> Value {
    let (deadline, end) = (js::object(), clock::now() + LONGEST_IDLE_PERIOD_MS);
    deadline.hide("didTimeout", false);
    deadline.method("timeRemaining", 0, move |_| Ok((end - clock::read()).max(0.0).into()));
    deadline
}

fn cancel(kind: Kind, call: &Call) -> Completion {
    let index = (call[0].to_number()? as usize).wrapping_sub(1);
    let task = js::state::<Requests>().tasks[kind as usize].borrow().get(index).copied();
    if task.is_some_and(tasks::cancel) {
        trace::note(|| ("cancel".to_owned(), "The callback is cancelled before it runs.".to_owned()));
    }
    Ok(Value::UNDEFINED)
}
