//! Chrome: a script in an empty page, and the page's task queue after it.

pub mod dom;
mod frames;
mod loading;
pub mod messages;
mod scheduler;
pub mod tasks;
pub mod timers;
pub mod web;
pub mod window;

use crate::engine::{self, microtasks};
use crate::syntax::Form;
use cutaway_js::{self as js, Value};
use web::checkpoint;

pub const EMBEDDER: engine::Embedder = engine::Embedder {
    on_exception: window::report_exception,
    // The next checkpoint picks it up.
    on_rejection: super::rejections::rejected,
    on_handler: window::on_handler,
};

pub fn install(global: &Value) {
    window::install(global);
    timers::install(global);
    frames::install(global);
    scheduler::install(global);
    dom::install(global);
}

pub fn run(form: Form, snippet: js::Script) {
    if form == Form::Module {
        loading::begin_deferred_script();
    }
    match snippet.run() {
        Ok(body) if form == Form::Module => {
            engine::run_module(&body, |completion, _| async { completion.map_or_else(engine::report_exception, drop) });
        }
        result => result.map_or_else(engine::report_exception, drop),
    }
    microtasks::end_script("They all run before the next task.");
    checkpoint();
    loading::after_script();
    while !js::halted() && tasks::run_next() {
        checkpoint();
        timers::leave_task();
    }
}
