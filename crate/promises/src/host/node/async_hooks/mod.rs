//! `async_hooks`. The engine announces its resources (see `crate::hooks`), and this passes them to the enabled hooks.

mod resource;
mod storage;

use super::drain;
use crate::hooks::{self, Event};
use crate::{names, outcome};
use cutaway_js::{self as js, Call, Completion, Value};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// In the order of [`Event`].
const CALLBACK_NAMES: [&str; 5] = ["init", "before", "after", "destroy", "promiseResolve"];

struct Hook {
    callbacks: Vec<Value>,
}

#[derive(Default)]
struct Registry {
    enabled: RefCell<Vec<Value>>,
    /// Each resource that is not yet destroyed, with whether it is a promise.
    resources: RefCell<FxHashMap<u32, (Value, bool)>>,
    /// Node tells of these in one batch, from the loop.
    destroyed: RefCell<Vec<Value>>,
    /// Output that did not go through a stream.
    bytes_written_directly: Cell<usize>,
}

pub fn create() -> Completion {
    let module = js::object();
    module.method("createHook", 1, create_hook);
    module.method("executionAsyncId", 0, |_| Ok(shown_id(hooks::executing().id)));
    module.method("triggerAsyncId", 0, |_| Ok(shown_id(hooks::executing().trigger)));
    module.method("executionAsyncResource", 0, |_| {
        let registry = js::state::<Registry>();
        let mut resources = registry.resources.borrow_mut();
        Ok(resources.entry(hooks::executing().id).or_insert_with(|| (js::object(), false)).0.clone())
    });
    module.lazy("AsyncResource", || Ok(resource::RESOURCE.constructor()));
    module.lazy("AsyncLocalStorage", || Ok(storage::STORAGE.constructor()));
    names::conform(&module, "host/async_hooks");
    if ["createHook", "executionAsyncResource"].iter().any(|name| names::mentioned("host/async_hooks").contains(name)) {
        hooks::listen(on_event);
    }
    Ok(module)
}

fn shown_id(id: u32) -> Value {
    warn_of_internals();
    id.into()
}

fn warn_of_internals() {
    let message = "Node's own resources, such as those behind `console.log`, are left out. Real hooks see those too, so real ids are higher.";
    outcome::caveat("async-ids", message);
}

fn create_hook(call: &Call) -> Completion {
    let callbacks = CALLBACK_NAMES.iter().map(|&name| call[0].get(name)).collect::<Completion<Vec<_>>>()?;
    if callbacks.iter().any(|callback| !callback.is_undefined() && !callback.is_function()) {
        return crate::host::web::misuse("ERR_ASYNC_CALLBACK", "A hook must be a function");
    }
    if call[0].has("trackPromises")? {
        return outcome::unsupported("`trackPromises`");
    }
    let prototype = js::object();
    for (name, is_enabled) in [("enable", true), ("disable", false)] {
        prototype.method(name, 0, move |call| Ok(set_enabled(call.this, is_enabled)));
    }
    Ok(js::instance(&prototype, Rc::new(Hook { callbacks })))
}

fn set_enabled(hook: &Value, is_enabled: bool) -> Value {
    let registry = js::state::<Registry>();
    let mut enabled = registry.enabled.borrow_mut();
    match enabled.iter().position(|other| js::charge(1).is_ok() && other.is(hook)) {
        Some(index) if !is_enabled => drop(enabled.remove(index)),
        None if is_enabled => {
            enabled.push(hook.clone());
            hooks::switch_on();
            warn_of_internals();
        }
        _ => {}
    }
    hook.clone()
}

fn on_event(event: Event, args: &[Value]) {
    let (registry, id) = (js::state::<Registry>(), args[0].as_number().unwrap_or_default() as u32);
    let is_promise = || registry.resources.borrow().get(&id).is_some_and(|&(_, is_promise)| is_promise);
    match event {
        Event::Init => {
            let is_promise = args[1].as_string().is_some_and(|kind| kind == "PROMISE");
            registry.resources.borrow_mut().insert(id, (args[3].clone(), is_promise));
        }
        Event::Destroy => {
            registry.resources.borrow_mut().remove(&id);
            let is_wanted = |hook: Rc<Hook>| hook.callbacks[Event::Destroy as usize].is_function();
            if registry.enabled.borrow().iter().filter_map(Value::payload).any(is_wanted) {
                registry.destroyed.borrow_mut().push(args[0].clone());
            }
            return;
        }
        _ => {}
    }
    call_hooks(event, args, is_promise());
}

fn call_hooks(event: Event, args: &[Value], is_promise: bool) {
    let registry = js::state::<Registry>();
    let streamed = || outcome::bytes_written() - registry.bytes_written_directly.get();
    let (enabled, streamed_before) = (registry.enabled.borrow().clone(), streamed());
    for object in enabled {
        let callback = object.payload::<Hook>().map(|hook| hook.callbacks[event as usize].clone()).unwrap_or_default();
        if callback.is_function() && callback.call(&object, args).is_err() {
            drop(outcome::unsupported::<()>("A hook that throws"));
        }
    }
    // Printing makes resources of its own, so only a hook that prints for promises alone is sure to be left in peace.
    if streamed() > streamed_before && !is_promise {
        drop(outcome::unsupported::<()>("Using `console` in a hook, which sets off more hooks,"));
    }
}

/// Notes output that makes no resource, and so is safe in a hook.
pub fn wrote_directly(bytes: usize) {
    js::state::<Registry>().bytes_written_directly.update(|total| total + bytes);
}

pub fn announce_destroyed() {
    let destroyed = js::state::<Registry>().destroyed.take();
    if !destroyed.is_empty() {
        destroyed.into_iter().for_each(|id| call_hooks(Event::Destroy, &[id], false));
        drain::run();
    }
}

/// Calls what should be a function.
fn call(function: &Value, this: &Value, args: &[Value]) -> Completion {
    if function.is_function() {
        function.call(this, args)
    } else {
        js::type_error(&crate::errors::unworded("The callback is not a function"))
    }
}
