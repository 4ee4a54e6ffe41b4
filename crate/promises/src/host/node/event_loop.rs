//! libuv's loop: timers, then I/O, then immediates, for as long as something keeps it alive.

use super::{async_hooks, drain, immediates, io, ports, process_events, timers};
use crate::host::{clock, races};
use cutaway_js as js;

/// Start-up usually takes long enough for a 1 ms timer from the script to be due in the first turn.
const START_UP_MS: f64 = 1.0;
/// On a busy machine, the first turn may come this long after an exception.
const RECOVERY_MS: f64 = 20.0;
const TURN_MS: f64 = 0.01;
/// A timer this close to being due may or may not be, in a real run.
const RACE_WINDOW_MS: f64 = 6.0;

pub fn run() {
    warn_of_race();
    clock::advance(START_UP_MS);
    loop {
        while is_alive() {
            turn();
        }
        ports::wait_for_ever();
        async_hooks::announce_destroyed();
        process_events::before_exit();
        drain::run();
        if !is_alive() {
            return process_events::finish();
        }
    }
}

fn is_alive() -> bool {
    !js::halted() && (timers::keep_alive() || has_immediates() || io::is_pending() || ports::keep_alive())
}

/// After an exception, Node sets an immediate of its own so that the queues are drained soon.
fn has_immediates() -> bool {
    immediates::keep_alive() || drain::is_postponed()
}

fn turn() {
    timers::run_due();
    if !has_immediates() && !ports::have_work() && is_alive() {
        let next = [timers::next().map(|(due, _)| due), io::next_due()].into_iter().flatten().reduce(f64::min);
        clock::sleep_until(next.unwrap_or_default());
    }
    io::run_ready();
    ports::deliver();
    async_hooks::announce_destroyed();
    immediates::run_batch();
    ports::finish_closing();
    warn_of_race();
    clock::advance(TURN_MS);
}

/// Before the timers phase: does an immediate or I/O compete with a timer that is almost due?
fn warn_of_race() {
    if js::halted() {
        return;
    }
    let window = if drain::is_postponed() { RECOVERY_MS } else { RACE_WINDOW_MS };
    let almost_due = timers::next().filter(|&(due, _)| due > clock::now() && due < clock::now() + window);
    match almost_due {
        Some((_, Some(span))) if drain::is_postponed() => races::warn(
            span,
            "whether this timer beats what an exception left queued depends on how fast Node recovers",
        ),
        Some((_, Some(span))) if immediates::keep_alive() => {
            races::warn(span, "whether this timer beats a waiting immediate depends on how fast the loop comes round")
        }
        Some((_, Some(span))) if io::is_pending() || ports::have_work() => {
            races::warn(span, "whether this timer beats pending I/O depends on how long that takes")
        }
        _ => {}
    }
}
