//! The `events` module. An emitter keeps its listeners in the properties that Node's has, so it prints as Node's does.

mod emitter;
mod list;
mod listeners;
mod waiting;

use crate::host::web::option;
use crate::runtime::library;
use crate::{names, outcome};
use cutaway_js::{self as js, Attributes, Completion, Value};
use std::rc::Rc;

struct Events {
    class: Value,
    prototype: Value,
    capture: Value,
    shape_mode: Value,
    emitting: Value,
    error_monitor: Value,
    on_rejection: Value,
}

fn events() -> Rc<Events> {
    js::state()
}

impl Default for Events {
    fn default() -> Self {
        let prototype = js::object();
        let class = js::constructor("EventEmitter", 1, &prototype, |call| {
            let Some(new_target) = call.new_target else { return initialize(call.this, &call[0]).map(Value::from) };
            let emitter = js::object_with(&new_target.get("prototype")?);
            initialize(&emitter, &call[0]).map(|()| emitter)
        });
        if !library::EMITTER_DROPS_DOMAIN.applies() {
            prototype.put("domain", ());
        }
        prototype.put("_events", ());
        prototype.put("_eventsCount", 0);
        prototype.put("_maxListeners", ());
        emitter::install(&prototype);
        names::conform(&prototype, "host/EventEmitter");
        class.put("defaultMaxListeners", 10);
        let [capture, shape_mode, emitting, error_monitor] =
            ["kCapture", "shapeMode", "events.emitting", "events.errorMonitor"].map(|name| js::symbol(name, false));
        prototype.hide(&capture, false);
        let on_rejection = js::symbol("nodejs.rejection", true);
        Self { class, prototype, capture, shape_mode, emitting, error_monitor, on_rejection }
    }
}

/// `EventEmitter.prototype`.
pub fn prototype() -> Value {
    events().prototype.clone()
}

/// What `EventEmitter.call(emitter, options)` does.
pub fn initialize(emitter: &Value, options: &Value) -> Completion<()> {
    let events = events();
    if !library::EMITTER_DROPS_DOMAIN.applies() {
        emitter.set("domain", Value::NULL)?;
    }
    let table = emitter.get("_events")?;
    let is_fresh = table.is_undefined() || table.is(&emitter.prototype()?.get("_events")?);
    if is_fresh {
        listeners::clear(emitter)?;
    }
    if library::EMITTER_HAS_SHAPE_MODE.applies() {
        emitter.set(&events.shape_mode, !is_fresh)?;
    }
    emitter.set("_maxListeners", Some(emitter.get("_maxListeners")?).filter(Value::is_truthy).unwrap_or_default())?;
    if library::CAPTURES_REJECTIONS.applies() {
        let captures = option(options, "captureRejections")?.is_truthy();
        emitter.set(&events.capture, captures || events.prototype.get(&events.capture)?.is_truthy())?;
    }
    Ok(())
}

pub fn create() -> Completion {
    let Events { class, error_monitor, on_rejection, .. } = &*events();
    class.put("EventEmitter", class);
    class.put("once", js::function("once", 2, waiting::once));
    class.put("on", js::function("on", 2, waiting::on));
    class.put("errorMonitor", error_monitor);
    class.put("captureRejectionSymbol", on_rejection);
    let read = js::function("", 0, |_| prototype().get(&events().capture));
    let write = js::function("", 1, |call| prototype().set(&events().capture, &call[0]).map(Value::from));
    class.define_accessor("captureRejections", read, write, Attributes::PLAIN);
    for (name, method) in
        [("listenerCount", "listenerCount"), ("getEventListeners", "listeners"), ("getMaxListeners", "getMaxListeners")]
    {
        class.method(name, 2, move |call| forward(&call[0], method, &call[1]));
    }
    class.method("setMaxListeners", 0, |call| {
        if call.args.len() == 1 {
            events().class.put("defaultMaxListeners", &call[0]);
        }
        call.rest(1)
            .iter()
            .try_for_each(|target| forward(target, "setMaxListeners", &call[0]).map(drop))
            .map(Value::from)
    });
    names::conform(class, "host/events");
    Ok(class.clone())
}

fn forward(emitter: &Value, method: &str, argument: &Value) -> Completion {
    match emitter.get(method)?.is_function() {
        true => emitter.invoke(method, std::slice::from_ref(argument)),
        false => outcome::unsupported(&format!("`{method}` for anything but an `EventEmitter`")),
    }
}
