//! `AbortController` and `AbortSignal`.

use super::event::{EVENT, Event};
use super::event_target::EVENT_TARGET;
use super::interface::Member::{Custom, Getter, Method, Static};
use super::interface::{self, Interface, this};
use super::platform;
use super::signal::Signal;
use super::target::{self, this_part};
use super::{dispatch, exception, is_node, wrong_type};
use crate::engine::iteration::Iterator;
use crate::outcome;
use crate::runtime::apis;
use cutaway_js::{self as js, Call, Completion, Value};
use rustc_hash::FxHashSet;
use std::rc::Rc;

/// Holds its signal.
struct Controller(Value);

pub static CONTROLLER: Interface = Interface {
    name: "AbortController",
    parent: None,
    construct: Some(|_, prototype| Ok(js::instance(prototype, Rc::new(Controller(Signal::default().into_object()))))),
    members: &[
        Getter("signal", |call| Ok(this::<Controller>(call)?.0.clone())),
        Method("abort", 0, |call| abort(&this::<Controller>(call)?.0, &reason_or_default(&call[0]), false)),
        Custom(|prototype| interface::inspect_with(prototype, |call| interface::likeness(call.this, &["signal"]))),
    ],
};

pub static SIGNAL: Interface = Interface {
    name: "AbortSignal",
    parent: Some(&EVENT_TARGET),
    construct: None,
    members: &[
        Getter("aborted", |call| Ok(this_part::<Signal>(call)?.reason().is_some().into())),
        Getter("reason", |call| Ok(this_part::<Signal>(call)?.reason().unwrap_or_default())),
        Method("throwIfAborted", 0, |call| this_part::<Signal>(call)?.reason().map_or(Ok(Value::UNDEFINED), Err)),
        Static("abort", 0, |call| Ok(aborted_with(reason_or_default(&call[0])))),
        Static("timeout", 1, timeout),
        Static("any", 1, any),
        Custom(|prototype| {
            target::define_handler(prototype, "onabort");
            interface::inspect_with(prototype, |call| interface::likeness(call.this, &["aborted"]));
        }),
    ],
};

impl Signal {
    fn into_object(self) -> Value {
        target::create(&SIGNAL.prototype(), Rc::new(self))
    }
}

fn reason_or_default(reason: &Value) -> Value {
    let message = if is_node() { "This operation was aborted" } else { "signal is aborted without reason" };
    if reason.is_undefined() { exception::create("AbortError", message) } else { reason.clone() }
}

fn aborted_with(reason: Value) -> Value {
    Signal { reason: Rc::new(reason.into()), ..Signal::default() }.into_object()
}

fn abort(object: &Value, reason: &Value, is_from_task: bool) -> Completion {
    let mark = |object: &Value| target::part::<Signal>(object).is_some_and(|it| it.reason.set(reason.clone()).is_ok());
    let announce = |object: &Value| {
        let event = Event::new("abort", &[]).into_object(&EVENT);
        if is_from_task { dispatch::from_task(object, &event) } else { dispatch::from_script(object, &event).map(drop) }
    };
    let Some(signal) = target::part::<Signal>(object).filter(|_| mark(object)) else { return Ok(Value::UNDEFINED) };
    let mut dependents = signal.dependents.take();
    let are_marked = !dependents.is_empty() && apis::DEPENDENT_SIGNALS_ABORT_FIRST.applies();
    if are_marked {
        dependents.retain(mark);
    }
    announce(object)?;
    dependents.iter().filter(|dependent| are_marked || mark(dependent)).try_for_each(announce).map(Value::from)
}

fn timeout(call: &Call) -> Completion {
    let is_valid = |delay: &f64| (0.0..=f64::from(i32::MAX)).contains(delay) && (!is_node() || delay.fract() == 0.0);
    if call[0].as_number().filter(is_valid).is_none() {
        return outcome::unsupported("This delay for `AbortSignal.timeout`");
    }
    let signal = Signal::default().into_object();
    let message = if is_node() { "The operation was aborted due to timeout" } else { "signal timed out" };
    let timed = signal.clone();
    let expire = js::function("", 0, move |_| abort(&timed, &exception::create("TimeoutError", message), true));
    (platform::get().set_timer)("AbortSignal.timeout", expire, &call[0])?;
    Ok(signal)
}

fn any(call: &Call) -> Completion {
    if !call[0].is_object() {
        return wrong_type("a list of signals");
    }
    let (signals, mut sources, mut reason) = (Iterator::of(&call[0])?, Vec::new(), None);
    let mut seen = FxHashSet::default();
    while let Some(object) = signals.step()? {
        let Some(signal) = target::part::<Signal>(&object) else { return wrong_type("a list of signals") };
        reason = reason.or(signal.reason());
        for source in signal.sources.clone().unwrap_or_else(|| vec![object]) {
            js::charge(1)?;
            if seen.insert(source.identity()) {
                sources.push(source);
            }
        }
    }
    if let Some(reason) = reason {
        return Ok(aborted_with(reason));
    }
    let dependent = Signal { sources: Some(sources.clone()), ..Signal::default() }.into_object();
    for source in sources.iter().filter_map(target::part::<Signal>) {
        source.dependents.borrow_mut().push(dependent.clone());
    }
    Ok(dependent)
}
