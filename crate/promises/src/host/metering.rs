//! Charges for the built-ins that walk a whole array or string without QuickJS counting the work.
//! Uncharged, `while (true) big.indexOf(x)` would run for hours within its budget.

use crate::names;
use cutaway_js::{self as js, Class, Completion, Value};

/// Each with the number of elements that it handles in about the time of one unit of work.
const ARRAY_METHODS: [(&str, u64); 15] = [
    ("indexOf", 4),
    ("lastIndexOf", 4),
    ("includes", 4),
    ("fill", 1),
    ("reverse", 8),
    ("copyWithin", 4),
    ("shift", 16),
    ("unshift", 4),
    ("splice", 4),
    ("join", 1),
    ("sort", 1),
    ("toSorted", 1),
    ("flat", 1),
    ("concat", 2),
    ("set", 32),
];
const STRING_METHODS: [(&str, u64); 10] = [
    ("indexOf", 16),
    ("lastIndexOf", 16),
    ("includes", 16),
    ("split", 8),
    ("replace", 8),
    ("replaceAll", 8),
    ("trim", 32),
    ("toUpperCase", 2),
    ("toLowerCase", 2),
    ("normalize", 1),
];

/// Those whose cost follows the length of their result. Each has its owner, and the units of work per 8 elements.
const PRODUCERS: [(&str, &str, u64); 8] = [
    ("JSON", "stringify", 24),
    ("Object", "keys", 24),
    ("Object", "values", 24),
    ("Object", "entries", 64),
    ("Array", "from", 16),
    ("String.prototype", "repeat", 2),
    ("String.prototype", "padStart", 2),
    ("String.prototype", "padEnd", 2),
];

pub fn install(global: &Value) {
    for (owner, name, per_eight) in PRODUCERS.into_iter().filter(|(_, name, _)| names::is_mentioned(name)) {
        meter(&names::built_in(owner), name, move |_, result| Ok(size(result)? * per_eight / 8));
    }
    let prototype = |name| global.known(name).known("prototype");
    let typed_array = prototype("Uint8Array").prototype().unwrap_or_default();
    for (holder, methods) in [
        (prototype("Array"), &ARRAY_METHODS[..]),
        (typed_array, &ARRAY_METHODS),
        (prototype("String"), &STRING_METHODS),
    ] {
        for &(name, per_unit) in methods.iter().filter(|(name, _)| names::is_mentioned(name)) {
            meter(&holder, name, move |this, _| Ok(size(this)? / per_unit));
        }
    }
}

/// `cost` takes the receiver and the result.
fn meter(holder: &Value, name: &str, cost: impl Fn(&Value, &Value) -> Completion<u64> + 'static) {
    holder.wrap_method(name, move |original, call| {
        let result = original.call(call.this, call.args)?;
        js::charge(cost(call.this, &result)?).map(|()| result)
    });
}

/// The length of a string or a real array, and 0 for anything whose `length` might run code.
fn size(value: &Value) -> Completion<u64> {
    if value.is_string() || matches!(value.class(), Class::Array | Class::TypedArray) { value.length() } else { Ok(0) }
}
