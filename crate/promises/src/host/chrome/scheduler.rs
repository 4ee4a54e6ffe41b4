//! `scheduler.postTask` and `scheduler.yield`. A task's priority follows its `await`s as the engine's context.

use super::tasks::{self, Rank};
use crate::engine::Promise;
use crate::engine::microtasks::{self, Job};
use crate::host::web::interface::Interface;
use crate::host::web::interface::Member::Method;
use crate::host::web::{option, wrong_type};
use crate::schema::Queue;
use crate::trace::{self, JobInfo, Role};
use crate::{hooks, names, outcome};
use cutaway_js::{self as js, Call, Completion, Value};
use std::rc::Rc;

/// Each with the rank of its tasks and that of their continuations.
const PRIORITIES: [(&str, Rank, Rank); 3] = [
    ("user-blocking", Rank::Blocking, Rank::BlockingContinuation),
    ("user-visible", Rank::Usual, Rank::Continuation),
    ("background", Rank::Background, Rank::BackgroundContinuation),
];

static SCHEDULER: Interface = Interface {
    name: "Scheduler",
    parent: None,
    construct: None,
    members: &[Method("postTask", 1, post_task), Method("yield", 0, yield_now)],
};

pub fn install(global: &Value) {
    if names::mentioned("global").contains(&"scheduler") {
        global.lazy("scheduler", || Ok(SCHEDULER.instance(Rc::new(()))));
    }
}

fn post_task(call: &Call) -> Completion {
    if option(&call[1], "signal")?.is_truthy() || option(&call[1], "delay")?.is_truthy() {
        return outcome::unsupported("`postTask` with a signal or a delay");
    }
    let promise = Promise::new(Role::visible("postTask", "Takes what the task's callback returns."));
    let priority = option(&call[1], "priority")?.as_string().unwrap_or_else(|| "user-visible".to_owned());
    let ranks = PRIORITIES.iter().find(|(name, ..)| *name == priority).filter(|_| call[0].is_function());
    let Some(&(_, rank, continuation)) = ranks else {
        promise.complete(wrong_type("a function with a priority"));
        return Ok(promise.value());
    };
    let ticket = trace::enqueue(Queue::Tasks, false, || microtasks::describe_callback("postTask", &call[0]));
    let (callback, result) = (call[0].clone(), promise.clone());
    let mut job = Job::new(ticket, move || {
        result.complete(callback.apply(&[]));
        Ok(())
    });
    job.context = js::instance(&Value::NULL, Rc::new(continuation));
    tasks::post_ranked(rank, job);
    trace::note(|| ("postTask".to_owned(), format!("`postTask` queues a task of priority `{priority}`.")));
    Ok(promise.value())
}

fn yield_now(_: &Call) -> Completion {
    let promise =
        Promise::new(Role::visible("yield", "Is fulfilled by a task that goes before others of its priority."));
    let reason = "The continuation from `scheduler.yield` runs, before other tasks of its priority.";
    let info = || JobInfo::new("yield", trace::here(), reason);
    let (ticket, result) = (trace::enqueue(Queue::Tasks, true, info), promise.clone());
    let job = Job::new(ticket, move || {
        result.resolve(Value::UNDEFINED);
        Ok(())
    });
    tasks::post_ranked(hooks::context().payload().map_or(Rank::Continuation, |rank: Rc<Rank>| *rank), job);
    trace::note(|| ("yield".to_owned(), "`scheduler.yield` queues a task to go on in.".to_owned()));
    Ok(promise.value())
}
