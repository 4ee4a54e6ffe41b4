//! Stand-ins for what the runtime has and the model lacks. Using one ends the run as `unsupported`.

use crate::outcome;
use cutaway_js::{self as js, Attributes, Class, Completion, Value};
use std::rc::Rc;

/// The payload of a stand-in's target.
struct Unmodelled(String);

/// Replaces a built-in that QuickJS has, but that would answer differently.
pub fn disown(object: &Value, name: &'static str) {
    add_stand_in(object, name, "f", format!("`{name}`"));
}

pub fn add_stand_in(holder: &Value, name: &'static str, kind: &'static str, what: String) {
    let (subject, own_holder) = (what.clone(), holder.clone());
    let getter = js::function("", 0, move |_| {
        if kind == "p" { outcome::unsupported(&subject) } else { Ok(stand_in(&subject, kind == "f")) }
    });
    // Overwriting a global or an export is harmless, but setting an inherited property may be how an API is used.
    let setter = js::function("", 1, move |call| match call.this.is(&own_holder) || kind == "f" {
        true => call.this.try_define(name, &call[0], Attributes::PLAIN).map(Value::from),
        false => outcome::unsupported(&what),
    });
    holder.define_accessor(name, getter, setter, Attributes::HIDDEN);
}

/// A value that can be passed around and given to `typeof`, but not used.
pub fn stand_in(what: &str, is_function: bool) -> Value {
    let (subject, data) = (what.to_owned(), Rc::new(Unmodelled(what.to_owned())));
    let refuse = js::function("", 0, move |_| outcome::unsupported(&subject));
    let traps = [
        "get",
        "set",
        "has",
        "apply",
        "construct",
        "ownKeys",
        "getPrototypeOf",
        "getOwnPropertyDescriptor",
        "defineProperty",
    ];
    let target =
        if is_function { js::constructor("", 0, &js::object(), |_| Ok(Value::UNDEFINED)) } else { js::object() };
    target.hide("stands for", js::instance(&Value::NULL, data));
    js::proxy(&target, &js::record(&traps.map(|trap| (trap, refuse.clone()))))
}

/// Ends the run if `value` is a stand-in. For code that looks inside proxies, as the console does.
pub fn reject_stand_in(value: &Value) -> Completion<()> {
    let target = (value.class() == Class::Proxy).then(|| value.proxy_target().ok()).flatten();
    let unmodelled = target
        .filter(|target| target.class() != Class::Proxy)
        .and_then(|target| target.own_value("stands for")?.payload::<Unmodelled>());
    unmodelled.map_or(Ok(()), |unmodelled| outcome::unsupported(&unmodelled.0))
}
