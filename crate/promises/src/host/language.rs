//! Built-ins whose answer depends on something that the model does not have: a locale, or real randomness.

use crate::{names, outcome};
use cutaway_js::{self as js, Value};

pub fn install(global: &Value) {
    let prototype = |name| global.known(name).known("prototype");
    names::disown(&prototype("Number"), "toLocaleString");
    names::disown(&prototype("BigInt"), "toLocaleString");
    let message = "`Math.random` gives the same numbers on every run here. A real run gives others.";
    with_caveat(&global.known("Math"), "random", 0, "random", message);
    let message = "`localeCompare` orders by code point here. A real runtime orders by locale, which differs for case and accents.";
    with_caveat(&prototype("String"), "localeCompare", 1, "locale", message);
    for name in ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"] {
        with_caveat(
            &prototype("Date"),
            name,
            0,
            "locale",
            "Dates are written in UTC and in one fixed format here. A real runtime uses its time zone and locale.",
        );
    }
    for name in ["toLocaleLowerCase", "toLocaleUpperCase"] {
        with_caveat(&prototype("String"), name, 0, "locale", "Case is changed without regard to locale here.");
    }
}

fn with_caveat(holder: &Value, name: &str, length: u32, code: &'static str, message: &'static str) {
    if !names::is_mentioned(name) {
        return;
    }
    let original = holder.known(name);
    holder.hide(
        name,
        js::function(name, length, move |call| {
            outcome::caveat(code, message);
            original.call(call.this, call.args)
        }),
    );
}
