//! `Promise`, its prototype, and the statics that take one value.

use super::callbacks::{Callbacks, Internal, Written, internal_handler};
use super::promise::{Capability, Handler, Promise};
use super::subclass::species;
use crate::intrinsics::{self, is};
use crate::runtime::{ordering, wording};
use crate::trace::{self, Role};
use crate::{errors, program};
use cutaway_js::{self as js, Attributes, Call, Completion, Value};

const CONSTRUCTED: Role = Role::visible("new Promise", "Made by `new Promise`.");
const CHAINED: Role = Role::visible("", "Takes the result of this handler.");
const RESOLVED: Role = Role::visible("resolved", "Made by `Promise.resolve`.");
const REJECTED: Role = Role::visible("rejected", "Made by `Promise.reject`.");
const DEFERRED: Role = Role::visible("deferred", "Made by `Promise.withResolvers`.");
const TRIED: Role = Role::visible("try", "Takes the result of the callback of `Promise.try`.");
const FINALLY_RESULT: Role =
    Role::hidden("finally's result", "`finally` wraps what its callback returns, to wait for it.");
const FINALLY_RESTORE: Role =
    Role::hidden("finally's outcome", "`finally` chains this on, to restore the original value or rejection.");

pub(super) fn install() {
    let intrinsics = intrinsics::get();
    let prototype = &intrinsics.promise_prototype;
    let constructor = js::constructor("Promise", 1, prototype, construct);
    constructor.method("resolve", 1, |call| {
        let promise = resolve_as(object_receiver(call, "PromiseResolve")?, &call[0], RESOLVED)?;
        let is_same = promise.is(&call[0]);
        let sentence = if is_same {
            "`Promise.resolve` returns a native promise as it is."
        } else {
            "`Promise.resolve` makes a promise and resolves it."
        };
        trace::note(|| ("Promise.resolve".to_owned(), sentence.to_owned()));
        Ok(promise)
    });
    constructor.method("reject", 1, |call| {
        let capability = Capability::new(object_receiver(call, "PromiseResolve")?, REJECTED.into(), None)?;
        capability.complete(Err(call[0].clone()))?;
        trace::note(|| ("Promise.reject".to_owned(), "`Promise.reject` makes a rejected promise.".to_owned()));
        Ok(capability.promise())
    });
    constructor.method("withResolvers", 0, |call| {
        let [promise, resolve, reject] =
            Capability::new(object_receiver(call, "withResolvers")?, DEFERRED.into(), None)?.parts();
        trace::note(|| ("withResolvers".to_owned(), "`Promise.withResolvers` makes a pending promise.".to_owned()));
        Ok(js::record(&[("promise", promise), ("resolve", resolve), ("reject", reject)]))
    });
    constructor.method("try", 1, attempt);
    let species_getter = js::function("get [Symbol.species]", 0, |call| Ok(call.this.clone()));
    constructor.define_accessor(&intrinsics.symbols.species, species_getter, Value::UNDEFINED, Attributes::HIDDEN);

    prototype.method("then", 2, |call| then(call.this, &call[0], &call[1], CHAINED));
    prototype.method("catch", 1, |call| invoke_then(call.this, &[Value::UNDEFINED, call[0].clone()], CHAINED));
    prototype.method("finally", 1, finally);
    intrinsics::tag(prototype, "Promise");

    intrinsics.then.get_or_init(|| prototype.known("then"));
    intrinsics.promise_resolve.get_or_init(|| constructor.known("resolve"));
    js::global().hide("Promise", intrinsics.promise.get_or_init(|| constructor));
}

pub(super) fn object_receiver<'a>(call: &'a Call, method: &str) -> Completion<&'a Value> {
    if call.this.is_object() { Ok(call.this) } else { js::type_error(&format!("{method} called on non-object")) }
}

fn construct(call: &Call) -> Completion {
    let Some(new_target) = call.new_target else {
        let needs_new = wording::PROMISE_NEEDS_NEW.applies();
        return js::type_error(if needs_new {
            "Promise constructor cannot be invoked without 'new'"
        } else {
            "undefined is not a promise"
        });
    };
    if !call[0].is_function() {
        return js::type_error(&format!("Promise resolver {} is not a function", errors::brief(&call[0])));
    }
    let prototype = intrinsics::prototype_for(new_target, &intrinsics::get().promise_prototype)?;
    let promise = Promise::with_prototype(&prototype, CONSTRUCTED.into(), None);
    trace::note(|| {
        ("new Promise".to_owned(), "`new Promise` makes a pending promise and runs its executor at once.".to_owned())
    });
    promise.call_with_resolvers(&call[0], &Value::UNDEFINED);
    Ok(promise.value())
}

