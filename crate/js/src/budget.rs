//! Budgets count work rather than time, so a run stops at the same place on every machine.

use crate::context::CONTEXT;
use rquickjs_sys as sys;
use std::cell::Cell;
use std::ffi::{c_int, c_void};

/// QuickJS polls once in this many calls and jumps.
const WORK_PER_POLL: u64 = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// One unit is a call or a jump in JavaScript. Allocation and native calls are charged on the same scale.
    pub work: u64,
    pub memory_bytes: usize,
    pub stack_bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    Work,
    Memory,
    Stack,
}

thread_local! {
    static LIMITS: Cell<Limits> = const { Cell::new(Limits { work: 0, memory_bytes: 0, stack_bytes: 0 }) };
    static WORK: Cell<u64> = const { Cell::new(0) };
    static POLL_PRICE: Cell<u64> = const { Cell::new(WORK_PER_POLL) };
    static EXHAUSTED: Cell<Option<Exhausted>> = const { Cell::new(None) };
    static HALTED: Cell<bool> = const { Cell::new(false) };
    static COASTING: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn reset(limits: Limits) {
    LIMITS.set(limits);
    WORK.set(0);
    POLL_PRICE.set(WORK_PER_POLL);
    EXHAUSTED.set(None);
    HALTED.set(false);
    COASTING.set(false);
}

pub(crate) fn limits() -> Limits {
    LIMITS.get()
}

pub(crate) fn spend(units: u64) {
    WORK.set(WORK.get().saturating_add(units));
    if WORK.get() > limits().work {
        exhaust(Exhausted::Work);
    }
}

pub(crate) fn exhaust(budget: Exhausted) {
    if !HALTED.replace(true) {
        EXHAUSTED.set(Some(budget));
        COASTING.set(true);
    }
}

/// From now on, each call and jump counts as at least this many units.
pub fn raise_price(units: u64) {
    POLL_PRICE.set(POLL_PRICE.get().max(units * WORK_PER_POLL));
}

pub(crate) fn remaining() -> u64 {
    limits().work.saturating_sub(WORK.get())
}

/// The work done so far.
pub fn work() -> u64 {
    WORK.get()
}

/// The budget that ended the run, if one did.
pub fn exhausted() -> Option<Exhausted> {
    EXHAUSTED.get()
}

/// Whether a budget is spent while the snippet, which has not been told yet, runs on.
#[cfg(target_arch = "wasm32")]
pub(crate) fn is_coasting() -> bool {
    COASTING.get()
}

pub(crate) fn stop() {
    HALTED.set(true);
}

pub fn halted() -> bool {
    HALTED.get()
}

/// Makes every call of a halted run fail. Polls alone may never end it: QuickJS drops what some calls throw, such as
/// an iterator's `return`, and in a loop each poll can fall in the same call.
pub(crate) fn withhold_stack() {
    COASTING.set(false);
    set_stack_bytes(1);
}

pub(crate) fn lift_stack_limit() {
    set_stack_bytes(0);
}

fn set_stack_bytes(bytes: usize) {
    let context = CONTEXT.get();
    if !context.is_null() {
        // SAFETY: the context is live, and this only sets two fields.
        unsafe { sys::JS_SetMaxStackSize(sys::JS_GetRuntime(context), bytes as _) };
    }
}

pub(crate) unsafe extern "C" fn poll(_: *mut sys::JSContext, _: *mut c_void) -> c_int {
    spend(POLL_PRICE.get());
    if halted() {
        withhold_stack();
    }
    halted().into()
}
