//! The array of an event that has several listeners. The snippet can print it, so it is a real array, changed in place.

use crate::{intrinsics, program};
use cutaway_js::{self as js, Completion, Value};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const SHIFTS_PER_UNIT: u32 = 256;
const UNSHIFTS_PER_UNIT: u32 = 6;

/// At most how many listeners of an array match a function, by the identities of the two.
struct Tally {
    counts: RefCell<FxHashMap<[usize; 2], i32>>,
    /// False if the snippet may change the arrays, or what their listeners match, behind our back.
    is_reliable: bool,
}

impl Default for Tally {
    fn default() -> Self {
        let source = program::source();
        let is_reliable = !["_events", ".listener =", ".listener="].iter().any(|text| source.text().contains(text));
        Self { counts: RefCell::default(), is_reliable }
    }
}

fn tally(list: &Value, function: &Value, change: i32) -> i32 {
    let tally = js::state::<Tally>();
    let (mut counts, key) = (tally.counts.borrow_mut(), [list.identity(), function.identity()]);
    let count = counts.remove(&key).unwrap_or(0) + change;
    if count > 0 {
        counts.insert(key, count);
    }
    count
}

fn note(list: &Value, listener: &Value, change: i32) {
    tally(list, listener, change);
    let inner = unwrap(listener);
    if !inner.is(listener) {
        tally(list, &inner, change);
    }
}

pub fn insert(list: &Value, listener: &Value, is_first: bool) -> Completion<()> {
    let length = list.length()? as u32;
    note(list, listener, 1);
    if !is_first {
        return list.set(length, listener);
    }
    js::charge((length / UNSHIFTS_PER_UNIT).into())?;
    intrinsics::get().array_unshift.call(list, std::slice::from_ref(listener)).map(drop)
}

/// Takes out the last listener that matches, and tells if there was one.
/// A single match is looked for from both ends, as listeners mostly leave in the order that they came.
pub fn remove(list: &Value, wanted: &Value) -> Completion<bool> {
    let most = js::state::<Tally>().is_reliable.then(|| tally(list, wanted, 0));
    if most == Some(0) {
        return Ok(false);
    }
    let length = list.length()? as u32;
    for step in 0..length {
        let index = match most == Some(1) {
            true if step % 2 == 0 => step / 2,
            true => length - 1 - step / 2,
            false => length - 1 - step,
        };
        js::charge(1)?;
        let listener = list.get(index)?;
        if matches(&listener, wanted) {
            note(list, &listener, -1);
            return close_gap(list, index, length).map(|()| true);
        }
    }
    Ok(false)
}

/// Moves the shorter side.
fn close_gap(list: &Value, index: u32, length: u32) -> Completion<()> {
    if index >= length / 2 {
        (index + 1..length).try_for_each(|from| list.set(from - 1, list.get(from)?))?;
        return list.set("length", length - 1);
    }
    (0..index).rev().try_for_each(|from| list.set(from + 1, list.get(from)?))?;
    js::charge((length / SHIFTS_PER_UNIT).into())?;
    intrinsics::get().array_shift.call(list, &[]).map(drop)
}

/// The function that the author gave.
pub fn unwrap(listener: &Value) -> Value {
    listener.known("listener").present().unwrap_or_else(|| listener.clone())
}

pub fn matches(listener: &Value, wanted: &Value) -> bool {
    listener.is(wanted) || unwrap(listener).is(wanted)
}
