//! The methods of `EventEmitter`. They call each other through the emitter, as subclasses rely on.

use super::{events, list, listeners};
use crate::errors::unworded;
use crate::host::console;
use crate::host::node::{errors, ticks};
use crate::runtime::library;
use cutaway_js::{self as js, Call, Completion, ErrorKind, Value};
use std::cell::Cell;

type Method = fn(&Call) -> Completion;

const METHODS: [(&str, u32, Method); 13] = [
    ("setMaxListeners", 1, |call| {
        if !call[0].as_number().is_some_and(|limit| limit >= 0.0) {
            let message = unworded("The limit must be a non-negative number");
            return Err(errors::coded(ErrorKind::Range, "ERR_OUT_OF_RANGE", &message));
        }
        chained(call, call.this.set("_maxListeners", &call[0]))
    }),
    ("getMaxListeners", 0, |call| listeners::limit(call.this)),
    ("emit", 1, emit),
    ("addListener", 2, |call| chained(call, listeners::add(call.this, &call[0], &call[1], false))),
    ("prependListener", 2, |call| chained(call, listeners::add(call.this, &call[0], &call[1], true))),
    ("once", 2, |call| add_once(call, "on")),
    ("prependOnceListener", 2, |call| add_once(call, "prependListener")),
    ("removeListener", 2, |call| chained(call, listeners::remove(call.this, &call[0], &call[1]))),
    ("removeAllListeners", 1, |call| chained(call, remove_all(call.this, call.args.first()))),
    ("listeners", 1, |call| Ok(js::array(listeners::of(call.this, &call[0])?.iter().map(list::unwrap)))),
    ("rawListeners", 1, |call| listeners::of(call.this, &call[0]).map(js::array)),
    ("listenerCount", 2, |call| {
        if call[1].is_nullish() || !library::COUNTS_ONE_LISTENER.applies() {
            return listeners::count(call.this, &call[0]).map(Value::from);
        }
        let all = listeners::of(call.this, &call[0])?;
        Ok(all.iter().filter(|listener| list::matches(listener, &call[1])).count().into())
    }),
    ("eventNames", 0, |call| listeners::event_names(call.this).map(js::array)),
];

pub fn install(prototype: &Value) {
    for (name, length, method) in METHODS {
        prototype.put(name, js::function(name, length, method));
    }
    prototype.put("on", prototype.known("addListener"));
    prototype.put("off", prototype.known("removeListener"));
}

fn chained(call: &Call, result: Completion<()>) -> Completion {
    result.map(|()| call.this.clone())
}

fn add_once(call: &Call, method: &str) -> Completion {
    let (emitter, event, listener) =
        (call.this.clone(), call[0].clone(), errors::function("listener", &call[1])?.clone());
    let has_fired = Cell::new(false);
    let name = if library::ONCE_WRAPPER_IS_CLOSURE.applies() { "wrapper" } else { "bound onceWrapper" };
    let wrapper = js::function(name, 0, move |call| {
        if has_fired.replace(true) {
            return Ok(Value::UNDEFINED);
        }
        emitter.invoke("removeListener", &[event.clone(), call.callee.clone()])?;
        listener.call(&emitter, call.args)
    });
    wrapper.put("listener", &call[1]);
    chained(call, call.this.invoke(method, &[call[0].clone(), wrapper]).map(drop))
}

fn remove_all(emitter: &Value, event: Option<&Value>) -> Completion<()> {
    let announcement = "removeListener".into();
    match (event, listeners::exist(emitter, &announcement)?) {
        (None, false) => listeners::clear(emitter),
        (Some(event), false) => listeners::store(emitter, event, None),
        (Some(event), true) => (listeners::of(emitter, event)?.into_iter().rev())
            .try_for_each(|listener| emitter.invoke("removeListener", &[event.clone(), listener]).map(drop)),
        (None, true) => {
            let others = listeners::event_names(emitter)?.into_iter().filter(|event| !event.is(&announcement));
            others
                .chain([announcement.clone()])
                .try_for_each(|event| emitter.invoke("removeAllListeners", &[event]).map(drop))
        }
    }
}

fn emit(call: &Call) -> Completion {
    let (emitter, event, args) = (call.this, &call[0], call.rest(1));
    if event.is(&"error".into()) {
        let monitor = events().error_monitor.clone();
        if listeners::exist(emitter, &monitor)? {
            emitter.invoke("emit", &[&[monitor], args].concat())?;
        }
        if !listeners::exist(emitter, event)? {
            return Err(unhandled(&call[1])?);
        }
    }
    let listeners = listeners::of(emitter, event)?;
    for listener in &listeners {
        let result = listener.call(emitter, args)?;
        if result.is_object() && emitter.get(&events().capture)?.is_truthy() {
            capture_rejection(emitter, &result, call.args).or_else(|error| emit_error(emitter, error))?;
        }
    }
    Ok((!listeners.is_empty()).into())
}

/// What an `error` event that nothing listens to throws.
fn unhandled(value: &Value) -> Completion {
    if console::is_error(value) {
        return Ok(value.clone());
    }
    let error = if library::CODES_EVERY_ERROR.applies() {
        let message = format!("Unhandled error. ({})", console::inspect(value)?);
        errors::coded(ErrorKind::Plain, "ERR_UNHANDLED_ERROR", &message)
    } else {
        ErrorKind::Plain.new_error(&format!("Unhandled \"error\" event. ({})", value.to_text()?))
    };
    error.put("context", value);
    Ok(error)
}

fn emit_error(emitter: &Value, error: Value) -> Completion<()> {
    emitter.invoke("emit", &["error".into(), error]).map(drop)
}

/// `emitted` is the event and its arguments.
fn capture_rejection(emitter: &Value, result: &Value, emitted: &[Value]) -> Completion<()> {
    let then = result.get("then")?;
    if !then.is_function() {
        return Ok(());
    }
    let (emitter, emitted) = (emitter.clone(), emitted.to_vec());
    let on_rejected = js::function("", 1, move |call| {
        let (emitter, args) = (emitter.clone(), [&[call[0].clone()], &emitted[..]].concat());
        let reason = "A listener's promise has rejected, and the emitter captures that as an error.";
        ticks::defer("captured rejection", reason, move || report_rejection(&emitter, &args));
        Ok(Value::UNDEFINED)
    });
    then.call(result, &[Value::UNDEFINED, on_rejected]).map(drop)
}

fn report_rejection(emitter: &Value, args: &[Value]) -> Completion<()> {
    let events = events();
    if emitter.get(&events.on_rejection)?.is_function() {
        return emitter.invoke(&events.on_rejection, args).map(drop);
    }
    // A failing `error` listener must not be captured in its turn.
    emitter.set(&events.capture, false)?;
    let result = emit_error(emitter, args[0].clone());
    emitter.set(&events.capture, true).and(result)
}
