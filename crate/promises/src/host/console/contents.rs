//! The entries that come before an object's properties: elements, a collection's items, a promise's state.

use super::text::counted;
use crate::engine::Promise;
use crate::outcome;
use crate::runtime::printing;
use cutaway_js::{self as js, Completion, IteratorKind, Value};
use std::cell::RefCell;
use std::rc::Rc;

pub enum Contents {
    None,
    Elements,
    /// The values of a Set, or the entries of a Map.
    Collection,
    Iterator(Vec<[Value; 2]>, IteratorKind),
    Promise(Promise),
    Text(Vec<String>),
}

/// The array index that a property key names.
pub fn index(key: &Value) -> Option<usize> {
    let text = key.as_string()?;
    text.parse::<u32>().ok().filter(|&index| index < u32::MAX && index.to_string() == text).map(|index| index as usize)
}

/// The keys and values of a Map or Set.
pub fn entries(collection: &Value) -> Completion<Vec<[Value; 2]>> {
    let entries = Rc::new(RefCell::new(Vec::new()));
    let sink = entries.clone();
    let add = js::function("", 2, move |call| {
        sink.borrow_mut().push([call[1].clone(), call[0].clone()]);
        Ok(Value::UNDEFINED)
    });
    collection.invoke("forEach", &[add])?;
    Ok(entries.take())
}

/// The prefix and the contents of an iterator over a `Map` or `Set`.
pub fn iterator(iterator: &Value, of: &str) -> Completion<(String, Contents)> {
    let Some((collection, mut kind)) = iterator.unstarted_iteration() else {
        return outcome::unsupported("Printing an iterator that has started");
    };
    let prefix = match kind {
        _ if !printing::DESCRIBES_KINDS.applies() => format!("{of}Iterator "),
        IteratorKind::Entries if printing::SHOWS_ENTRIES.applies() => format!("[{of} Entries] "),
        _ => {
            kind = if of == "Set" { IteratorKind::Keys } else { kind };
            format!("[{of} Iterator] ")
        }
    };
    Ok((prefix, Contents::Iterator(entries(&collection)?, kind)))
}

pub fn bytes(buffer: &Value) -> Completion<Contents> {
    let view = js::global().known("Uint8Array").construct(std::slice::from_ref(buffer))?;
    let length = view.length()? as usize;
    let byte = |index| format!("{:02x}", view.known(index as u32).as_number().unwrap_or(0.0) as u8);
    let mut bytes: Vec<_> = (0..length.min(100)).map(byte).collect();
    bytes.extend((length > 100).then(|| format!("... {}", counted(length - 100, "more byte"))));
    let contents = printing::SHOWS_ENTRIES.applies().then(|| format!("[Uint8Contents]: <{}>", bytes.join(" ")));
    let key = if printing::BRACKETS_BYTE_LENGTH.applies() { "[byteLength]" } else { "byteLength" };
    Ok(Contents::Text(contents.into_iter().chain([format!("{key}: {length}")]).collect()))
}
