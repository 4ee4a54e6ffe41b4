//! Promises and async functions, as each version of V8 has them.
//!
//! The algorithms are those of ECMA-262, with V8's departures named in `runtime::ordering`. Whatever waits is written
//! as a Rust `async` block (see `task`), so that it reads like the specification's steps.

use crate::intrinsics;

mod advice;
mod async_function;
mod async_generator;
mod async_iteration;
pub mod awaiting;
mod callbacks;
mod combinators;
mod constructor;
mod coroutine;
mod disposal;
mod dynamic;
mod embedder;
mod for_await;
mod from_async;
pub mod iteration;
pub mod microtasks;
mod pristine;
pub mod promise;
mod spread;
mod subclass;
mod support;
mod task;

pub use async_function::run_module;
pub use embedder::{Embedder, report_exception};
pub use pristine::remember_pristine;
pub use promise::Promise;

/// Adds the asynchronous language to a fresh engine. Gives the object that rewritten code calls, for the host to add to.
pub fn install(embedder: Embedder) -> cutaway_js::Value {
    embedder::set(embedder);
    intrinsics::get();
    constructor::install();
    combinators::install();
    async_generator::install();
    from_async::install();
    disposal::install();
    dynamic::install();
    support::install()
}
