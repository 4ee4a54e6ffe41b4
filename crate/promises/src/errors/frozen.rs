//! V8's messages for changing a frozen object. They name the object, of which QuickJS says nothing, so the objects that
//! the snippet freezes are remembered.

use super::brief;
use crate::names;
use cutaway_js::{self as js, Class, Value};
use std::cell::RefCell;

/// Past this many, the culprit may not be among those remembered.
const MAX_REMEMBERED: usize = 500;

#[derive(Default)]
struct Frozen(RefCell<Vec<Value>>);

pub fn install() {
    if names::is_mentioned("freeze") {
        js::global().known("Object").wrap_method("freeze", |freeze, call| {
            let frozen = js::state::<Frozen>();
            if call[0].is_object() && frozen.0.borrow().len() <= MAX_REMEMBERED {
                frozen.0.borrow_mut().push(call[0].clone());
            }
            freeze.apply(call.args)
        });
    }
}

/// The message that `describe` gives, if all the frozen objects that it fits agree on it.
fn agreed(describe: impl Fn(&Value) -> Option<String>) -> Option<String> {
    let frozen = js::state::<Frozen>().0.borrow().clone();
    drop(js::charge(frozen.len() as u64));
    let mut messages = frozen.iter().filter(|object| object.class() != Class::Proxy).filter_map(describe);
    messages.next().filter(|first| frozen.len() <= MAX_REMEMBERED && messages.all(|other| other == *first))
}

pub fn assignment(key: &str) -> Option<String> {
    agreed(|object| {
        object
            .own_value(key)
            .map(|_| format!("Cannot assign to read only property '{key}' of object '{}'", brief(object)))
    })
}

pub fn push() -> Option<String> {
    agreed(|object| {
        let length = (object.class() == Class::Array).then(|| object.length().ok())??;
        Some(format!("Cannot add property {length}, object is not extensible"))
    })
}
