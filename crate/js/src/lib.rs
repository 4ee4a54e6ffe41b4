//! Reference-counted handles onto one budgeted QuickJS run. All the labs' `unsafe` code is here.
//!
//! [`run`] starts a fresh engine, and everything else in this crate acts on the run in progress on this thread.
//! The engine has no `Promise`, no job queue and no host: it runs only the synchronous language.
//!
//! This sits on `rquickjs-sys` rather than `rquickjs` because the lab needs its own callable class, an allocator that
//! charges the budget, and a teardown that frees the heap in one sweep whatever cycles pass through Rust.

#![allow(unsafe_code)]

mod bigint;
mod budget;
#[cfg(target_arch = "wasm32")]
mod compare;
mod context;
mod erased;
mod error;
mod eval;
mod generator;
mod heap;
mod native;
mod object;
mod session;
mod states;
mod value;

pub use bigint::{charge_factor, charge_power};
pub use budget::{Exhausted, Limits, exhausted, halted, raise_price, work};
pub use error::{ErrorKind, Frame, caller, is_making_error, last_error_frame, on_error, throw, type_error};
pub use eval::{Goal, Script, compile, eval, parse_json, stringify_json};
pub use generator::GeneratorMethod;
pub use heap::with_growth_price;
pub use native::{Call, constructor, function, function_with, instance, meter};
pub use object::{Attributes, IteratorKind, Key, Property, array, global, object, object_with, proxy, record, symbol};
pub use session::run;
pub use states::state;
pub use value::{Class, Value, charge, halt};

/// A value, or what was thrown instead.
pub type Completion<T = Value> = Result<T, Value>;
