//! Where errors come from, for pointing at the line to blame.

use cutaway_js::{self as js, Value};
use cutaway_report::ByteSpan;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

/// Only the latest errors are remembered.
const REMEMBERED: usize = 64;

#[derive(Default)]
struct Origins {
    latest: RefCell<VecDeque<(Value, ByteSpan)>>,
    halt: Cell<Option<ByteSpan>>,
}

/// Notes that `error` is being made or thrown at `span`. An object keeps its first place.
pub fn note(error: &Value, span: ByteSpan) {
    let origins = js::state::<Origins>();
    if js::halted() {
        origins.halt.update(|earlier| earlier.or(Some(span)));
    } else if !error.is_object() || of(error).is_none() {
        let mut latest = origins.latest.borrow_mut();
        latest.push_front((error.clone(), span));
        latest.truncate(REMEMBERED);
    }
}

pub fn of(error: &Value) -> Option<ByteSpan> {
    js::state::<Origins>().latest.borrow().iter().find(|(other, _)| other.is(error)).map(|&(_, span)| span)
}

pub fn any() -> bool {
    !js::state::<Origins>().latest.borrow().is_empty()
}

/// Where the snippet was when the run halted.
pub fn of_halt() -> Option<ByteSpan> {
    js::state::<Origins>().halt.get()
}
