//! The host objects that cannot be printed or copied faithfully.

use cutaway_js::{self as js, Value};
use std::cell::RefCell;

#[derive(Default)]
struct Opaque(RefCell<Vec<Value>>);

/// Marks a host object whose real properties are not those of the model, so that it is never printed.
pub fn opaque(object: &Value) {
    js::state::<Opaque>().0.borrow_mut().push(object.clone());
}

pub fn is_opaque(object: &Value) -> bool {
    let all = js::state::<Opaque>();
    drop(js::charge(all.0.borrow().len() as u64 / 8));
    object.is(&js::global()) || all.0.borrow().iter().any(|other| other.is(object))
}
