//! The events that Node emits on `process`, from warnings to `exit`, and what it does when nothing listens.

use super::ticks;
use crate::runtime::{library, loops};
use crate::{engine, outcome};
use cutaway_js::{self as js, Completion, ErrorKind, Value};
use std::cell::{Cell, OnceCell};

#[derive(Default)]
struct Process {
    /// Empty until the snippet uses `process`. Until then nothing can be listening.
    object: OnceCell<Value>,
    is_exiting: Cell<bool>,
    is_module_pending: Cell<bool>,
}

/// Makes `process` the emitter of these events.
pub fn attach(process: Value) -> Value {
    js::state::<Process>().object.get_or_init(|| process).clone()
}

pub fn is_process(value: &Value) -> bool {
    js::state::<Process>().object.get().is_some_and(|process| process.is(value))
}

/// The kind, the code and the detail count only if they are strings.
pub fn warning(message: &str, kind: Value, code: Value, detail: Value) -> Value {
    let warning = ErrorKind::Plain.new_error(message);
    warning.put("name", "Warning");
    for (key, value) in
        [("name", kind), ("code", code), ("detail", detail)].iter().filter(|(_, value)| value.is_string())
    {
        warning.put(*key, value);
    }
    warning
}

/// Node also prints a warning to standard error, which is not part of the output.
pub fn warn(warning: Value) {
    ticks::defer("warning", "The process emits a `warning` event.", move || emit("warning", &[warning]).map(drop));
}

/// Stands where Node gives a warning whose text is not modelled, which matters only if the snippet listens.
pub fn skip_warning() -> Completion<()> {
    match js::state::<Process>().object.get() {
        Some(process) if process.invoke("listenerCount", &["warning".into()])?.is_truthy() => {
            outcome::unsupported("The `warning` event that Node emits here")
        }
        _ => Ok(()),
    }
}

/// Tells whether anything was listening.
pub fn emit(event: &str, args: &[Value]) -> Completion<bool> {
    let Some(process) = js::state::<Process>().object.get().cloned() else { return Ok(false) };
    let args: Vec<_> = std::iter::once(event.into()).chain(args.iter().cloned()).collect();
    let is_heard = process.invoke("emit", &args)?.is_truthy();
    if event == "unhandledRejection" && !is_heard && !loops::UNHANDLED_REJECTION_THROWS.applies() {
        skip_warning()?;
    }
    Ok(is_heard)
}

/// Like [`emit`], from the loop itself, where a listener's exception is uncaught.
pub fn emit_or_report(event: &str, args: &[Value]) -> bool {
    emit(event, args).unwrap_or_else(|error| {
        engine::report_exception(error);
        true
    })
}

pub fn uncaught(error: &Value, is_from_promise: bool) {
    let origin = if is_from_promise { "unhandledRejection" } else { "uncaughtException" };
    let args = [error.clone(), origin.into()];
    let heard = if library::MONITORS_EXCEPTIONS.applies() {
        emit("uncaughtExceptionMonitor", &args).and_then(|_| emit("uncaughtException", &args))
    } else {
        let has_origin = library::TELLS_EXCEPTION_ORIGIN.applies() && !library::FORGETS_EXCEPTION_ORIGIN.applies();
        emit("uncaughtException", &args[..=usize::from(has_origin)])
    };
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

pub fn exit_code() -> Value {
    js::state::<Process>()
        .object
        .get()
        .and_then(|process| process.known("exitCode").present())
        .unwrap_or_else(|| 0.into())
}

pub fn exit(code: Value) -> Completion {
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

pub fn set_module_pending(is_pending: bool) {
    js::state::<Process>().is_module_pending.set(is_pending);
}

/// The loop has run dry.
pub fn finish() {
    let (process, mut code) = (js::state::<Process>(), exit_code());
    if process.is_module_pending.get() && !js::halted() {
        outcome::remark("unsettled-module", "A top-level `await` never settles, so Node exits with code 13.");
        if code.as_number() == Some(0.0) && loops::UNSETTLED_MODULE_EXITS_WITH_13.applies() {
            code = 13.into();
        }
    }
    emit_exit(code);
    // `nextTick` is refused by now, but promises from an `exit` listener still run.
    engine::microtasks::drain();
}
