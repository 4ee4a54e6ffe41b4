//! `process`: its events, `nextTick`, and how it ends.

use super::{errors, ticks};
use crate::engine::microtasks::Job;
use crate::host::{self, names};
use crate::schema::Queue;
use crate::{outcome, trace};
use cutaway_js::{self as js, Completion, Value};
use std::cell::{Cell, OnceCell};

#[derive(Default)]
struct Process {
    /// Empty until the snippet uses `process`. Until then nothing can be listening.
    object: OnceCell<Value>,
    is_exiting: Cell<bool>,
}

pub fn create() -> Completion {
    let process = js::object();
    process.put(
        "nextTick",
        js::function("nextTick", 1, |call| {
            ticks::enqueue(Job::for_callback(Queue::NextTick, "nextTick", errors::callback(&call[0])?, call.rest(1)));
            trace::note(|| {
                (
                    "nextTick".to_owned(),
                    "`process.nextTick` queues its callback, ahead of microtasks that have not started.".to_owned(),
                )
            });
            Ok(Value::UNDEFINED)
        }),
    );
    process.put(
        "exit",
        js::function("exit", 1, |call| {
            trace::note(|| {
                ("exit".to_owned(), "`process.exit` ends the process. Nothing that is queued will run.".to_owned())
            });
            exit(call[0].clone().present().unwrap_or_else(exit_code))
        }),
    );
    process.put("exitCode", ());
    names::conform(&process, "host/process");
    Ok(js::state::<Process>().object.get_or_init(|| process).clone())
}

/// Tells whether anything was listening.
pub fn emit(event: &str, args: &[Value]) -> Completion<bool> {
    let Some(process) = js::state::<Process>().object.get().cloned() else { return Ok(false) };
    let args: Vec<_> = std::iter::once(event.into()).chain(args.iter().cloned()).collect();
    Ok(process
        .get("emit")?
        .present()
        .map(|emit| emit.call(&process, &args))
        .transpose()?
        .is_some_and(|heard| heard.is_truthy()))
}

/// Like [`emit`], from the loop itself, where a listener's exception is uncaught.
pub fn emit_or_report(event: &str, args: &[Value]) -> bool {
    emit(event, args).unwrap_or_else(|error| {
        host::report_exception(error);
        true
    })
}

pub fn uncaught(error: &Value, is_from_promise: bool) {
    let origin = if is_from_promise { "unhandledRejection" } else { "uncaughtException" };
    let args = [error.clone(), origin.into()];
    let heard = emit("uncaughtExceptionMonitor", &args).and_then(|_| emit("uncaughtException", &args));
    match heard {
        Ok(true) => {}
        Ok(false) => {
            outcome::uncaught(error, "Node exits at once, and nothing that is queued will run.");
            drop(exit(1.into()));
        }
        Err(_) => {
            outcome::caveat(
                "listener-throws",
                "An `uncaughtException` listener throws, so Node exits at once with code 7.",
            );
            drop(js::halt::<()>());
        }
    }
}

fn exit_code() -> Value {
    js::state::<Process>()
        .object
        .get()
        .and_then(|process| process.known("exitCode").present())
        .unwrap_or_else(|| 0.into())
}

fn exit(code: Value) -> Completion {
    emit_exit(code);
    js::halt()
}

fn emit_exit(code: Value) {
    let process = js::state::<Process>();
    if !process.is_exiting.replace(true) && !js::halted() {
        process.object.get().inspect(|object| object.put("exitCode", &code));
        emit_or_report("exit", &[code]);
    }
}

pub fn before_exit() {
    if !js::halted() {
        emit_or_report("beforeExit", &[exit_code()]);
    }
}

/// The loop has run dry.
pub fn finish() {
    emit_exit(exit_code());
}
