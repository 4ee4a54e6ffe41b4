//! Node: a module wrapper around the snippet, and libuv's phases after it.

mod assert;
mod async_hooks;
mod buffer;
pub mod builtins;
mod drain;
pub mod errors;
mod event_loop;
pub mod events;
mod fs;
mod handle;
mod immediates;
pub mod io;
mod loaded;
mod original_timers;
mod path;
pub mod ports;
mod process;
pub mod process_events;
pub mod system;
pub mod ticks;
mod timer_promises;
pub mod timers;
mod util;
pub mod web;

use super::modules;
use crate::engine::awaiting::Await;
use crate::engine::{self, microtasks};
use crate::names;
use crate::runtime::loops;
use crate::syntax::Form;
use cutaway_js::{self as js, Completion, Value};

pub const DIRECTORY: &str = "/playground";
pub const TEMPORARY_DIRECTORY: &str = "/tmp";
pub const FILENAME: &str = crate::program::SNIPPET_PATH;

pub const EMBEDDER: engine::Embedder = engine::Embedder {
    on_exception: |error| process_events::uncaught(error, false),
    on_rejection: drain::on_rejection,
    on_handler: drain::on_handler,
};

pub fn install(global: &Value) {
    global.hide("global", global);
    global.lazy("process", || builtins::builtin("process"));
    timers::install(global);
    immediates::install(global);
    original_timers::remember(global);
    super::web::interface::expose(global, &[&buffer::BUFFER]);
}

pub fn run(form: Form, snippet: js::Script) {
    let mut drains_first = true;
    if form == Form::Module {
        process_events::set_module_pending(true);
        snippet.run().map_or_else(engine::report_exception, |body| engine::run_module(&body, on_module_settled));
        microtasks::end_script("A module runs inside a microtask, so they go before any `nextTick` callback.");
        microtasks::drain();
    } else {
        if let Err(error) = snippet.run().and_then(|function| call_as_module(&function)) {
            engine::report_exception(error);
            drains_first = loops::DRAINS_SOON_AFTER_EXCEPTION.applies();
        }
        microtasks::end_script("`nextTick` callbacks go first, then microtasks, then the event loop.");
    }
    if drains_first {
        drain::run()
    } else {
        drain::postpone()
    }
    event_loop::run();
}

fn call_as_module(function: &Value) -> Completion {
    let exports = js::object();
    let module = js::record(&[("id", ".".into()), ("exports", exports.clone()), ("filename", FILENAME.into())]);
    let require = js::function("require", 1, |call| modules::require(&call[0].to_text()?));
    require.put("main", &module);
    names::conform(&module, "host/module");
    names::conform(&require, "host/require");
    function.call(&exports, &[exports.clone(), require, module, FILENAME.into(), DIRECTORY.into()])
}

/// A module's failure reaches the process through the loader's own promises, while other microtasks go on.
async fn on_module_settled(completion: Completion, was_async: bool) {
    process_events::set_module_pending(false);
    let Err(error) = completion else { return };
    let changes = [
        (&loops::LOADER_AWAITS_EVALUATION, 1),
        (&loops::LOADER_RUNS_IN_WRAPPER, 5),
        (&loops::LOADER_DROPS_WRAPPER, -5),
        (&loops::LOADER_TRACES_IMPORTS, 1),
    ];
    let ticks = 2
        + i32::from(was_async)
        + changes.iter().filter(|(change, _)| change.applies()).map(|(_, ticks)| ticks).sum::<i32>();
    let wait =
        Await::internal("module loader", "Node's loader passes the module's failure along its own chain of promises.");
    for _ in 0..ticks {
        drop(wait.on(Value::UNDEFINED).await);
    }
    if !js::halted() {
        process_events::uncaught(&error, true);
    }
}
