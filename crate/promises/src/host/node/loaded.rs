//! The built-in modules that a run has made. Each is made once.

use cutaway_js::{self as js, Completion, Value};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

#[derive(Default)]
struct Loaded(RefCell<FxHashMap<String, Value>>);

pub fn module(name: &str, create: impl FnOnce() -> Completion) -> Completion {
    let loaded = js::state::<Loaded>();
    if let Some(module) = loaded.0.borrow().get(name) {
        return Ok(module.clone());
    }
    let module = create()?;
    loaded.0.borrow_mut().insert(name.to_owned(), module.clone());
    Ok(module)
}
