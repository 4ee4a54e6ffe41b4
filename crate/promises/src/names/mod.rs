//! Which names each real runtime has, from an index recorded by `conformance/tools/record-names.mjs`.
//!
//! A name that the runtime lacks is removed, so that using it fails as it would there. A name that the runtime has and
//! the model lacks gets a stand-in, which ends the run as `unsupported` when used. Only names that the snippet
//! mentions are looked at, which keeps this to microseconds.

use crate::runtime::{self, Runtime};
use crate::{outcome, program};
use cutaway_js::{self as js, Attributes, Class, Completion, Value};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::LazyLock;

/// What QuickJS has and no recorded runtime does.
const QUICKJS_EXTRAS: [(&str, &str); 4] = [
    ("global", "InternalError"),
    ("Function.prototype", "fileName"),
    ("Function.prototype", "lineNumber"),
    ("Function.prototype", "columnNumber"),
];

/// Chrome 71 and 73 are not recorded. They have the language of Node 11 and the host of today's Chrome, but for these
/// names, each with the first of our Chromes that is taken to have it.
const ARRIVALS_IN_CHROME: [(&str, &str, &str); 19] = [
    ("global", "globalThis", "chrome71"),
    ("Object", "fromEntries", "chrome73"),
    ("String.prototype", "matchAll", "chrome73"),
    ("Symbol", "matchAll", "chrome73"),
    ("global", "WeakRef", "chrome156"),
    ("global", "FinalizationRegistry", "chrome156"),
    ("global", "AggregateError", "chrome156"),
    ("global", "SuppressedError", "chrome156"),
    ("global", "DisposableStack", "chrome156"),
    ("global", "AsyncDisposableStack", "chrome156"),
    ("global", "Iterator", "chrome156"),
    ("global", "structuredClone", "chrome156"),
    ("global", "reportError", "chrome156"),
    ("global", "scheduler", "chrome156"),
    ("host/AbortSignal", "timeout", "chrome156"),
    ("host/AbortSignal", "any", "chrome156"),
    ("host/AbortSignal", "abort", "chrome156"),
    ("host/AbortSignal.prototype", "reason", "chrome156"),
    ("host/AbortSignal.prototype", "throwIfAborted", "chrome156"),
];

struct Index {
    runtimes: Vec<&'static str>,
    /// Sorted by name.
    lines: Vec<(&'static str, &'static str)>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let (header, body) = include_str!("index.txt").split_once('\n').unwrap_or_default();
    Index {
        runtimes: header.split(' ').collect(),
        lines: body.lines().filter_map(|line| line.split_once(' ')).collect(),
    }
});

#[derive(Clone, Copy)]
struct Entry {
    name: &'static str,
    owner: &'static str,
    kind: &'static str,
    mask: u32,
}

/// The entries for every word of the snippet.
struct Mentioned(Vec<Entry>);

/// The payload of a stand-in's target.
struct Unmodelled(String);

impl Default for Mentioned {
    fn default() -> Self {
        let source = program::source();
        let words =
            source.text().split(|character: char| !character.is_ascii_alphanumeric() && !"_$".contains(character));
        Self(words.filter(|word| !word.is_empty()).collect::<BTreeSet<_>>().into_iter().flat_map(entries).collect())
    }
}

fn entries(name: &str) -> impl Iterator<Item = Entry> + use<> {
    let line = INDEX.lines.binary_search_by_key(&name, |&(name, _)| name).ok().map(|index| INDEX.lines[index]);
    line.into_iter().flat_map(|(name, owners)| {
        owners.split(' ').filter_map(move |entry| {
            let mut parts = entry.split(':');
            Some(Entry {
                name,
                owner: parts.next()?,
                kind: parts.next()?,
                mask: u32::from_str_radix(parts.next()?, 16).ok()?,
            })
        })
    })
}

impl Entry {
    fn is_language(self) -> bool {
        self.owner.starts_with(|first: char| first.is_ascii_uppercase())
    }

    fn is_in(self, runtime: &Runtime) -> bool {
        let recorded = |id| INDEX.runtimes.iter().position(|&other| other == id).map(|bit| self.mask >> bit & 1 == 1);
        recorded(runtime.id).unwrap_or_else(|| {
            let arrival = ARRIVALS_IN_CHROME.iter().find(|&&(owner, name, _)| (owner, name) == (self.owner, self.name));
            match arrival {
                Some(&(_, _, first)) => !runtime.is_before(runtime::find(first)),
                None => recorded(if self.is_language() { "node11" } else { "chrome156" }) == Some(true),
            }
        })
    }
}

