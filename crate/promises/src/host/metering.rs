//! Charges for the built-ins that walk a whole array or string without QuickJS counting the work.
//! Uncharged, `while (true) big.indexOf(x)` would run for hours within its budget.
//!
//! Nothing can interrupt such a walk, and a sparse array can be billions long, so a walk is paid for before it starts.

use crate::names;
use cutaway_js::{self as js, Call, Class, Completion, Value};

pub const MAX_MEMORY_BYTES: usize = 64 << 20;
/// A longer array must be sparse, and QuickJS then looks each index up as a property.
const MAX_DENSE: u64 = MAX_MEMORY_BYTES as u64 / 8;
const WORK_PER_SPARSE_INDEX: u64 = 2;
const COMPARISONS_PER_UNIT: u64 = 128;

/// Each with the number of elements that it handles in about the time of one unit of work.
const ARRAY_METHODS: [(&str, u64); 17] = [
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
    ("toLocaleString", 1),
    ("sort", 1),
    ("toSorted", 1),
    ("flat", 1),
    ("concat", 2),
    ("set", 32),
    // What it takes of a dense array is charged as memory.
    ("slice", u64::MAX),
];
const STRING_METHODS: [(&str, u64); 4] = [("trim", 32), ("toUpperCase", 2), ("toLowerCase", 2), ("normalize", 1)];
const STRING_SEARCHES: [(&str, u64); 6] =
    [("indexOf", 16), ("lastIndexOf", 16), ("includes", 16), ("split", 8), ("replace", 8), ("replaceAll", 8)];

/// Those that walk their first argument, each with its owner.
const READERS: [(&str, &str, u64); 6] = [
    ("String.prototype", "startsWith", 32),
    ("String.prototype", "endsWith", 32),
    ("Object", "freeze", 1),
    ("Object", "seal", 1),
    ("Object", "isFrozen", 1),
    ("Date", "parse", 16),
];

/// Those whose cost follows the length of their result. Each has its owner, and the units of work per 8 elements.
const PRODUCERS: [(&str, &str, u64); 11] = [
    ("JSON", "stringify", 24),
    ("Object", "keys", 24),
    ("Object", "values", 24),
    ("Object", "entries", 64),
    ("Array", "from", 16),
    ("String.prototype", "repeat", 2),
    ("String.prototype", "padStart", 2),
    ("String.prototype", "padEnd", 2),
    ("Number.prototype", "toString", 4),
    ("Number.prototype", "toFixed", 16),
    ("Number.prototype", "toPrecision", 16),
];

/// Pays for a call, given its elements per unit.
type Charge = fn(&Call, u64) -> Completion<()>;

/// Adds what `syntax::rewrite::costs` calls.
pub fn install_support(support: &Value) {
    support.lazy("factor", || Ok(js::meter(js::charge_factor)));
    support.lazy("power", || Ok(js::meter(js::charge_power)));
}

pub fn install(global: &Value) {
    if names::is_mentioned("raw") {
        global.known("String").wrap_method("raw", raw);
    }
    for (owner, name, per_eight) in PRODUCERS.into_iter().filter(|(_, name, _)| names::is_mentioned(name)) {
        names::built_in(owner).wrap_method(name, move |original, call| {
            // Values can share their parts, so a small one can have a text of any length.
            let price = if name == "stringify" { per_eight / 8 } else { 0 };
            let result = js::with_growth_price(price, || original.call(call.this, call.args))?;
            js::charge(size(&result) * per_eight / 8).map(|()| result)
        });
    }
    for (owner, name, per_unit) in READERS.into_iter().filter(|(_, name, _)| names::is_mentioned(name)) {
        meter(&names::built_in(owner), name, move |call| js::charge(size(&call[0]) / per_unit));
    }
    let prototype = |name| global.known(name).known("prototype");
    let typed_array = prototype("Uint8Array").prototype().unwrap_or_default();
    let groups: [(_, &[_], Charge); 4] = [
        (prototype("Array"), &ARRAY_METHODS, |call, per_unit| walk(length_of_receiver(call.this), per_unit)),
        (typed_array, &ARRAY_METHODS, |call, per_unit| js::charge(size(call.this) / per_unit)),
        (prototype("String"), &STRING_METHODS, |call, per_unit| js::charge(size(call.this) / per_unit)),
        (prototype("String"), &STRING_SEARCHES, search),
    ];
    for (holder, methods, charge) in groups {
        // Turning an array into a string calls `join`.
        for &(name, per_unit) in methods.iter().filter(|(name, _)| *name == "join" || names::is_mentioned(name)) {
            meter(&holder, name, move |call| {
                charge(call, per_unit)?;
                match name {
                    "concat" => call.args.iter().try_for_each(|other| walk(size(other), per_unit)),
                    "flat" => flatten(call.this, call[0].as_number().unwrap_or(1.0)),
                    _ => Ok(()),
                }
            });
        }
    }
}

fn meter(holder: &Value, name: &str, charge: impl Fn(&Call) -> Completion<()> + 'static) {
    holder.wrap_method(name, move |original, call| charge(call).and_then(|()| original.call(call.this, call.args)));
}

/// `String.raw` reads its parts through a proxy, so that each read is charged and can fail.
fn raw(original: &Value, call: &Call) -> Completion {
    if call[0].is_nullish() {
        return original.apply(call.args);
    }
    let mut parts = call[0].get("raw")?;
    if let Some(real) = parts.clone().present() {
        let read = js::function("", 2, move |call| real.get(&call[1]));
        parts = js::proxy(&js::object(), &js::record(&[("get", read)]));
    }
    original.apply(&[&[js::record(&[("raw", parts)])], call.rest(1)].concat())
}

fn walk(length: u64, per_unit: u64) -> Completion<()> {
    js::charge(if length > MAX_DENSE { length.saturating_mul(WORK_PER_SPARSE_INDEX) } else { length / per_unit })
}

/// At worst, QuickJS compares all of the needle at each place.
fn search(call: &Call, per_unit: u64) -> Completion<()> {
    let (text, needle) = (size(call.this), size(&call[0]));
    js::charge((text / per_unit).max(text.saturating_sub(needle).saturating_mul(needle) / COMPARISONS_PER_UNIT))
}

/// Arrays can share their parts, so a small one can flatten to any length.
fn flatten(array: &Value, depth: f64) -> Completion<()> {
    let mut pending = vec![(array.clone(), depth)];
    while let Some((array, depth)) = pending.pop() {
        let length = size(&array);
        js::charge(length)?;
        if depth >= 1.0 {
            let items = (0..length as u32).filter_map(|index| array.own_value(index));
            pending.extend(items.filter(|item| item.class() == Class::Array).map(|item| (item, depth - 1.0)));
        }
    }
    Ok(())
}

/// An array's methods take any object with a `length`. One that only a getter or a proxy knows counts as 0.
fn length_of_receiver(this: &Value) -> u64 {
    match size(this) {
        0 if this.is_object() => {
            this.inherited_value("length").and_then(|length| length.as_number()).unwrap_or(0.0) as u64
        }
        length => length,
    }
}

/// The length of a string or a real array, and 0 for anything whose `length` might run code.
fn size(value: &Value) -> u64 {
    let has_own = value.is_string() || matches!(value.class(), Class::Array | Class::TypedArray);
    if has_own { value.length().unwrap_or(0) } else { 0 }
}
