//! Gives objects the names that they have in the real runtime.
//!
//! A name that the runtime lacks is removed, so that using it fails as it would there. A name that the runtime has and
//! the model lacks gets a stand-in. Only names that the snippet mentions are looked at, which keeps this to
//! microseconds.

mod index;
mod listing;
mod opacity;
mod stand_ins;

pub use index::{exists, is_elsewhere, is_language, is_mentioned, is_module_anywhere, mentioned};
pub use opacity::{is_opaque, opaque};
pub use stand_ins::{disown, reject_stand_in, stand_in};

use crate::runtime;
use cutaway_js::{self as js, Attributes, Value};
use index::{Entry, Mentioned};
use stand_ins::add_stand_in;

/// What QuickJS has and no recorded runtime does.
const QUICKJS_EXTRAS: [(&str, &str); 4] = [
    ("global", "InternalError"),
    ("Function.prototype", "fileName"),
    ("Function.prototype", "lineNumber"),
    ("Function.prototype", "columnNumber"),
];

/// Makes a host object, or the prototype of one, have the names that the real one has.
pub fn conform(object: &Value, owner: &str) {
    opaque(object);
    let names = object.own_keys().unwrap_or_default().into_iter().filter_map(|key| key.as_string());
    for name in names.filter(|name| !name.starts_with('_') && !exists(owner, name)) {
        object.delete(name.as_str());
    }
    for &entry in js::state::<Mentioned>().0.iter().filter(|entry| entry.owner == owner) {
        conform_entry(object, entry);
    }
}

/// The object that an owner such as `global` or `String.prototype` names.
pub fn built_in(owner: &str) -> Value {
    owner.split('.').filter(|&part| part != "global").fold(js::global(), |object, part| object.known(part))
}

/// Does what [`conform`] does for the global object and the language's built-ins.
pub fn conform_globals() {
    let global = js::global();
    for (owner, name) in QUICKJS_EXTRAS {
        built_in(owner).delete(name);
    }
    // Code that lists names can see those that it does not mention.
    let mentioned = js::state::<Mentioned>();
    let all = listing::shows_hidden_keys().then(index::all_entries);
    let relevant = all.as_ref().unwrap_or(&mentioned.0);
    if relevant.iter().any(|entry| entry.owner == "Symbol" && !entry.is_in(runtime::setup().runtime)) {
        global.hide("Symbol", deletable_copy(&global.known("Symbol")));
    }
    // Owners go last, as their members are found through them.
    for &entry in relevant
        .iter()
        .filter(|entry| entry.is_language())
        .chain(relevant.iter().filter(|entry| entry.owner == "global"))
    {
        conform_entry(&built_in(entry.owner), entry);
    }
    listing::install();
}

/// The well-known symbols cannot be deleted from QuickJS's own `Symbol`.
fn deletable_copy(symbol: &Value) -> Value {
    let original = symbol.clone();
    let copy = js::constructor("Symbol", 0, &symbol.known("prototype"), move |call| match call.new_target {
        Some(_) => js::type_error("Symbol is not a constructor"),
        None => original.apply(call.args),
    });
    for key in symbol.own_keys().unwrap_or_default() {
        copy.define(&key, symbol.known(&key), Attributes::READ_ONLY);
    }
    copy
}

fn conform_entry(object: &Value, entry: Entry) {
    if !object.is_object() {
        return;
    }
    if !entry.is_in(runtime::setup().runtime) {
        object.delete(entry.name);
    } else if object.has(entry.name).is_ok_and(|has| !has) {
        let owner = entry.owner.trim_start_matches("host/");
        let path = if owner == "global" { entry.name.to_owned() } else { format!("{owner}.{}", entry.name) };
        add_stand_in(object, entry.name, entry.kind, format!("`{path}`"));
    }
}
