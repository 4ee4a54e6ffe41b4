//! `util.promisify` and `util.callbackify`.

use crate::engine::Promise;
use crate::engine::microtasks::{self, Job};
use crate::errors::unworded;
use crate::host::node::{errors, immediates, loaded, original_timers, process_events, ticks, timer_promises, timers};
use crate::runtime::library;
use crate::schema::Queue;
use crate::trace::{self, Role};
use crate::{names, outcome};
use cutaway_js::{self as js, Attributes, Call, Completion, ErrorKind, Value};

const PROMISIFIED: Role = Role::visible("", "`util.promisify` settles this promise from the function's callback.");

fn custom_key() -> Value {
    js::symbol("nodejs.util.promisify.custom", true)
}

pub fn promisify_function() -> Value {
    for (name, timer) in original_timers::all() {
        let own = js::function(name, 2, move |call| wait(name, call));
        let read = js::function("", 0, move |_| match library::TIMERS_PROMISIFY_TO_MODULE.applies() {
            true => loaded::module("timers/promises", timer_promises::create)?.get(name),
            false => Ok(own.clone()),
        });
        timer.define_accessor(&custom_key(), read, Value::UNDEFINED, Attributes::HIDDEN);
    }
    let function = js::function("promisify", 1, promisify);
    function.put("custom", custom_key());
    function
}

/// A promisified timer from before `timers/promises`.
fn wait(timer: &str, call: &Call) -> Completion {
    let (promise, value_index) = (Promise::new(PROMISIFIED), usize::from(timer == "setTimeout"));
    if call[value_index + 1].is_object() {
        return outcome::unsupported("Giving options to a promisified timer in this Node");
    }
    let ([resolve, _], value) = (promise.resolving_functions(), [call[value_index].clone()]);
    match value_index {
        0 => immediates::set(&resolve, &value)?,
        _ => timers::set(timer, &resolve, &call[0], &value, false)?,
    };
    Ok(promise.value())
}

fn promisify(call: &Call) -> Completion {
    let original = errors::function("original", &call[0])?.clone();
    let function = match original.get(&custom_key())? {
        custom if custom.is_truthy() => errors::function("util.promisify.custom", &custom)?.clone(),
        _ => {
            let function = js::function("", 0, move |call| call_with_callback(&original, call));
            function.set_prototype(&call[0].prototype()?);
            copy_properties(&call[0], &function)?;
            function
        }
    };
    function.define(&custom_key(), &function, Attributes::READ_ONLY);
    Ok(function)
}

fn call_with_callback(original: &Value, call: &Call) -> Completion {
    let promise = Promise::new(PROMISIFIED);
    let [resolve, reject] = promise.resolving_functions();
    let on_throw = reject.clone();
    let callback = js::function("", 1, move |call| match call[0].is_truthy() {
        true => reject.apply(&call.args[..1]),
        false => resolve.apply(call.rest(1)),
    });
    match original.call(call.this, &[call.args, &[callback]].concat()) {
        Ok(result) if Promise::from_value(&result).is_some() => process_events::skip_warning()?,
        Ok(_) => {}
        Err(error) => drop(on_throw.apply(&[error])?),
    }
    Ok(promise.value())
}

fn copy_properties(from: &Value, to: &Value) -> Completion<()> {
    for key in from.own_keys()? {
        if let Some(property) = from.own_property(&key)?.filter(|property| property.getter.is_none()) {
            to.define(&key, property.value, if property.enumerable { Attributes::PLAIN } else { Attributes::HIDDEN });
        }
    }
    Ok(())
}

pub fn callbackify(call: &Call) -> Completion {
    let original = errors::function("original", &call[0])?.clone();
    let function = js::function("", 0, move |call| {
        let Some((callback, args)) = call.args.split_last().filter(|(last, _)| last.is_function()) else {
            let message = unworded("The last argument must be of type function");
            return Err(errors::coded(ErrorKind::Type, "ERR_INVALID_ARG_TYPE", &message));
        };
        let handlers = [true, false].map(|is_fulfilled| pass_on(callback.clone(), call.this.clone(), is_fulfilled));
        let result = original.call(call.this, args)?;
        if !result.is_object() || !result.has("then")? {
            return outcome::unsupported("Calling `callbackify` on a function that returns no promise");
        }
        result.invoke("then", &handlers).map(|_| Value::UNDEFINED)
    });
    copy_properties(&call[0], &function)?;
    if library::RENAMES_CALLBACKIFIED.applies() {
        function.hide("length", function.get("length")?.to_number()? + 1.0);
        function.hide("name", function.get("name")?.to_text()? + "Callbackified");
    }
    Ok(function)
}

/// A handler that calls back from `nextTick`, so that what the callback throws is not a rejection.
fn pass_on(callback: Value, this: Value, is_fulfilled: bool) -> Value {
    js::function("", 1, move |call| {
        let args = match call[0].clone() {
            value if is_fulfilled => vec![Value::NULL, value],
            reason if reason.is_truthy() => vec![reason],
            reason => vec![falsy_rejection(reason)],
        };
        let ticket = trace::enqueue(Queue::NextTick, false, || microtasks::describe_callback("callbackify", &callback));
        let (callback, this) = (callback.clone(), this.clone());
        ticks::enqueue(Job::new(ticket, move || callback.call(&this, &args).map(drop)));
        Ok(Value::UNDEFINED)
    })
}

fn falsy_rejection(reason: Value) -> Value {
    let error = errors::coded(ErrorKind::Plain, "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value");
    error.put("reason", reason);
    names::opaque(&error);
    error
}
