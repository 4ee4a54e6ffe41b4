//! Chrome: a script in an empty page, and the page's task queue after it.

pub mod tasks;
mod timers;

use super::rejections;
use crate::engine::{self, microtasks};
use crate::outcome;
use crate::syntax::Form;
use cutaway_js::{self as js, Value};

pub fn install(global: &Value) {
    global.put("window", global);
    global.put("self", global);
    timers::install(global);
}

pub fn run(form: Form, snippet: js::Script) {
    match snippet.run() {
        Ok(body) if form == Form::Module => {
            engine::run_module(&body, |completion, _| async { completion.map_or_else(super::report_exception, drop) });
        }
        result => result.map_or_else(super::report_exception, drop),
    }
    super::end_script("They all run before the next task.");
    checkpoint();
    while !js::halted() && tasks::run_next() {
        checkpoint();
        timers::leave_task();
    }
}

/// The HTML standard's microtask checkpoint.
pub fn checkpoint() {
    microtasks::drain();
    let mut unhandled = rejections::take_unannounced();
    unhandled.retain(|rejection| !rejection.promise.is_handled());
    if let Some(first) = unhandled.front() {
        let reason = "A task of its own announces the rejections that still have no handler.";
        tasks::post_internal("unhandledrejection", first.promise.node().span(), reason, move || {
            unhandled.iter().for_each(|rejection| _ = rejection.announce());
            Ok(())
        });
    }
}

pub fn on_late_handler() {
    drop(rejections::take_handled_late());
}

pub fn report_exception(error: &Value) {
    outcome::uncaught(error, "Chrome reports it and goes on.");
}
