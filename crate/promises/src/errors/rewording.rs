//! From QuickJS's message, and the place that it was thrown, to V8's.

use super::{frozen, keys, note_if_missing, operands, reading, setting};
use crate::program::{self, Place};
use crate::runtime::{self, Host, wording};
use crate::syntax::{Site, SiteKind};
use crate::{names, outcome};
use cutaway_js::Frame;

const CLASS_NEEDS_NEW: &str = "class constructors must be invoked with 'new'";
pub const NO_THROW_METHOD: &str = "The iterator does not provide a 'throw' method.";
const DERIVED_THIS: &str =
    "Must call super constructor in derived class before accessing 'this' or returning from derived constructor";

/// QuickJS's message, then V8's, where one always means the other.
const EQUIVALENTS: [(&str, &str); 21] = [
    ("this is not initialized", DERIVED_THIS),
    ("'this' can be initialized only once", "Super constructor may only be called once"),
    ("empty array", "Reduce of empty array with no initial value"),
    ("invalid array length", "Invalid array length"),
    ("string too long", "Invalid string length"),
    ("invalid string length", "Invalid string length"),
    ("Date value is NaN", "Invalid time value"),
    ("BigInt division by zero", "Division by zero"),
    ("cannot convert symbol to string", "Cannot convert a Symbol value to a string"),
    ("cannot convert symbol to number", "Cannot convert a Symbol value to a number"),
    ("BigInt are forbidden in JSON.stringify", "Do not know how to serialize a BigInt"),
    ("toPrimitive", "Cannot convert object to primitive value"),
    ("invalid value used as WeakMap key", "Invalid value used as weak map key"),
    ("invalid value used as WeakSet key", "Invalid value used in weak set"),
    ("cannot invoke a running generator", "Generator is already running"),
    ("expecting hex digit", "URI malformed"),
    ("malformed UTF-8", "URI malformed"),
    ("value is not disposable", "Symbol(Symbol.dispose) is not a function"),
    ("iterator does not have a throw method", NO_THROW_METHOD),
    ("toString() radix argument must be between 2 and 36", "toString() radix argument must be between 2 and 36"),
    (
        "Cannot mix BigInt and other types, use explicit conversions",
        "Cannot mix BigInt and other types, use explicit conversions",
    ),
];

/// `builtin` names the built-in function that threw, if one did. `None` means that V8's wording is not known.
pub fn reword(message: &str, builtin: Option<&str>, frames: &[Frame]) -> Option<String> {
    // A class's constructor refuses a plain call from inside its own frame.
    let place = frames.iter().skip(usize::from(message == CLASS_NEEDS_NEW)).find_map(program::locate);
    let place = place.as_ref();
    if let Some((_, v8)) = EQUIVALENTS.iter().find(|(quickjs, _)| *quickjs == message) {
        return Some((*v8).to_owned());
    }
    let between = |before: &str, after: &str| message.strip_prefix(before)?.strip_suffix(after);
    let access = |verb: &str| {
        message.strip_prefix("cannot ")?.strip_prefix(verb)?.strip_prefix(" property '")?.rsplit_once("' of ")
    };
    let is_iteration =
        message == "value is not iterable" || access("read").is_some_and(|(key, _)| key == "Symbol.iterator");
    match (message, builtin) {
        _ if is_iteration => builtin.is_none().then(operands::iteration_failed).flatten(),
        ("Cannot convert undefined or null to object", None) => operands::destructuring_failed(place),
        ("Cannot convert undefined or null to object", Some("keys" | "values" | "entries" | "assign")) => {
            Some(message.to_owned())
        }
        ("circular reference", Some("stringify")) => {
            (!wording::DESCRIBES_OPERANDS.applies()).then(|| "Converting circular structure to JSON".to_owned())
        }
        ("invalid number of digits", Some("toFixed")) => {
            Some("toFixed() digits argument must be between 0 and 100".to_owned())
        }
        ("must be called with new", Some(name)) => Some(format!("Constructor {name} requires 'new'")),
        ("object is not extensible" | "'length' is read-only", Some("push")) => frozen::push(),
        ("cannot convert BigInt to number", Some(_)) | ("bigint argument with unary +", None) => {
            Some("Cannot convert a BigInt value to a number".to_owned())
        }
        ("cannot convert BigInt to number", None) => {
            Some("Cannot mix BigInt and other types, use explicit conversions".to_owned())
        }
        (_, Some(_)) => None,
        ("not an object", _) => keys::private_access_failed(),
        ("not a function" | "not a constructor" | CLASS_NEEDS_NEW, _) => failed_call(message, place?),
        _ if message.ends_with(" is not a constructor") => failed_call(message, place?),
        _ => None
            .or_else(|| {
                access("read")
                    .filter(|(key, _)| !key.starts_with("[object "))
                    .and_then(|(key, of)| Some(reading(&keys::spell(key, place)?, of)))
            })
            .or_else(|| access("set").and_then(|(key, of)| Some(setting(&keys::spell(key, place)?, of))))
            .or_else(|| between("", " is not defined").map(|name| not_defined(name, place)))
            .or_else(|| between("", " is not initialized").map(uninitialised))
            .or_else(|| {
                between("'", "' is read-only")
                    .and_then(|name| assignment_to_constant(name, place?).or_else(|| frozen::assignment(name)))
            }),
    }
}

