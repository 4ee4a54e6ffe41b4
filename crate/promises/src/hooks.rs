//! What follows asynchronous work around: the ids and events of `async_hooks`, and the context that
//! `AsyncLocalStorage` keeps its stores in.

use crate::runtime;
use cutaway_js::{self as js, Value};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Init,
    Before,
    After,
    Destroy,
    PromiseResolve,
}

/// The identity of a promise, a timer or another piece of asynchronous work.
#[derive(Clone, Copy, Default)]
pub struct Resource {
    /// 0 if it has none, as for a promise made while hooks were off.
    pub id: u32,
    pub trigger: u32,
    /// It is destroyed once its callback has run.
    pub runs_once: bool,
}

type Listener = fn(Event, &[Value]);

struct Hooks {
    promise_hooks: Cell<bool>,
    listener: Cell<Option<Listener>>,
    last_id: Cell<u32>,
    executing: Cell<Resource>,
    context: RefCell<Value>,
    /// By id, the resources that keep a context from one callback to the next.
    kept_contexts: RefCell<FxHashMap<u32, Value>>,
}

impl Default for Hooks {
    fn default() -> Self {
        Self {
            promise_hooks: Cell::new(runtime::setup().hooks),
            listener: Cell::new(None),
            last_id: Cell::new(1),
            executing: Cell::new(Resource { id: 1, ..Resource::default() }),
            context: RefCell::default(),
            kept_contexts: RefCell::default(),
        }
    }
}

/// Whether V8 makes the promises that only hooks can see.
pub fn are_on() -> bool {
    js::state::<Hooks>().promise_hooks.get()
}

pub fn switch_on() {
    js::state::<Hooks>().promise_hooks.set(true);
}

/// Sends every event to `listener`, with the arguments that Node gives a hook.
pub fn listen(listener: Listener) {
    js::state::<Hooks>().listener.set(Some(listener));
}

pub fn executing() -> Resource {
    js::state::<Hooks>().executing.get()
}

/// A value that work inherits from the code that scheduled it. The engine only carries it.
pub fn context() -> Value {
    js::state::<Hooks>().context.borrow().clone()
}

/// Returns the previous context.
pub fn set_context(context: Value) -> Value {
    js::state::<Hooks>().context.replace(context)
}

/// Makes the executing resource run its later callbacks in the current context too.
pub fn keep_context() {
    if executing().id != 0 {
        js::state::<Hooks>().kept_contexts.borrow_mut().insert(executing().id, context());
    }
}

impl Resource {
    /// Announces new work. Its trigger is the executing resource unless one is given.
    pub fn init(kind: &str, object: &Value, trigger: Option<u32>) -> Self {
        let hooks = js::state::<Hooks>();
        hooks.last_id.set(hooks.last_id.get() + 1);
        let trigger = trigger.unwrap_or(hooks.executing.get().id);
        let resource = Self { id: hooks.last_id.get(), trigger, runs_once: false };
        if let Some(listener) = hooks.listener.get() {
            listener(Event::Init, &[resource.id.into(), kind.into(), resource.trigger.into(), object.clone()]);
        }
        resource
    }

    pub fn emit(self, event: Event) {
        if self.id != 0
            && let Some(listener) = js::state::<Hooks>().listener.get()
        {
            listener(event, &[self.id.into()]);
        }
    }

    /// Runs a callback of this resource in `context`.
    pub fn enter<T>(self, context: Value, callback: impl FnOnce() -> T) -> T {
        let hooks = js::state::<Hooks>();
        let context = hooks.kept_contexts.borrow().get(&self.id).cloned().unwrap_or(context);
        let outer = (hooks.executing.replace(self), hooks.context.replace(context));
        self.emit(Event::Before);
        let result = callback();
        self.emit(Event::After);
        if self.runs_once {
            self.emit(Event::Destroy);
        }
        hooks.executing.set(outer.0);
        hooks.context.replace(outer.1);
        result
    }
}
