//! Which names each real runtime has, from an index recorded by `conformance/tools/record-names.mjs`.

use crate::program;
use crate::runtime::{self, Runtime};
use cutaway_js as js;
use rustc_hash::FxHashSet;
use std::sync::LazyLock;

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
pub struct Entry {
    pub name: &'static str,
    pub owner: &'static str,
    pub kind: &'static str,
    mask: u32,
}

/// The entries for every word of the snippet.
pub struct Mentioned(pub Vec<Entry>);

impl Default for Mentioned {
    fn default() -> Self {
        let source = program::source();
        let words =
            source.text().split(|character: char| !character.is_ascii_alphanumeric() && !"_$".contains(character));
        let mut seen = FxHashSet::default();
        let mut mentioned: Vec<_> = words.filter(|&word| seen.insert(word)).flat_map(entries).collect();
        tiny_sort::stable::sort_by_key(&mut mentioned, |entry| entry.name);
        Self(mentioned)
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

pub fn all_entries() -> Vec<Entry> {
    INDEX.lines.iter().flat_map(|(name, _)| entries(name)).collect()
}

impl Entry {
    pub fn is_language(self) -> bool {
        self.owner.starts_with(|first: char| first.is_ascii_uppercase())
    }

    pub fn is_in(self, runtime: &Runtime) -> bool {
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