fn failed_call(message: &str, place: &Place) -> Option<String> {
    // A `new` with no arguments has nowhere to put a mark, so it is reported at its callee.
    let is_construction = |site: &Site| matches!(site.kind, SiteKind::Call { is_new: true, .. });
    let site = place.call.clone().or_else(|| program::site_around(place.span, is_construction))?;
    let SiteKind::Call { callee, name, is_new, .. } = &site.kind else { return None };
    note_if_missing(name, place.span);
    Some(match message {
        _ if *is_new => format!("{callee} is not a constructor"),
        "not a function" => format!("{callee} is not a function"),
        // V8 gives the class's own name, which is nearly always the callee's.
        _ if name.starts_with(char::is_uppercase) => {
            format!("Class constructor {name} cannot be invoked without 'new'")
        }
        _ => return None,
    })
}

fn not_defined(name: &str, place: Option<&Place>) -> String {
    let source = program::source();
    let is_id = ["id=", "id = ", "'id', "]
        .iter()
        .flat_map(|key| source.text().split(key).skip(1))
        .any(|rest| rest.trim_start_matches(['"', '\'', '\\']).starts_with(name));
    if is_id && runtime::host() == Host::Chrome && names::is_mentioned("document") {
        drop(outcome::unsupported::<()>("Reaching an element through a global named after its id"));
    }
    place.inspect(|place| note_if_missing(name, place.span));
    format!("{name} is not defined")
}

fn uninitialised(name: &str) -> String {
    match wording::DESCRIBES_OPERANDS.applies() {
        true => format!("Cannot access '{name}' before initialization"),
        false => format!("{name} is not defined"),
    }
}

/// QuickJS says the same of a constant and of a read-only property. It is a constant if the line has no such property.
fn assignment_to_constant(name: &str, place: &Place) -> Option<String> {
    let source = program::source();
    let is_strict =
        runtime::setup().module || source.text().trim_start().get(1..).is_some_and(|it| it.starts_with("use strict"));
    if !is_strict && [" ", "* ", " *"].iter().any(|gap| source.text().contains(&format!("async function{gap}{name}(")))
    {
        // Sloppy code ignores this assignment, but the rewritten function's name is a constant.
        drop(outcome::unsupported::<()>("Assigning to the name of an async function expression from inside it"));
    }
    let line = source.line_at(place.span)?;
    let is_constant = name != "undefined"
        && !["function ", "function* "].iter().any(|keyword| source.text().contains(&format!("{keyword}{name}(")));
    (is_constant && line.contains(name) && !line.contains(&format!(".{name}")) && !line.contains("] ="))
        .then(|| "Assignment to constant variable.".to_owned())
}
