//! `EventTarget`: the methods by which the snippet adds listeners and dispatches to them.

use super::interface::Member::{Custom, Method};
use super::interface::{self, Interface};
use super::signal::{self, Signal};
use super::target::{self, Listener, Style, Target, receiver, this};
use super::{dispatch, is_node, option, wrong_type};
use crate::runtime::apis;
use cutaway_js::{self as js, Call, Completion, Value};
use std::rc::Rc;

pub static EVENT_TARGET: Interface = Interface {
    name: "EventTarget",
    parent: None,
    construct: Some(|_, prototype| Ok(js::instance(prototype, Rc::new(Target::default())))),
    members: &[
        Method("addEventListener", 2, add_listener),
        Method("removeEventListener", 2, remove_listener),
        Method("dispatchEvent", 1, |call| {
            this(call)?;
            dispatch::from_script(&receiver(call), &call[0]).map(Value::from)
        }),
        Custom(|prototype| {
            interface::inspect_with(prototype, |call| interface::likeness(call.this, &[]));
            if !is_node() {
                js::global().set_prototype(prototype);
            }
        }),
    ],
};

fn captures(options: &Value) -> Completion<bool> {
    Ok(if options.is_object() { options.get("capture")?.is_truthy() } else { options.is_truthy() })
}

fn add_listener(call: &Call) -> Completion {
    let (target, options) = (this(call)?, &call[2]);
    if !call[1].is_object() {
        return if call[1].is_nullish() { Ok(Value::UNDEFINED) } else { wrong_type("a listener") };
    }
    target.add(Listener {
        captures: captures(options)?,
        is_once: option(options, "once")?.is_truthy(),
        is_passive: option(options, "passive")?.is_truthy(),
        abort_reason: target::part::<Signal>(&signal::from_options(options)?).map(|signal| signal.reason.clone()),
        ..Listener::new(&call[0].to_text()?, &call[1], Style::Added)
    });
    Ok(Value::UNDEFINED)
}

pub fn remove_listener(call: &Call) -> Completion {
    let captures = captures(&call[2])? && (call[2].is_object() || apis::REMOVAL_TAKES_CAPTURE_FLAG.applies());
    let target = this(call)?;
    target.find(&call[0].to_text()?, &call[1], captures).inspect(|listener| target.remove(listener));
    Ok(Value::UNDEFINED)
}
