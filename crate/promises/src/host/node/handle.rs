//! What `Timeout` and `Immediate` share: each keeps the loop alive for as long as it is referenced.

use crate::{errors, outcome};
use cutaway_js::{self as js, Call, Completion, Value};
use std::rc::Rc;

pub trait Handle: 'static {
    const CLASS: &str;

    fn is_referenced(&self) -> bool;
    fn set_referenced(&self, referenced: bool);
}

pub fn this<T: Handle>(call: &Call) -> Completion<Rc<T>> {
    call.this.payload().map_or_else(|| errors::incompatible(T::CLASS, call.this), Ok)
}

/// A prototype with `ref`, `unref` and `hasRef`. `constructing` names the use of its constructor, which is refused.
pub fn prototype<T: Handle>(constructing: &'static str) -> Value {
    let prototype = js::object();
    js::constructor(T::CLASS, 0, &prototype, |_| outcome::unsupported(constructing));
    for (name, referenced) in [("ref", true), ("unref", false)] {
        prototype.method(name, 0, move |call| {
            this::<T>(call)?.set_referenced(referenced);
            Ok(call.this.clone())
        });
    }
    prototype.method("hasRef", 0, |call| Ok(this::<T>(call)?.is_referenced().into()));
    prototype
}
