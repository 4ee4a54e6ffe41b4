//! Promises made by a constructor that may not be `Promise`.

use crate::{errors, intrinsics};
use cutaway_js::{self as js, Completion, Value};
use std::cell::RefCell;
use std::rc::Rc;

/// The specification's SpeciesConstructor, with `Promise` as the default.
pub(super) fn species(promise: &Value) -> Completion {
    let intrinsics = intrinsics::get();
    let default = || intrinsics.promise.get().cloned().unwrap_or_default();
    let constructor = promise.get("constructor")?;
    if constructor.is_undefined() {
        return Ok(default());
    }
    if !constructor.is_object() {
        return js::type_error("The .constructor property is not an object");
    }
    match constructor.get(&intrinsics.symbols.species)?.present() {
        None => Ok(default()),
        Some(species) if species.is_constructor() => Ok(species),
        Some(_) => js::type_error("object.constructor[Symbol.species] is not a constructor"),
    }
}

/// The specification's NewPromiseCapability: the promise, `resolve` and `reject`.
pub(super) fn construct(constructor: &Value) -> Completion<[Value; 3]> {
    if !constructor.is_constructor() {
        return js::type_error(&format!("{} is not a constructor", errors::brief(constructor)));
    }
    let functions = Rc::new(RefCell::new([Value::UNDEFINED, Value::UNDEFINED]));
    let slots = functions.clone();
    let executor = js::function("", 2, move |call| {
        if slots.borrow().iter().any(|function| !function.is_undefined()) {
            return js::type_error("Promise executor has already been invoked with non-undefined arguments");
        }
        slots.replace([call[0].clone(), call[1].clone()]);
        Ok(Value::UNDEFINED)
    });
    let promise = constructor.construct(&[executor])?;
    let [resolve, reject] = functions.borrow().clone();
    if !resolve.is_function() || !reject.is_function() {
        return js::type_error("Promise resolve or reject function is not callable");
    }
    Ok([promise, resolve, reject])
}
