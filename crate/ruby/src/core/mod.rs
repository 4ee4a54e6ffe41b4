//! The native part of the core library, and the way from a real method's name to our body for it.

mod array;
mod definitions;
mod digits;
mod eval;
mod format;
mod hash;
mod kernel;
mod language;
mod matching;
mod module;
mod number;
mod objects;
mod procs;
mod reflection;
mod sorting;
mod string;
pub(crate) mod support;
mod text;
mod variables;

use crate::library;
use cutaway_ruby_code::symbol::sym;
use cutaway_ruby_code::value::{ClassId, Value};
use cutaway_ruby_vm::{Answer, Builtin, Data, Encoding, Implementation, Labels, Library, Native, Vm};

pub const LIBRARY: Library = Library { method, helper, constant };

fn method(builtin: &Builtin) -> Option<Implementation> {
    let Builtin { owner, is_singleton, name, .. } = *builtin;
    // Where the real class repeats a more general method for speed, or as a module function, one body serves both.
    let general = match (owner, is_singleton) {
        ("Kernel", true) => Some(("Kernel", false)),
        ("Math", false) => Some(("Math", true)),
        ("Integer" | "Float" | "Rational", false) => Some(("Numeric", false)),
        ("Array" | "Hash" | "Range" | "Set" | "Struct", false) => Some(("Enumerable", false)),
        ("UnboundMethod", false) => Some(("Method", false)),
        ("Data", false) => Some(("Struct", false)),
        ("TrueClass" | "FalseClass", false) => Some(("NilClass", false)),
        ("Enumerator::ArithmeticSequence" | "Enumerator::Chain", false) => Some(("Enumerator", false)),
        _ => None,
    };
    [Some((owner, is_singleton)), general].into_iter().flatten().find_map(|(owner, is_singleton)| {
        let native = native(owner, is_singleton, name)
            .map(|native| Implementation::Native(native, labels(owner, name), counts(owner, name)));
        native.or_else(|| library::method((owner, is_singleton, name)).map(Implementation::Library))
    })
}

fn native(owner: &str, is_singleton: bool, name: &str) -> Option<Native> {
    match (owner, is_singleton) {
        ("BasicObject" | "Kernel", false) => {
            kernel::method(name).or_else(|| eval::kernel(name)).or_else(|| reflection::object(name))
        }
        ("main", _) => module::main(name),
        ("Module" | "Class" | "Refinement", false) => {
            module::method(name).or_else(|| eval::module(name)).or_else(|| reflection::module(name))
        }
        ("Module", true) => reflection::module_singleton(name),
        ("Binding", false) => eval::binding(name),
        ("Proc", _) => procs::proc(name),
        ("Method", false) => procs::method(name),
        ("Integer", false) => number::shared(name).or_else(|| number::integer(name)),
        ("Float", false) => number::shared(name).or_else(|| number::float(name)),
        ("Math", true) => number::math(name),
        ("String", false) => string::method(name).or_else(|| matching::string(name)),
        ("Symbol", false) => string::symbol(name),
        ("Regexp", _) => matching::regexp(name),
        ("MatchData", false) => matching::match_data(name),
        ("Array", false) => array::method(name),
        ("Range", false) => array::range(name),
        ("Hash", false) => hash::method(name),
        _ => None,
    }
}

fn labels(owner: &str, name: &str) -> Labels {
    match (owner, name) {
        ("String", "inspect") => Labels::Itself,
        ("String" | "MatchData", _) | ("Helpers", "__search" | "__next_match" | "__group") => Labels::LikeReceiver,
        ("Integer" | "Float" | "Symbol" | "Module", "to_s" | "inspect" | "chr" | "id2name")
        | ("Regexp", "source" | "escape" | "quote") => Labels::All(Encoding::Ascii),
        ("Kernel" | "main", "to_s" | "inspect") => Labels::All(Encoding::Binary),
        _ => Labels::Itself,
    }
}

/// The least and most arguments of a native method whose real arity says only that some are optional.
fn counts(owner: &str, name: &str) -> (usize, Option<usize>) {
    match (owner, name) {
        ("Array", "pop" | "shift" | "join")
        | ("Hash", "default")
        | ("String", "to_i")
        | ("Integer", "to_s" | "inspect" | "chr")
        | ("Float", "floor" | "ceil")
        | ("Class", "initialize")
        | ("Module", "constants" | "class_variables") => (0, Some(1)),
        ("Kernel" | "Module", _) if name.ends_with("methods") => (0, Some(1)),
        ("String", "split") => (0, Some(2)),
        ("Module", _) if name.ends_with("method_defined?") => (1, Some(2)),
        ("String", "[]" | "slice")
        | ("Regexp", "match?")
        | ("Math", "log")
        | ("Kernel", "respond_to?" | "define_singleton_method")
        | ("Module", "define_method" | "const_get" | "const_defined?" | "const_source_location") => (1, Some(2)),
        ("String", "count" | "delete") => (1, None),
        ("Kernel", "eval") => (1, Some(4)),
        ("main", "using") => (1, Some(1)),
        ("Range", "initialize") => (2, Some(3)),
        _ => (0, None),
    }
}

fn helper(name: &str) -> Option<Implementation> {
    let tables = [
        language::helper,
        support::helper,
        array::helper,
        sorting::helper,
        hash::helper,
        matching::helper,
        procs::helper,
        number::helper,
    ];
    let native = tables
        .iter()
        .find_map(|table| table(name))
        .map(|native| Implementation::Native(native, labels("Helpers", name), (0, None)));
    native.or_else(|| library::method(("Helpers", false, name)).map(Implementation::Library))
}

fn constant(vm: &mut Vm, holder: ClassId, name: &str) -> Answer {
    Ok(match (holder, name) {
        (ClassId::FLOAT, "INFINITY") => f64::INFINITY.into(),
        (ClassId::FLOAT, "NAN") => f64::NAN.into(),
        (ClassId::OBJECT, "STDOUT" | "STDERR") => {
            let stream = vm.allocate(ClassId::IO, Data::Plain);
            vm.store_variable(stream, sym("@__name"), sym(name).into());
            stream
        }
        (ClassId::OBJECT, "TOPLEVEL_BINDING") => {
            let script = vm.frames.first().map(|frame| frame.env.clone());
            script.map(|env| vm.allocate(ClassId::BINDING, Data::Binding(env))).into()
        }
        (ClassId::OBJECT, "RUBY_VERSION" | "RUBY_ENGINE_VERSION") => vm.frozen_name(vm.dialect.version),
        _ => vm.help("__constant", Value::Class(holder), &[sym(name).into()])?,
    })
}
