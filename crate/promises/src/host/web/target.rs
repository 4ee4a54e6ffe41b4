//! An event target's list of listeners, with its `on…` handlers among them.

use super::{interface, is_node};
use cutaway_js::{self as js, Attributes, Call, Completion, Value};
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

#[derive(Default)]
pub struct Target {
    /// In order of their serial numbers.
    listeners: RefCell<Vec<Rc<Listener>>>,
    last_serial: Cell<u32>,
    /// What the object is besides: a signal, a port, a node of the page.
    part: Option<Rc<dyn Any>>,
}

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

    pub fn is_live(&self) -> bool {
        !self.is_removed.get() && self.abort_reason.as_ref().is_none_or(|reason| reason.get().is_none())
    }
}

impl Target {
    pub fn listeners(&self, kind: &str) -> Vec<Rc<Listener>> {
        let listeners = self.listeners.borrow();
        drop(js::charge(listeners.len() as u64));
        listeners.iter().filter(|listener| listener.kind == kind && listener.is_live()).cloned().collect()
    }

    /// The first listener of this kind that was added after the one numbered `serial`.
    pub fn after(&self, kind: &str, serial: u32) -> Option<Rc<Listener>> {
        let listeners = self.listeners.borrow();
        let later = &listeners[listeners.partition_point(|listener| listener.serial <= serial)..];
        later.iter().find(|listener| js::charge(1).is_ok() && listener.kind == kind).cloned()
    }

    /// Does nothing if the same callback is already listening.
    pub fn add(&self, listener: Listener) {
        let twin = self.find(&listener.kind, &listener.callback.borrow(), listener.captures);
        if twin.is_none() || listener.style == Style::Handler {
            self.last_serial.update(|serial| serial + 1);
            self.listeners.borrow_mut().push(Rc::new(Listener { serial: self.last_serial.get(), ..listener }));
        }
    }

    pub fn remove(&self, listener: &Listener) {
        listener.is_removed.set(true);
        self.listeners.borrow_mut().retain(|other| other.is_live());
    }

    pub fn find(&self, kind: &str, callback: &Value, captures: bool) -> Option<Rc<Listener>> {
        let mut listeners = self.listeners(kind).into_iter();
        listeners.find(|it| it.style != Style::Handler && it.captures == captures && it.callback.borrow().is(callback))
    }

    fn handler(&self, kind: &str) -> Option<Rc<Listener>> {
        self.listeners(kind).into_iter().find(|listener| listener.style == Style::Handler)
    }
}
