//! Whether the snippet has touched a promise or its prototype, which V8 6.2 checks before it takes a shortcut.

use crate::intrinsics;
use cutaway_js::{self as js, Value};
use std::cell::OnceCell;

/// The own properties of `Promise.prototype` as the snippet found them.
#[derive(Default)]
struct Pristine(OnceCell<Vec<(Value, Value)>>);

fn prototype_properties() -> Vec<(Value, Value)> {
    let prototype = &intrinsics::get().promise_prototype;
    let keys = prototype.own_keys().unwrap_or_default();
    keys.into_iter().map(|key| (prototype.own_value(&key).unwrap_or_default(), key)).collect()
}

/// Notes what an untouched `Promise.prototype` looks like, once the runtime's missing methods are gone.
pub fn remember_pristine() {
    js::state::<Pristine>().0.get_or_init(prototype_properties);
}

/// Whether the promise and its prototype still have the shapes that they started with.
pub(super) fn is_pristine(promise: &Value) -> bool {
    let (now, pristine) = (prototype_properties(), js::state::<Pristine>());
    let same = |before: &Vec<(Value, Value)>| {
        before.len() == now.len() && before.iter().zip(&now).all(|(a, b)| a.0.is(&b.0) && a.1.is(&b.1))
    };
    promise.own_keys().is_ok_and(|keys| keys.is_empty())
        && promise.prototype().is_ok_and(|prototype| prototype.is(&intrinsics::get().promise_prototype))
        && pristine.0.get().is_some_and(same)
}
