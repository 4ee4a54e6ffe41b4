//! V8's messages for a property of `undefined` or `null`, where QuickJS's do not give the key as V8 does.

use super::describe::brief;
use super::{reading, setting};
use crate::program::{self, Place};
use cutaway_js::{self as js, Value};
use std::cell::OnceCell;

/// The object on which `syntax::rewrite::private` leaves its notes.
#[derive(Default)]
struct Notes(OnceCell<Value>);

pub fn install_support(support: &Value) {
    js::state::<Notes>().0.get_or_init(|| support.clone());
}

/// The message for a private member, if the latest one that was used is to blame.
pub fn private_access_failed() -> Option<String> {
    let notes = js::state::<Notes>().0.get()?.clone();
    let (holder, access) = (notes.known("holder"), notes.known("access").as_string()?);
    notes.put("access", ());
    let (verb, key) = access.split_once(' ').filter(|_| holder.is_nullish())?;
    Some(if verb == "set" { setting(key, &brief(&holder)) } else { reading(key, &brief(&holder)) })
}

/// QuickJS gives a symbol as its bare description, so the source must tell which was meant. `None` if it does not.
pub fn spell(key: &str, place: Option<&Place>) -> Option<String> {
    let source = program::source();
    let text = source.text();
    let as_symbol = format!("Symbol({key})");
    if key.starts_with("Symbol.") {
        return Some(as_symbol);
    }
    js::charge(text.len() as u64 / 64).ok()?;
    let line = place.and_then(|place| source.line_at(place.span)).unwrap_or("");
    let is_named = line.contains(&format!(".{key}"));
    if is_named && !line.contains('[') {
        return Some(key.to_owned());
    }
    let mut is_in_doubt = false;
    for (start, maker) in text.match_indices("Symbol(").chain(text.match_indices("Symbol.for(")) {
        let rest = text[start + maker.len()..].trim_start();
        let argument = rest.split(')').next().unwrap_or("").trim_end();
        let is_literal = (argument.is_empty() || argument.starts_with(['\'', '"'])) && !argument.contains(['+', '\\']);
        if !is_literal {
            is_in_doubt |= !is_named;
        } else if argument.trim_matches(['\'', '"']) == key {
            let mut before =
                text[..start].trim_end_matches([' ', '=', ':']).rsplit(|it: char| !it.is_alphanumeric() && it != '_');
            let variable = before.next().filter(|name| !name.is_empty());
            let is_used = line.contains(&format!("{}]", variable.unwrap_or(&format!("{maker}{argument})"))));
            if is_used && !is_named && line.matches('[').count() == 1 {
                return Some(as_symbol);
            }
            is_in_doubt = true;
        }
    }
    (!is_in_doubt).then(|| key.to_owned())
}
