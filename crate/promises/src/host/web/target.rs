//! An event target's list of listeners, with its `on…` handlers among them.

use super::{interface, is_node};
use cutaway_js::{self as js, Attributes, Call, Completion, Value};
use rustc_hash::FxHashMap;
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

/// A listener lives outside the engine's heap, so the work budget is what bounds their number.
const WORK_PER_LISTENER: u64 = 20;

#[derive(Default)]
pub struct Target {
    by_kind: RefCell<FxHashMap<String, List>>,
    last_serial: Cell<u32>,
    /// What the object is besides: a signal, a port, a node of the page.
    part: Option<Rc<dyn Any>>,
}

/// The listeners of one kind. Those that are gone stay until a sweep, so that removing one moves no other.
#[derive(Default)]
struct List {
    /// In order of their serial numbers.
    listeners: Vec<Rc<Listener>>,
    by_key: FxHashMap<Key, Rc<Listener>>,
    removals: usize,
}

/// The identity of the callback, and whether it captures.
type Key = (usize, bool);

/// A handler's callback can change, and a kind has only one.
const HANDLER: Key = (0, false);

#[derive(Default)]
pub struct Listener {
    pub kind: String,
    pub callback: RefCell<Value>,
    pub style: Style,
    pub captures: bool,
    pub is_once: bool,
    pub is_passive: bool,
    /// That of its signal, if it has one. Once that is set, the listener is gone.
    pub abort_reason: Option<Rc<OnceCell<Value>>>,
    pub serial: u32,
    pub is_removed: Cell<bool>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Added,
    /// An `on…` property.
    Handler,
    /// From the `on` of a Node port. It takes the message rather than an event.
    Emitter,
    /// The host's own, which no other listener can stop.
    Internal,
}

/// An event target that is also `part`.
pub fn create(prototype: &Value, part: Rc<dyn Any>) -> Value {
    js::instance(prototype, Rc::new(Target { part: Some(part), ..Target::default() }))
}

pub fn of(object: &Value) -> Option<Rc<Target>> {
    object.payload().or_else(|| (!is_node() && object.is(&js::global())).then(js::state))
}

pub fn part<T: 'static>(object: &Value) -> Option<Rc<T>> {
    object.payload::<Target>()?.part.clone()?.downcast().ok()
}

/// The part of the object that a member is called on.
pub fn this_part<T: 'static>(call: &Call) -> Completion<Rc<T>> {
    part(call.this).map_or_else(interface::illegal_invocation, Ok)
}

/// A bare call is a call on the window.
pub fn receiver(call: &Call) -> Value {
    call.this.clone().present().unwrap_or_else(js::global)
}

pub fn this(call: &Call) -> Completion<Rc<Target>> {
    of(&receiver(call)).map_or_else(interface::illegal_invocation, Ok)
}

pub fn is_heard(object: &Value, kind: &str) -> bool {
    of(object).is_some_and(|target| target.listeners(kind).iter().any(|it| it.callback.borrow().is_object()))
}

/// Defines an `on…` property.
pub fn define_handler(holder: &Value, name: &'static str) {
    let getter = js::function(name, 0, move |call| handler(call, &name[2..]));
    let setter = js::function(name, 1, move |call| set_handler(call, &name[2..]));
    holder.define_accessor(name, getter, setter, Attributes::PLAIN);
}

pub fn handler(call: &Call, kind: &str) -> Completion {
    Ok(this(call)?.handler(kind).map_or(Value::NULL, |handler| handler.callback.borrow().clone()))
}

pub fn set_handler(call: &Call, kind: &str) -> Completion {
    let (target, callback) = (this(call)?, Some(call[0].clone()).filter(Value::is_object));
    match (target.handler(kind), callback) {
        // Node keeps a cleared handler's place in the list.
        (Some(handler), None) if !is_node() => target.remove(&handler),
        (Some(handler), callback) => drop(handler.callback.replace(callback.unwrap_or(Value::NULL))),
        (None, Some(callback)) => target.add(Listener::new(kind, &callback, Style::Handler)),
        (None, None) => {}
    }
    Ok(Value::UNDEFINED)
}

impl Listener {
    pub fn new(kind: &str, callback: &Value, style: Style) -> Self {
        Self { kind: kind.to_owned(), callback: callback.clone().into(), style, ..Self::default() }
    }

    fn key(&self) -> Key {
        if self.style == Style::Handler { HANDLER } else { (self.callback.borrow().identity(), self.captures) }
    }

    pub fn is_live(&self) -> bool {
        !self.is_removed.get() && self.abort_reason.as_ref().is_none_or(|reason| reason.get().is_none())
    }
}

impl List {
    fn sweep(&mut self) {
        drop(js::charge(self.listeners.len() as u64));
        self.removals = 0;
        self.listeners.retain(|listener| {
            let is_live = listener.is_live();
            if !is_live && self.by_key.get(&listener.key()).is_some_and(|latest| !latest.is_live()) {
                self.by_key.remove(&listener.key());
            }
            is_live
        });
    }
}

impl Target {
    pub fn listeners(&self, kind: &str) -> Vec<Rc<Listener>> {
        self.by_kind.borrow_mut().get_mut(kind).map_or(Vec::new(), |list| {
            list.sweep();
            list.listeners.clone()
        })
    }

    /// The first listener of this kind that was added after the one numbered `serial`.
    pub fn after(&self, kind: &str, serial: u32) -> Option<Rc<Listener>> {
        let mut by_kind = self.by_kind.borrow_mut();
        let list = by_kind.get_mut(kind)?;
        if serial == 0 {
            list.sweep();
        }
        let later = &list.listeners[list.listeners.partition_point(|listener| listener.serial <= serial)..];
        later.iter().find(|listener| js::charge(1).is_ok() && listener.is_live()).cloned()
    }

    /// Does nothing if the same callback is already listening.
    pub fn add(&self, listener: Listener) {
        if self.with_key(&listener.kind, listener.key()).is_none() {
            drop(js::charge(WORK_PER_LISTENER));
            self.last_serial.update(|serial| serial + 1);
            let listener = Rc::new(Listener { serial: self.last_serial.get(), ..listener });
            let mut by_kind = self.by_kind.borrow_mut();
            let list = by_kind.entry(listener.kind.clone()).or_default();
            list.by_key.insert(listener.key(), listener.clone());
            list.listeners.push(listener);
        }
    }

    pub fn remove(&self, listener: &Listener) {
        listener.is_removed.set(true);
        if let Some(list) = self.by_kind.borrow_mut().get_mut(&listener.kind) {
            list.removals += 1;
            if list.removals > list.listeners.len() / 2 {
                list.sweep();
            }
        }
    }

    pub fn find(&self, kind: &str, callback: &Value, captures: bool) -> Option<Rc<Listener>> {
        self.with_key(kind, (callback.identity(), captures)).filter(|_| callback.is_object())
    }

    fn handler(&self, kind: &str) -> Option<Rc<Listener>> {
        self.with_key(kind, HANDLER)
    }

    fn with_key(&self, kind: &str, key: Key) -> Option<Rc<Listener>> {
        self.by_kind.borrow().get(kind)?.by_key.get(&key).filter(|listener| listener.is_live()).cloned()
    }
}
