//! `Event`, and the kinds of event that only add fields to it.

use super::interface::Member::{Constant, Custom, Getter, Method};
use super::interface::{self, Interface, this};
use super::{is_node, misuse, option};
use crate::host::clock;
use crate::outcome;
use crate::runtime::apis;
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const WORK_PER_EVENT: u64 = 100;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    None,
    Capturing,
    AtTarget,
    Bubbling,
}

#[derive(Default)]
pub struct Event {
    pub kind: String,
    pub bubbles: bool,
    pub cancelable: bool,
    pub composed: bool,
    pub is_trusted: bool,
    /// What its interface adds, such as `detail`, as a plain object.
    pub fields: Value,
    pub time: f64,
    pub target: RefCell<Option<Value>>,
    /// What it gives as its target wherever it is dispatched.
    pub target_override: Option<Value>,
    pub current_target: RefCell<Value>,
    /// The target first. Only meaningful during a dispatch.
    pub path: RefCell<Vec<Value>>,
    pub phase: Cell<Phase>,
    pub is_cancelled: Cell<bool>,
    pub is_stopped: Cell<bool>,
    pub is_stopped_at_once: Cell<bool>,
    pub is_in_passive_listener: Cell<bool>,
}

pub static EVENT: Interface = Interface {
    name: "Event",
    parent: None,
    construct: Some(|call, prototype| construct(call, prototype, &[])),
    members: &[
        Constant("NONE", Phase::None as u32),
        Constant("CAPTURING_PHASE", Phase::Capturing as u32),
        Constant("AT_TARGET", Phase::AtTarget as u32),
        Constant("BUBBLING_PHASE", Phase::Bubbling as u32),
        Getter("type", |call| Ok(this::<Event>(call)?.kind.as_str().into())),
        Getter("bubbles", |call| Ok(this::<Event>(call)?.bubbles.into())),
        Getter("cancelable", |call| Ok(this::<Event>(call)?.cancelable.into())),
        Getter("composed", |call| Ok(this::<Event>(call)?.composed.into())),
        Getter("isTrusted", |call| Ok(this::<Event>(call)?.is_trusted.into())),
        Getter("defaultPrevented", |call| Ok(this::<Event>(call)?.is_cancelled.get().into())),
        Getter("eventPhase", |call| Ok((this::<Event>(call)?.phase.get() as u32).into())),
        Getter("timeStamp", |call| {
            clock::read();
            Ok(this::<Event>(call)?.time.into())
        }),
        Getter("target", |call| Ok(this::<Event>(call)?.target.borrow().clone().unwrap_or(Value::NULL))),
        Getter("currentTarget", |call| {
            let event = this::<Event>(call)?;
            let is_cleared = event.phase.get() == Phase::None && apis::CURRENT_TARGET_IS_CLEARED.applies();
            Ok(event.current_target.borrow().clone().present().filter(|_| !is_cleared).unwrap_or(Value::NULL))
        }),
        interface::Member::Accessor(
            "cancelBubble",
            |call| Ok(this::<Event>(call)?.is_stopped.get().into()),
            |call| {
                this::<Event>(call)?.is_stopped.update(|was| was || call[0].is_truthy());
                Ok(Value::UNDEFINED)
            },
        ),
        Method("composedPath", 0, |call| {
            let event = this::<Event>(call)?;
            Ok(js::array(if event.phase.get() == Phase::None { vec![] } else { event.path.borrow().clone() }))
        }),
        Method("preventDefault", 0, |call| {
            this::<Event>(call)?.cancel();
            Ok(Value::UNDEFINED)
        }),
        Method("stopPropagation", 0, |call| {
            this::<Event>(call)?.is_stopped.set(true);
            Ok(Value::UNDEFINED)
        }),
        Method("stopImmediatePropagation", 0, |call| {
            let event = this::<Event>(call)?;
            event.is_stopped.update(|was| was || apis::IMMEDIATE_STOP_CANCELS_BUBBLE.applies());
            event.is_stopped_at_once.set(true);
            Ok(Value::UNDEFINED)
        }),
        Custom(|prototype| {
            interface::inspect_with(prototype, |call| {
                interface::likeness(call.this, &["type", "defaultPrevented", "cancelable", "timeStamp"])
            });
        }),
    ],
};

pub static CUSTOM_EVENT: Interface = Interface {
    name: "CustomEvent",
    parent: Some(&EVENT),
    construct: Some(|call, prototype| construct(call, prototype, &["detail"])),
    members: &[Custom(|prototype| define_fields(prototype, &["detail"]))],
};

pub static MESSAGE_EVENT: Interface = Interface {
    name: "MessageEvent",
    parent: Some(&EVENT),
    construct: Some(|call, prototype| construct(call, prototype, &["data", "source"])),
    members: &[Custom(|prototype| define_fields(prototype, &["data", "source", "origin", "ports"]))],
};

/// Makes an event for `new`. Each of `fields` is copied from the options, and is `null` by default.
pub fn construct(call: &Call, prototype: &Value, fields: &[&str]) -> Completion {
    if call.args.is_empty() {
        return misuse("ERR_MISSING_ARGS", "An event needs a type");
    }
    if !call[1].is_object() && !call[1].is_nullish() {
        return super::wrong_type("an object");
    }
    let flag = |name| option(&call[1], name).map(|flag| flag.is_truthy());
    let event = Event {
        bubbles: flag("bubbles")?,
        cancelable: flag("cancelable")?,
        composed: flag("composed")?,
        is_trusted: false,
        ..Event::new(&call[0].to_text()?, &[])
    };
    for &name in fields {
        event.fields.put(name, option(&call[1], name)?.present().unwrap_or(Value::NULL));
    }
    Ok(js::instance(prototype, Rc::new(event)))
}

pub fn define_fields(prototype: &Value, names: &[&'static str]) {
    for &name in names {
        prototype.getter(name, move |call| {
            let field = this::<Event>(call)?.fields.own_value(name);
            field.map_or_else(|| outcome::unsupported(&format!("This event's `{name}`")), Ok)
        });
    }
}

/// A `message` event. `source` is the window that sent it, or `null`.
pub fn message(data: Value, source: Value, origin: &str) -> Value {
    let fields = [("data", data), ("source", source), ("origin", origin.into()), ("ports", js::array([]))];
    Event { is_trusted: !is_node(), ..Event::new("message", &fields) }.into_object(&MESSAGE_EVENT)
}

impl Event {
    /// An event of the host's own, which neither bubbles nor can be cancelled.
    pub fn new(kind: &str, fields: &[(&str, Value)]) -> Self {
        drop(js::charge(WORK_PER_EVENT));
        let (kind, fields) = (kind.to_owned(), js::record(fields));
        Self { kind, fields, is_trusted: true, time: clock::now(), ..Self::default() }
    }

    pub fn into_object(self, interface: &'static Interface) -> Value {
        interface.instance(Rc::new(self))
    }

    pub fn cancel(&self) {
        let is_ignored = self.is_in_passive_listener.get() && apis::PASSIVE_LISTENERS_CANNOT_CANCEL.applies();
        self.is_cancelled.update(|was| was || (self.cancelable && !is_ignored));
    }
}
