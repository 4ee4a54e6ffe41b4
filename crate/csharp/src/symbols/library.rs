//! The class library's index, which the build makes, and the recorded names of what the real one has beyond it.

use cutaway_csharp_syntax::tree::{TypeDecl, Using};
use cutaway_il::Framework;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

const INDEX: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/library.bin"));
const REAL_TYPES: &str = include_str!("../../library/recorded/types.txt");
/// The types of the two namespaces that nearly every benchmark opens.
const BENCHMARK_TYPES: &str = include_str!("../../library/benchmarkdotnet.txt");
const MISSING_MEMBERS: &str = include_str!("../../library/recorded/members.txt");
const MISSING_EXTENSIONS: &str = include_str!("../../library/recorded/extensions.txt");

/// A declaration's namespace, name, arity, extension methods and stored syntax.
type Entry = (&'static str, &'static str, usize, Vec<&'static str>, &'static [u8]);

#[derive(Default)]
pub struct Library {
    /// By the type's name. A partial type has several.
    declarations: FxHashMap<&'static str, Vec<Entry>>,
    /// For each extension method's name, the namespaces and names of the classes that have one.
    extensions: FxHashMap<&'static str, Vec<(&'static str, &'static str)>>,
    namespaces: FxHashSet<&'static str>,
}

impl Library {
    pub fn new(framework: Framework) -> Self {
        let entries: Vec<(Entry, u8)> = postcard::from_bytes(INDEX).expect("the build wrote the index");
        let mut library = Self::default();
        for (entry, _) in entries.into_iter().filter(|(_, frameworks)| frameworks >> framework as u8 & 1 == 1) {
            for &method in &entry.3 {
                let classes = library.extensions.entry(method).or_default();
                if !classes.contains(&(entry.0, entry.1)) {
                    classes.push((entry.0, entry.1));
                }
            }
            library.add_namespace(entry.0);
            library.declarations.entry(entry.1).or_default().push(entry);
        }
        for (namespace, _) in REAL_TYPES.lines().filter_map(|line| line.split_once(':')) {
            library.add_namespace(namespace);
        }
        library
    }

    fn add_namespace(&mut self, namespace: &'static str) {
        self.namespaces.extend(namespace.match_indices('.').map(|(dot, _)| &namespace[..dot]).chain([namespace]));
    }

    pub fn has_namespace(&self, namespace: &str) -> bool {
        self.namespaces.contains(namespace)
    }

    fn entries(&self, namespace: &str, name: &str, arity: usize) -> impl Iterator<Item = &Entry> {
        self.declarations.get(name).into_iter().flatten().filter(move |entry| entry.0 == namespace && entry.2 == arity)
    }

    pub fn has_type(&self, namespace: &str, name: &str, arity: usize) -> bool {
        self.entries(namespace, name, arity).next().is_some()
    }

    pub fn parts(&self, namespace: &str, name: &str, arity: usize) -> Vec<(Vec<Using>, Rc<TypeDecl>)> {
        let read = |entry: &Entry| postcard::from_bytes(entry.4).expect("the build wrote the syntax");
        self.entries(namespace, name, arity).map(read).collect()
    }

    /// The namespace, name and arity of every type, sorted.
    pub fn type_names(&self) -> Vec<(&'static str, &'static str, usize)> {
        let mut names: Vec<_> = self.declarations.values().flatten().map(|entry| (entry.0, entry.1, entry.2)).collect();
        tiny_sort::stable::sort(&mut names);
        names.dedup();
        names
    }

    pub fn extension_classes(&self, method: &str) -> &[(&'static str, &'static str)] {
        self.extensions.get(method).map_or(&[], Vec::as_slice)
    }
}

pub fn metadata_name(name: &str, arity: usize) -> String {
    if arity == 0 { name.into() } else { format!("{name}`{arity}") }
}

pub fn is_real_type(namespace: &str, name: &str, arity: usize) -> bool {
    [REAL_TYPES, BENCHMARK_TYPES].iter().any(|table| lists(table, namespace, &metadata_name(name, arity)))
}

pub fn is_benchmark_namespace(namespace: &str) -> bool {
    BENCHMARK_TYPES.lines().any(|line| line.split(':').next() == Some(namespace))
}

/// Older releases of BenchmarkDotNet had more jobs, columns and diagnosers than the list does.
pub fn is_benchmark_attribute(name: &str) -> bool {
    ["Job", "Column", "Diagnoser"].iter().any(|kind| name.ends_with(kind))
        || lists(BENCHMARK_TYPES, "BenchmarkDotNet.Attributes", &format!("{name}Attribute"))
}

/// The namespace to import for a real type of this name.
pub fn namespace_of_real_type(name: &str, arity: usize) -> Option<&'static str> {
    let name = metadata_name(name, arity);
    REAL_TYPES
        .lines()
        .filter_map(|line| line.split_once(':'))
        .find(|(_, names)| has_word(names, &name))
        .map(|line| line.0)
}

pub fn is_missing_member(library_name: &str, member: &str) -> bool {
    lists(MISSING_MEMBERS, library_name, member)
}

pub fn is_missing_extension(namespace: &str, method: &str) -> bool {
    lists(MISSING_EXTENSIONS, namespace, method)
}

/// Each line of a table is a key, a colon and some names.
fn lists(table: &str, key: &str, name: &str) -> bool {
    table.lines().filter_map(|line| line.strip_prefix(key)?.strip_prefix(':')).any(|names| has_word(names, name))
}

fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}
