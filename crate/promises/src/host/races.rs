//! Notices where the real order depends on timing. The model shows one order, and warns.

use crate::outcome;
use crate::runtime::{self, Host};
use cutaway_js as js;
use cutaway_report::{ByteSpan, Severity, Status, prose};
use std::cell::Cell;

/// An interval that is never cleared is common, and should not take the whole budget to find out.
const MAX_TIMER_CHAIN: u32 = 5_000;

const WORK_PER_MS: f64 = 250_000.0;
/// Node sets up its console on first use.
const FIRST_PRINT_MS: f64 = 5.0;
const WORK_PER_TIMER: u64 = 100;

/// When a timer is due, and how far that can be trusted.
#[derive(Clone, Copy)]
pub struct Timing {
    pub due: f64,
    pub delay: f64,
    /// Timers in the order that they were set.
    pub sequence: u32,
    /// How many timers led to this one. Each may have fired up to a millisecond late.
    ancestors: u32,
    /// See [`real_time_spent`].
    spent_before: f64,
}

#[derive(Default)]
struct History {
    timers_set: Cell<u32>,
    /// The last timer to fire, and how many had been set by then.
    last_fired: Cell<Option<(Timing, u32)>>,
    ancestors: Cell<u32>,
}

pub fn warn(span: ByteSpan, rivals: &str) {
    let message = format!("This is a race: {rivals}. One order is shown, and a real run may give the other.");
    outcome::add(Severity::Warning, "race", span, message, None);
}

/// A generous estimate of the milliseconds that the code so far takes to run, none of which the clock counts.
fn real_time_spent() -> f64 {
    let has_opened_stdout = runtime::host() == Host::Node && outcome::has_output();
    js::work() as f64 / WORK_PER_MS + if has_opened_stdout { FIRST_PRINT_MS } else { 0.0 }
}

impl Timing {
    pub fn new(start: f64, delay: f64) -> Self {
        drop(js::charge(WORK_PER_TIMER));
        let history = js::state::<History>();
        history.timers_set.set(history.timers_set.get() + 1);
        Self {
            due: start + delay,
            delay,
            sequence: history.timers_set.get(),
            ancestors: history.ancestors.get(),
            spent_before: real_time_spent(),
        }
    }

    /// Notes that the timer fires, and warns if it might have beaten the one before it. `resolution` is the gap in
    /// milliseconds below which the host cannot tell two timers apart.
    pub fn fire(self, span: Option<ByteSpan>, resolution: f64) {
        let history = js::state::<History>();
        history.ancestors.set(self.ancestors + 1);
        if self.ancestors >= MAX_TIMER_CHAIN {
            let message = format!("A timer has repeated or set another {}.", prose::count(MAX_TIMER_CHAIN, "time"));
            drop(outcome::stop::<()>(
                Status::Limit,
                "limit-timers",
                message,
                "An interval may never be cleared. The trace shows how it began.",
            ));
        }
        let Some((earlier, set_by_then)) = history.last_fired.replace(Some((self, history.timers_set.get()))) else {
            return;
        };
        let is_certain =
            self.sequence > set_by_then || (earlier.sequence < self.sequence && earlier.delay <= self.delay);
        let lateness =
            f64::from(earlier.ancestors.abs_diff(self.ancestors)) + (earlier.spent_before - self.spent_before).abs();
        if let Some(span) = span.filter(|_| !is_certain && self.due - earlier.due < resolution + lateness) {
            warn(span, "this timer is due so soon after the one before it that the time that code takes can swap them");
        }
    }
}
