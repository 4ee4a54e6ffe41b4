//! The `process` object.

use super::{errors, events, process_events, system, ticks};
use crate::engine::microtasks::Job;
use crate::host::console;
use crate::runtime::library;
use crate::schema::Queue;
use crate::{intrinsics, names, trace};
use cutaway_js::{self as js, Call, Completion, ErrorKind, Value};

pub fn create() -> Completion {
    let process = js::object_with(&events::prototype());
    events::initialize(&process, &Value::UNDEFINED)?;
    intrinsics::tag(&process, "process");
    system::install(&process);
    process.method("emitWarning", 4, emit_warning);
    process.put(
        "nextTick",
        js::function("nextTick", 1, |call| {
            ticks::enqueue(Job::for_callback(Queue::NextTick, "nextTick", tick_callback(&call[0])?, call.rest(1)));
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
            process_events::exit(call[0].clone().present().unwrap_or_else(process_events::exit_code))
        }),
    );
    process.put("exitCode", ());
    names::conform(&process, "host/process");
    Ok(process_events::attach(process))
}

fn tick_callback(value: &Value) -> Completion<&Value> {
    match value.is_function() || library::CODES_EVERY_ERROR.applies() {
        true => errors::callback(value),
        false => Err(errors::coded(ErrorKind::Type, "ERR_INVALID_CALLBACK", "callback must be a function")),
    }
}

fn emit_warning(call: &Call) -> Completion {
    let field =
        |name, index: usize| if call[1].type_of() == "object" { call[1].known(name) } else { call[index].clone() };
    process_events::warn(match console::is_error(&call[0]) {
        true => call[0].clone(),
        false => {
            process_events::warning(&call[0].to_text()?, field("type", 1), field("code", 2), call[1].known("detail"))
        }
    });
    Ok(Value::UNDEFINED)
}