/// Whether `value` is a promise that `constructor` would use as it is. This reads its `constructor`.
pub(super) fn is_own(constructor: &Value, value: &Value) -> Completion<bool> {
    Ok(Promise::from_value(value).is_some() && value.get("constructor")?.is(constructor))
}

/// The specification's PromiseResolve.
pub(super) fn resolve_as(constructor: &Value, value: &Value, role: Role) -> Completion {
    if is_own(constructor, value)? {
        return Ok(value.clone());
    }
    let capability = Capability::new(constructor, role.into(), None)?;
    capability.complete(Ok(value.clone()))?;
    Ok(capability.promise())
}

/// Calls whatever `then` the target has. If that is the built-in one, its promise gets `role`.
pub(super) fn invoke_then(target: &Value, handlers: &[Value], role: Role) -> Completion {
    let method = target.get("then")?;
    if is(&method, &intrinsics::get().then) {
        return then(target, &handlers[0], handlers.get(1).unwrap_or(&Value::UNDEFINED), role);
    }
    errors::callable(&method)?.call(target, handlers)
}

fn then(this: &Value, on_fulfilled: &Value, on_rejected: &Value, role: Role) -> Completion {
    let Some(promise) = Promise::from_value(this) else { return errors::incompatible("Promise.prototype.then", this) };
    let derived = Capability::new(&species(this)?, role.into(), Some(&promise))?;
    let written = trace::is_recording().then(program::caller).flatten().map(|place| {
        // With two callbacks, the first logged text belongs to the first.
        let second = trace::callback_label(on_rejected, Some(&place).filter(|_| !on_fulfilled.is_function()));
        Box::new(Written { labels: [trace::callback_label(on_fulfilled, Some(&place)), second], span: place.span })
    });
    let (result, waiter) = (derived.promise(), derived.native().map(|derived| derived.node()).unwrap_or_default());
    let handler =
        Handler::Then(Callbacks { on_fulfilled: on_fulfilled.clone(), on_rejected: on_rejected.clone(), written });
    promise.subscribe(handler, Some(derived), waiter);
    if !role.hidden {
        trace::note(|| {
            let sentence = match promise.result() {
                None => format!(
                    "A handler is attached to {}, which is pending, so nothing is queued yet.",
                    promise.node().mention()
                ),
                Some(_) => format!(
                    "A handler is attached to {}, which has settled, so its job is queued at once.",
                    promise.node().mention()
                ),
            };
            (waiter.label(), sentence)
        });
    }
    Ok(result)
}

fn finally(call: &Call) -> Completion {
    let promise = object_receiver(call, "Promise.prototype.finally")?;
    let constructor = species(promise)?;
    let handlers = [Ok, Err].map(|restore: fn(Value) -> Completion| {
        let (callback, constructor) = (call[0].clone(), constructor.clone());
        if !callback.is_function() {
            return callback;
        }
        let internal = Internal {
            label: "finally",
            reason: "The `finally` callback runs. The chain goes on two ticks later than after a `then`.",
            hidden: false,
        };
        internal_handler(internal, 1, move |outcome| {
            let result = resolve_as(&constructor, &callback.apply(&[])?, FINALLY_RESULT)?;
            let internal = Internal {
                label: "restore outcome",
                reason: "A hidden job restores the outcome that `finally` interrupted.",
                hidden: true,
            };
            let outcome = outcome.clone();
            let thunk = internal_handler(internal, 0, move |_| restore(outcome.clone()));
            invoke_then(&result, &[thunk], FINALLY_RESTORE)
        })
    });
    invoke_then(promise, &handlers, CHAINED)
}

fn attempt(call: &Call) -> Completion {
    let constructor = object_receiver(call, "Promise.try")?;
    let run = || errors::callable(&call[0])?.apply(call.rest(1));
    trace::note(|| ("Promise.try".to_owned(), "`Promise.try` runs its callback at once.".to_owned()));
    let (capability, completion) = match ordering::TRY_RETURNS_PROMISE_AS_IS.applies() {
        false => (Capability::new(constructor, TRIED.into(), None)?, run()),
        true => match run() {
            Ok(value) => return resolve_as(constructor, &value, TRIED),
            error => (Capability::new(constructor, TRIED.into(), None)?, error),
        },
    };
    capability.complete(completion)?;
    Ok(capability.promise())
}
