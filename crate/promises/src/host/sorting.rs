//! V8's way of sorting a short array. QuickJS's differs in which pairs it compares, and that shows when a comparator
//! logs, or is inconsistent, as `(a, b) => a > b` is.

use crate::runtime::ordering;
use crate::{names, outcome};
use cutaway_js::{self as js, Call, Class, Completion, Value};

/// Below this length TimSort is one run, extended by binary insertion.
const MIN_MERGE: u64 = 64;
/// Up to this length the older quicksort is an insertion sort.
const MAX_INSERTION: u64 = 10;

type Compare<'a> = &'a dyn Fn(&Value, &Value) -> Completion<f64>;

pub fn install(global: &Value) {
    let prototype = global.known("Array").known("prototype");
    for (name, in_place) in
        [("sort", true), ("toSorted", false)].into_iter().filter(|(name, _)| names::is_mentioned(name))
    {
        prototype.wrap_method(name, move |original, call| match sorted(call)? {
            Some(items) if in_place => {
                (0..).zip(items).try_for_each(|(index, item)| call.this.set(index, item)).map(|()| call.this.clone())
            }
            Some(items) => Ok(js::array(items)),
            None => original.call(call.this, &[watched(&call[0])]),
        });
    }
}

/// `None` where QuickJS's own sort is used.
fn sorted(call: &Call) -> Completion<Option<Vec<Value>>> {
    if !call[0].is_function() || call.this.class() != Class::Array {
        return Ok(None);
    }
    let (length, is_stable) = (call.this.length()?, ordering::SORT_IS_STABLE.applies());
    if !is_stable && length > MAX_INSERTION {
        let message = "This runtime's sort is unstable past ten elements, so equal ones may come out in another order.";
        outcome::caveat("sort", message);
        return Ok(None);
    }
    let items = (length < MIN_MERGE).then(|| call.this.to_vec()).transpose()?;
    let Some(mut items) = items.filter(|items| !items.iter().any(Value::is_undefined)) else { return Ok(None) };
    let compare = |first: &Value, second: &Value| call[0].apply(&[first.clone(), second.clone()])?.to_number();
    if is_stable { binary_insertion(&mut items, &compare) } else { insertion(&mut items, &compare) }
        .map(|()| Some(items))
}

/// The comparator, warning if it gives a boolean.
fn watched(comparator: &Value) -> Value {
    let inner = comparator.clone();
    let warn = |result: &Value| {
        if result.as_bool().is_some() {
            outcome::caveat(
                "sort",
                "This comparator gives a boolean, so the order depends on the algorithm, and a real one may differ.",
            );
        }
    };
    if comparator.is_function() { js::function("", 2, move |call| inner.apply(call.args).inspect(warn)) } else { inner }
}

fn insertion(items: &mut [Value], compare: Compare) -> Completion<()> {
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && compare(&items[place - 1], &items[next])? > 0.0 {
            place -= 1;
        }
        items[place..=next].rotate_right(1);
    }
    Ok(())
}

fn binary_insertion(items: &mut [Value], compare: Compare) -> Completion<()> {
    let skips_run = items.len() < if ordering::SHORT_SORT_GROWS.applies() { 16 } else { 8 }
        && ordering::SHORT_SORT_SKIPS_RUN.applies();
    for next in if skips_run { 1 } else { leading_run(items, compare)? }..items.len() {
        let (mut low, mut high) = (0, next);
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if compare(&items[next], &items[middle])? < 0.0 { (low, middle) } else { (middle + 1, high) };
        }
        items[low..=next].rotate_right(1);
    }
    Ok(())
}

/// The length of the run at the start, which is reversed if it descends.
fn leading_run(items: &mut [Value], compare: Compare) -> Completion<usize> {
    if items.len() < 2 {
        return Ok(items.len());
    }
    let descends_at = |index: usize| compare(&items[index], &items[index - 1]).map(|order| order < 0.0);
    let (descends, mut length) = (descends_at(1)?, 2);
    while length < items.len() && descends_at(length)? == descends {
        length += 1;
    }
    if descends {
        items[..length].reverse();
    }
    Ok(length)
}
