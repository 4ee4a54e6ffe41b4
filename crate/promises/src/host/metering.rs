//! Charges for the built-ins that walk a whole array or string without QuickJS counting the work.
//! Uncharged, `while (true) big.indexOf(x)` would run for hours within its budget.

use crate::names;
use cutaway_js::{self as js, Class, Value};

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

pub fn install(global: &Value) {
    let prototype = |name| global.known(name).known("prototype");
    let typed_array = prototype("Uint8Array").prototype().unwrap_or_default();
    for (holder, methods) in [
        (prototype("Array"), &ARRAY_METHODS[..]),
        (typed_array, &ARRAY_METHODS),
        (prototype("String"), &STRING_METHODS),
    ] {
        for &(name, per_unit) in methods.iter().filter(|(name, _)| names::is_mentioned(name)) {
            meter(&holder, name, per_unit);
        }
    }
}

fn meter(holder: &Value, name: &str, per_unit: u64) {
    let Some(original) = holder.own_value(name) else { return };
    let arity = original.known("length").as_number().unwrap_or_default() as u32;
    holder.method(name, arity, move |call| {
        if call.this.is_string() || matches!(call.this.class(), Class::Array | Class::TypedArray) {
            js::charge(call.this.length()? / per_unit)?;
        }
        original.call(call.this, call.args)
    });
}
