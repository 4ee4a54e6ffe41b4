//! The synchronous iteration protocol, for the built-ins that consume iterables.

use crate::{errors, intrinsics};
use cutaway_js::{self as js, Completion, Key, Value};

#[derive(Clone)]
pub struct Iterator {
    pub object: Value,
    pub(super) next: Value,
}

pub fn iterator_result(value: Value, done: bool) -> Value {
    js::record(&[("value", value), ("done", done.into())])
}

/// The specification's GetMethod.
pub fn method(object: &Value, key: impl Key) -> Completion<Option<Value>> {
    object.get(key)?.present().map(|method| errors::callable(&method).cloned()).transpose()
}

pub(super) fn require_result(result: &Value) -> Completion<()> {
    if result.is_object() {
        Ok(())
    } else {
        js::type_error(&format!("Iterator result {} is not an object", errors::brief(result)))
    }
}

/// An iterator result's `value` and `done`.
pub(super) fn unpack(result: &Value) -> Completion<(Value, bool)> {
    require_result(result)?;
    let done = result.get("done")?.is_truthy();
    Ok((result.get("value")?, done))
}

/// An iterator result's `value`, which is not read if it is done.
pub(super) fn value_unless_done(result: &Value) -> Completion<Option<Value>> {
    require_result(result)?;
    (!result.get("done")?.is_truthy()).then(|| result.get("value")).transpose()
}

impl Iterator {
    pub fn of(iterable: &Value) -> Completion<Self> {
        let method =
            if iterable.is_nullish() { Value::UNDEFINED } else { iterable.get(&intrinsics::get().symbols.iterator)? };
        if !method.is_function() {
            return js::type_error(&errors::not_iterable(iterable));
        }
        Self::from_method(iterable, &method, "iterator")
    }

    pub(super) fn from_method(iterable: &Value, method: &Value, symbol: &str) -> Completion<Self> {
        let object = method.call(iterable, &[])?;
        if !object.is_object() {
            return js::type_error(&format!("Result of the Symbol.{symbol} method is not an object"));
        }
        Ok(Self { next: object.get("next")?, object })
    }

    pub(super) fn call_next(&self, args: &[Value]) -> Completion {
        errors::callable(&self.next)?.call(&self.object, args)
    }

    pub fn step(&self) -> Completion<Option<Value>> {
        value_unless_done(&self.call_next(&[])?)
    }

    pub(super) fn close(&self) -> Completion<()> {
        method(&self.object, "return")?.map_or(Ok(()), |close| require_result(&close.call(&self.object, &[])?))
    }

    /// The error that is already on its way wins over any from closing.
    pub fn close_after_error(&self) {
        drop(self.close());
    }
}
