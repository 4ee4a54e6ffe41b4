//! The part of the core library that is written in Ruby, which is how its blocks run without recursion in Rust.
//!
//! The files are never run. They are indexed by their layout (`class Name` at the margin, `def` and `alias` one level
//! in), and each method is compiled on its first call. In this code:
//!
//! - calls have no sites, and like CRuby's C they pass by a snippet's overrides of most core methods;
//! - `__name` calls a helper, native or from `helpers.rb`, on any receiver;
//! - variables that start with `@__` or `$__` are hidden from the snippet;
//! - a method that yields and never asks `block_given?` answers with an enumerator if it gets no block.
//!
//! The files under `features` are different: `require` runs them.

use cutaway_ruby_code::behaviour::Dialect;
use cutaway_ruby_code::code::{BlockArgument, Code};
use cutaway_ruby_code::compile::{Origin, compile};
use cutaway_ruby_code::syntax::parse;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

const CORE: [&str; 20] = [
    include_str!("helpers.rb"),
    include_str!("kernel.rb"),
    include_str!("module.rb"),
    include_str!("exception.rb"),
    include_str!("numeric.rb"),
    include_str!("complex.rb"),
    include_str!("string.rb"),
    include_str!("regexp.rb"),
    include_str!("enumerable.rb"),
    include_str!("enumerator.rb"),
    include_str!("array.rb"),
    include_str!("hash.rb"),
    include_str!("range.rb"),
    include_str!("set.rb"),
    include_str!("struct.rb"),
    include_str!("process.rb"),
    include_str!("file.rb"),
    include_str!("random.rb"),
    include_str!("thread.rb"),
    include_str!("time.rb"),
];

const FEATURES: [(&str, &str); 8] = [
    ("benchmark", include_str!("features/benchmark.rb")),
    ("delegate", include_str!("features/delegate.rb")),
    ("forwardable", include_str!("features/forwardable.rb")),
    ("json", include_str!("features/json.rb")),
    ("ostruct", include_str!("features/ostruct.rb")),
    ("pp", include_str!("features/pp.rb")),
    ("singleton", include_str!("features/singleton.rb")),
    ("stringio", include_str!("features/stringio.rb")),
];

/// An owner, whether the method is a singleton method, and its name.
type Key<'a> = (&'a str, bool, &'a str);

thread_local! {
    static SOURCES: FxHashMap<Key<'static>, &'static str> = index();
    static COMPILED: RefCell<FxHashMap<*const u8, Rc<Code>>> = RefCell::default();
}

pub fn method(key: Key) -> Option<Rc<Code>> {
    let source = SOURCES.with(|sources| sources.get(&key).copied())?;
    script(source)?
        .calls
        .iter()
        .find_map(|call| if let BlockArgument::Literal(body) = &call.block { Some(body.clone()) } else { None })
}

pub fn feature(name: &str) -> Option<Rc<Code>> {
    script(FEATURES.iter().find(|(other, _)| *other == name)?.1)
}

pub fn forget() {
    COMPILED.take();
}

fn script(source: &'static str) -> Option<Rc<Code>> {
    if let Some(code) = COMPILED.with_borrow(|compiled| compiled.get(&source.as_ptr()).cloned()) {
        return Some(code);
    }
    let code = compile(&parse(source).ok()?, Origin::Library, Dialect::new("", 0, []), &[]).ok()?.code;
    COMPILED.with_borrow_mut(|compiled| compiled.insert(source.as_ptr(), code.clone()));
    Some(code)
}

fn index() -> FxHashMap<Key<'static>, &'static str> {
    let mut sources = FxHashMap::default();
    for file in CORE {
        let (mut owner, mut last, mut offset) = ("", None, 0);
        for line in file.split_inclusive('\n') {
            let start = offset;
            offset += line.len();
            if let Some(name) = line.strip_prefix("class ").or(line.strip_prefix("module ")) {
                owner = name.trim_end();
            } else if let Some(head) = line.strip_prefix("  def ") {
                let is_singleton = head.starts_with("self.");
                let name = head.trim_start_matches("self.").split([' ', '(', '\n']).next().unwrap_or_default();
                // A method is one line, unless the next is indented further.
                let is_long = file[offset..].starts_with("   ");
                let end = if is_long {
                    file[start..].find("\n  end\n").map_or(offset, |end| start + end + 7)
                } else {
                    offset
                };
                last = Some((is_singleton, &file[start..end]));
                sources.insert((owner, is_singleton, name), &file[start..end]);
            } else if let (Some(alias), Some((is_singleton, source))) = (line.strip_prefix("  alias "), last) {
                sources.insert((owner, is_singleton, alias.split(' ').next().unwrap_or_default()), source);
            }
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_method_and_feature_compiles() {
        let mut broken: Vec<_> = index().into_keys().filter(|&key| method(key).is_none()).collect();
        broken.extend(
            FEATURES.iter().filter(|(name, _)| feature(name).is_none()).map(|(name, _)| ("feature", false, *name)),
        );
        assert_eq!(broken, []);
    }

    #[test]
    fn every_method_is_one_that_some_ruby_has() {
        let images = [0, 1, 2, 3].map(cutaway_ruby_vm::Image::new);
        let exists = |&(owner, is_singleton, name): &Key| {
            images.iter().any(|image| {
                let class = image.by_name[owner];
                image
                    .classes
                    .entry(
                        if is_singleton { image.classes[class].meta } else { class },
                        cutaway_ruby_code::symbol::sym(name),
                    )
                    .is_some()
            })
        };
        let strays: Vec<_> = index().into_keys().filter(|key| key.0 != "Helpers" && !exists(key)).collect();
        assert_eq!(strays, []);
    }

    #[test]
    fn every_behaviour_that_is_asked_about_exists() {
        let files = CORE.into_iter().chain(FEATURES.map(|(_, source)| source));
        let uses: Vec<_> = files.flat_map(|file| file.split("__since").skip(1)).collect();
        assert!(!uses.is_empty());
        for rest in uses {
            let argument = rest.split(')').next().unwrap();
            assert!(argument.strip_prefix("(:").and_then(crate::core::support::behaviour).is_some(), "{argument}");
        }
        assert!(crate::core::support::behaviour("short_hash_inspec").is_none());
    }

    #[test]
    fn an_alias_follows_its_method() {
        for file in CORE {
            let mut last = "";
            for line in file.lines() {
                if let Some(head) = line.strip_prefix("  def ") {
                    last = head.trim_start_matches("self.").split([' ', '(']).next().unwrap();
                } else if line.starts_with("  alias ") {
                    assert_eq!(line.rsplit(' ').next(), Some(last), "{line}");
                }
            }
        }
    }
}