/// Whether the runtime's `owner` has `name`. The owner is a key of `name-owners.json`, `global` or `modules`.
pub fn exists(owner: &str, name: &str) -> bool {
    entries(name).any(|entry| entry.owner == owner && entry.is_in(runtime::setup().runtime))
}

/// Whether the snippet has this word, which must be a name in the index.
pub fn is_mentioned(name: &str) -> bool {
    js::state::<Mentioned>().0.binary_search_by_key(&name, |entry| entry.name).is_ok()
}

/// The names of the runtime's `owner` that the snippet mentions.
pub fn mentioned(owner: &str) -> Vec<&'static str> {
    let (mentioned, runtime) = (js::state::<Mentioned>(), runtime::setup().runtime);
    mentioned.0.iter().filter(|entry| entry.owner == owner && entry.is_in(runtime)).map(|entry| entry.name).collect()
}

/// Whether `name` is a member of one of the language's built-ins in some runtime.
pub fn is_language(name: &str) -> bool {
    entries(name).any(Entry::is_language)
}

pub fn is_module_anywhere(name: &str) -> bool {
    entries(name).any(|entry| entry.owner == "modules")
}

/// Whether `name` is a global or a built-in's method in some runtime, and not in this one.
pub fn is_elsewhere(name: &str) -> bool {
    entries(name)
        .any(|entry| (entry.is_language() || entry.owner == "global") && !entry.is_in(runtime::setup().runtime))
}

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
    let lists_names = mentioned
        .0
        .iter()
        .any(|entry| ["getOwnPropertyNames", "getOwnPropertyDescriptors", "ownKeys"].contains(&entry.name));
    let all = lists_names.then(|| INDEX.lines.iter().flat_map(|(name, _)| entries(name)).collect::<Vec<_>>());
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

/// Replaces a built-in that QuickJS has, but that would answer differently.
pub fn disown(object: &Value, name: &'static str) {
    add_stand_in(object, name, "f", format!("`{name}`"));
}

fn add_stand_in(holder: &Value, name: &'static str, kind: &'static str, what: String) {
    let (subject, own_holder) = (what.clone(), holder.clone());
    let getter = js::function("", 0, move |_| {
        if kind == "p" { outcome::unsupported(&subject) } else { Ok(stand_in(&subject, kind == "f")) }
    });
    // Overwriting a global or an export is harmless, but setting an inherited property may be how an API is used.
    let setter = js::function("", 1, move |call| match call.this.is(&own_holder) || kind == "f" {
        true => call.this.try_define(name, &call[0], Attributes::PLAIN).map(Value::from),
        false => outcome::unsupported(&what),
    });
    holder.define_accessor(name, getter, setter, Attributes::HIDDEN);
}

/// A value that can be passed around and given to `typeof`, but not used.
pub fn stand_in(what: &str, is_function: bool) -> Value {
    let (subject, data) = (what.to_owned(), Rc::new(Unmodelled(what.to_owned())));
    let refuse = js::function("", 0, move |_| outcome::unsupported(&subject));
    let traps = [
        "get",
        "set",
        "has",
        "apply",
        "construct",
        "ownKeys",
        "getPrototypeOf",
        "getOwnPropertyDescriptor",
        "defineProperty",
    ];
    let target =
        if is_function { js::constructor("", 0, &js::object(), |_| Ok(Value::UNDEFINED)) } else { js::object() };
    target.hide("stands for", js::instance(&Value::NULL, data));
    js::proxy(&target, &js::record(&traps.map(|trap| (trap, refuse.clone()))))
}

/// Ends the run if `value` is a stand-in. For code that looks inside proxies, as the console does.
pub fn reject_stand_in(value: &Value) -> Completion<()> {
    let target = (value.class() == Class::Proxy).then(|| value.proxy_target().ok()).flatten();
    let unmodelled = target
        .filter(|target| target.class() != Class::Proxy)
        .and_then(|target| target.own_value("stands for")?.payload::<Unmodelled>());
    unmodelled.map_or(Ok(()), |unmodelled| outcome::unsupported(&unmodelled.0))
}

#[derive(Default)]
struct Opaque(RefCell<Vec<Value>>);

/// Marks a host object whose real properties are not those of the model, so that it is never printed.
pub fn opaque(object: &Value) {
    js::state::<Opaque>().0.borrow_mut().push(object.clone());
}

pub fn is_opaque(object: &Value) -> bool {
    let all = js::state::<Opaque>();
    drop(js::charge(all.0.borrow().len() as u64 / 8));
    object.is(&js::global()) || all.0.borrow().iter().any(|other| other.is(object))
}
