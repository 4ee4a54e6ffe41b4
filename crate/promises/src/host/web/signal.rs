//! The state of an `AbortSignal`, and how an API that takes one follows it.

use super::target::{self, Listener, Style};
use super::{is_node, option, wrong_type};
use crate::outcome;
use cutaway_js::{self as js, Completion, Value};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

#[derive(Default)]
pub struct Signal {
    pub reason: Rc<OnceCell<Value>>,
    /// For a signal from `AbortSignal.any`: those that it follows, none of which follows another.
    pub sources: Option<Vec<Value>>,
    pub dependents: RefCell<Vec<Value>>,
}

impl Signal {
    /// `None` until it is aborted.
    pub fn reason(&self) -> Option<Value> {
        self.reason.get().cloned()
    }
}

/// The `signal` of an options argument: an `AbortSignal` or `undefined`.
pub fn from_options(options: &Value) -> Completion {
    let signal = option(options, "signal")?;
    match target::part::<Signal>(&signal) {
        None if signal.is_object() && is_node() && signal.has("aborted")? => {
            outcome::unsupported("An imitation of `AbortSignal`")
        }
        None if !signal.is_undefined() => wrong_type("an AbortSignal"),
        _ => Ok(signal),
    }
}

/// `None` unless `signal` is a signal that has been aborted.
pub fn reason_of(signal: &Value) -> Option<Value> {
    target::part::<Signal>(signal)?.reason()
}

/// Calls `react` with the reason if `signal` is aborted from now on.
pub fn on_abort(signal: &Value, react: impl Fn(Value) + 'static) {
    if let Some(target) = target::of(signal) {
        let callback = js::function("", 1, move |call| {
            react(reason_of(call.this).unwrap_or_default());
            Ok(Value::UNDEFINED)
        });
        target.add(Listener::new("abort", &callback, Style::Internal));
    }
}
