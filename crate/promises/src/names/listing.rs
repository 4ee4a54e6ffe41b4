//! Listing the keys of a built-in, whose order QuickJS does not share with V8.

use super::{built_in, is_mentioned};
use crate::outcome;
use crate::runtime::wording;
use cutaway_js as js;

/// Each with its owner, and whether it shows keys that are not enumerable.
const LISTERS: [(&str, &str, bool); 6] = [
    ("Object", "keys", false),
    ("Object", "values", false),
    ("Object", "entries", false),
    ("Object", "getOwnPropertyNames", true),
    ("Object", "getOwnPropertyDescriptors", true),
    ("Reflect", "ownKeys", true),
];

/// Whether the snippet may list keys that are not enumerable.
pub fn shows_hidden_keys() -> bool {
    LISTERS.iter().any(|&(_, name, shows_hidden)| shows_hidden && is_mentioned(name))
}

pub fn install() {
    if shows_hidden_keys() {
        order_promise_statics();
    }
    if !["global", "globalThis", "window", "self"].into_iter().any(is_mentioned) {
        return;
    }
    for (owner, name, _) in LISTERS.into_iter().filter(|(_, name, _)| is_mentioned(name)) {
        built_in(owner).wrap_method(name, |list, call| match call[0].is(&js::global()) {
            true => outcome::unsupported("Listing the keys of the global object"),
            false => list.apply(call.args),
        });
    }
}

fn order_promise_statics() {
    let order: &[&str] = match wording::SORTS_PROMISE_STATICS.applies() {
        true => &["all", "allSettled", "any", "race", "resolve", "reject", "withResolvers", "try"],
        false => &["all", "race", "resolve", "reject", "allSettled"],
    };
    let promise = built_in("Promise");
    for &name in order {
        if let Some(method) = promise.own_value(name) {
            promise.delete(name);
            promise.hide(name, method);
        }
    }
}
