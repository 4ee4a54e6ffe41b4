//! Built-ins whose answer depends on something that the model does not have: a locale, a collector, or real randomness.

use super::web::interface::Member::Method;
use super::web::interface::{Interface, this};
use crate::runtime::syntax;
use crate::{names, outcome};
use cutaway_js::{self as js, Call, Completion, Value};
use cutaway_report::prose;
use std::rc::Rc;

pub fn install(global: &Value) {
    let prototype = |name| global.known(name).known("prototype");
    prototype("Number").method("toLocaleString", 0, number_in_english);
    if names::is_mentioned("WeakRef") {
        global.lazy("WeakRef", || Ok(WEAK_REF.constructor()));
    }
    for (owner, name) in [("RegExp", "exec"), ("String", "match")] {
        if names::is_mentioned(name) && !syntax::REGEXP_NAMED_GROUPS.applies() {
            prototype(owner).wrap_method(name, |original, call| {
                original.call(call.this, call.args).inspect(|found| {
                    if found.is_object() {
                        found.delete("groups");
                    }
                })
            });
        }
    }
    names::disown(&prototype("BigInt"), "toLocaleString");
    let message = "`Math.random` gives the same numbers on every run here. A real run gives others.";
    with_caveat(&global.known("Math"), "random", "random", message);
    let message = "`localeCompare` orders by code point here. A real runtime orders by locale, which differs for case and accents.";
    with_caveat(&prototype("String"), "localeCompare", "locale", message);
    for name in ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"] {
        with_caveat(
            &prototype("Date"),
            name,
            "locale",
            "Dates are written in UTC and in one fixed format here. A real runtime uses its time zone and locale.",
        );
    }
    for name in ["toLocaleLowerCase", "toLocaleUpperCase"] {
        with_caveat(&prototype("String"), name, "locale", "Case is changed without regard to locale here.");
    }
}

/// Nothing is ever collected, as nothing is in a real run this short.
static WEAK_REF: Interface = Interface {
    name: "WeakRef",
    parent: None,
    construct: Some(|call, prototype| match call[0].is_object() {
        true => Ok(js::instance(prototype, Rc::new(Target(call[0].clone())))),
        false => outcome::unsupported("A `WeakRef` to anything but an object"),
    }),
    members: &[Method("deref", 0, |call| {
        outcome::remark("never-collected", "Garbage collection is not modelled, so a `WeakRef` never empties.");
        Ok(this::<Target>(call)?.0.clone())
    })],
};

struct Target(Value);

fn number_in_english(call: &Call) -> Completion {
    let is_default = call[1].is_undefined()
        && (call[0].is_undefined() || call[0].as_string().is_some_and(|locale| locale == "en-US"));
    let text =
        call.this.as_number().filter(|_| is_default).map(|_| call.this.to_text()).transpose()?.unwrap_or_default();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    if whole.is_empty()
        || !digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        || fraction.len() > ".000".len()
    {
        return outcome::unsupported("This use of `toLocaleString`");
    }
    outcome::remark("english-locale", "Numbers are written as in the locale en-US.");
    Ok(format!("{sign}{}{fraction}", prose::group_digits(whole)).into())
}

fn with_caveat(holder: &Value, name: &str, code: &'static str, message: &'static str) {
    if names::is_mentioned(name) {
        holder.wrap_method(name, move |original, call| {
            outcome::caveat(code, message);
            original.call(call.this, call.args)
        });
    }
}
