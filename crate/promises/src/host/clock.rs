//! The virtual clock. Code takes no time, and the loop jumps to the next timer.
//!
//! Code that keeps reading the clock is waiting for it, so each read moves it on, and a run of reads moves it faster.

use crate::{outcome, trace};
use cutaway_js::{self as js, Value};
use cutaway_report::{ByteSpan, Severity};
use std::cell::Cell;

/// A loop that sleeps wakes a little late, so of two timers due together, the one that took more naps is later.
const WAKE_UP_MS: f64 = 0.1;
/// An estimate of V8's speed on an empty loop.
const EMPTY_TURNS_PER_MS: f64 = 2e6;

#[derive(Default)]
struct Clock {
    now: Cell<f64>,
    reads_since_sleep: Cell<u32>,
}

/// Milliseconds since the start, for the host's own use.
pub fn now() -> f64 {
    js::state::<Clock>().now.get()
}

pub fn advance(milliseconds: f64) {
    js::state::<Clock>().now.set(now() + milliseconds);
}

pub fn sleep_until(due: f64) {
    if due > now() {
        let clock = js::state::<Clock>();
        clock.now.set(due + WAKE_UP_MS);
        clock.reads_since_sleep.set(0);
    }
}

/// Milliseconds since the start, for the snippet.
pub fn read() -> f64 {
    let clock = js::state::<Clock>();
    let reads = clock.reads_since_sleep.replace(clock.reads_since_sleep.get() + 1);
    if reads == 0 {
        let message = "The clock is virtual: it starts at midnight UTC on 1 January 2026, and code takes no time. Real readings differ.";
        outcome::caveat("virtual-clock", message);
    }
    advance(match reads {
        0..20 => 0.001,
        20..200 => 0.05,
        _ => 0.5,
    });
    now()
}

/// Stands in for an empty loop of this many turns.
fn spin(span: ByteSpan, turns: f64) {
    let milliseconds = turns / EMPTY_TURNS_PER_MS;
    advance(milliseconds);
    let message = format!(
        "This empty loop is taken to block for {} ms. That is an estimate: the real time depends on the machine.",
        milliseconds.ceil() as u64
    );
    trace::note_at(span, || ("block".to_owned(), message.clone()));
    outcome::add(Severity::Warning, "busy-loop", span, message, None);
}

pub fn install_support(support: &Value) {
    support.method("spin", 2, |call| {
        spin(crate::program::site(&call[0])?.span, call[1].to_number()?);
        Ok(Value::UNDEFINED)
    });
}
