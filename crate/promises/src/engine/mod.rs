//! Promises and async functions, as each version of V8 has them.
//!
//! The algorithms are those of ECMA-262, with V8's departures named in `runtime::ordering`. Whatever waits is written
//! as a Rust `async` block (see [`task`]), so that it reads like the specification's steps.

mod advice;
mod async_function;
mod async_generator;
mod async_iteration;
pub mod awaiting;
mod combinators;
mod constructor;
mod coroutine;
mod disposal;
mod dynamic;
mod for_await;
mod from_async;
pub mod hooks;
pub mod intrinsics;
pub mod iteration;
pub mod microtasks;
pub mod promise;
mod reaction;
mod support;
pub mod task;

pub use async_function::{AsyncFunction, run_module};
pub use constructor::remember_pristine;
pub use dynamic::text_of as function_text;
pub use promise::Promise;

/// Adds the asynchronous language to a fresh engine.
pub fn install() {
    intrinsics::get();
    constructor::install();
    combinators::install();
    async_generator::install();
    from_async::install();
    disposal::install();
    dynamic::install();
    support::install();
}
