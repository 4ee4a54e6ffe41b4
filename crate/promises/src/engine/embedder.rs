//! What the engine tells its host.

use cutaway_js::{self as js, Value};
use std::cell::OnceCell;

#[derive(Clone, Copy)]
pub struct Embedder {
    /// Nothing has caught this exception.
    pub on_exception: fn(&Value),
    /// A promise has rejected with no handler.
    pub on_rejection: fn(promise: &Value, reason: &Value),
    /// Such a promise has found a handler.
    pub on_handler: fn(promise: &Value),
}

pub(super) fn set(embedder: Embedder) {
    js::state::<OnceCell<Embedder>>().get_or_init(|| embedder);
}

pub(super) fn get() -> Embedder {
    *js::state::<OnceCell<Embedder>>().get().expect("the engine is installed first")
}

/// Hands an exception that nothing caught to the host.
pub fn report_exception(error: Value) {
    if !js::halted() {
        (get().on_exception)(&error);
    }
}
