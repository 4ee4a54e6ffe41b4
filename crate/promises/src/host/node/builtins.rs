//! Node's built-in modules, by name.

use super::{assert, async_hooks, buffer, events, fs, loaded, path, ports, process, system, timer_promises, util};
use crate::names;
use cutaway_js::{self as js, Completion};

/// `name` has no `node:`. A module that is not modelled gets a stand-in.
pub fn builtin(name: &str) -> Completion {
    loaded::module(name, || match name {
        "assert" | "assert/strict" => assert::create(name != "assert"),
        "console" => js::global().get("console"),
        "perf_hooks" => system::perf_hooks(),
        "util" => util::create(),
        "util/types" => builtin("util").and_then(|util| util.get("types")),
        "async_hooks" => async_hooks::create(),
        "buffer" => buffer::create_module(),
        "events" => events::create(),
        "fs" => fs::create(),
        "fs/promises" => fs::create_promises(),
        "os" => system::create_os(),
        "url" => path::create_url_module(),
        "path" => path::create(),
        "process" => process::create(),
        "timers" => timer_promises::create_timers(),
        "timers/promises" => timer_promises::create(),
        "worker_threads" => ports::create_module(),
        _ => Ok(names::stand_in(&format!("The `{name}` module"), false)),
    })
}
