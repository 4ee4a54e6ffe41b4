//! The entries that come before an object's properties: elements, a collection's items, a promise's state.

use super::inspect::Inspector;
use super::layout::Frame;
use super::options::Compact;
use super::shape::Contents;
use super::text::counted;
use crate::outcome;
use crate::runtime::printing;
use cutaway_js::{self as js, Class, Completion, IteratorKind, Value};
use std::cell::RefCell;
use std::rc::Rc;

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

fn more(count: usize) -> Option<String> {
    (count > 0).then(|| format!("... {}", counted(count, "more item")))
}

impl Inspector {
    pub(super) fn contents(&mut self, object: &Value, contents: Contents) -> Completion<Vec<String>> {
        match contents {
            Contents::None => Ok(Vec::new()),
            Contents::Text(entries) => Ok(entries),
            Contents::Elements => self.elements(object),
            Contents::Promise(promise) => Ok(vec![match promise.result() {
                None => "<pending>".to_owned(),
                Some(Ok(value)) => self.item(&value)?,
                Some(Err(reason)) => format!("<rejected> {}", self.item(&reason)?),
            }]),
            Contents::Collection => {
                let entries = entries(object)?;
                let is_cut = entries.len() > self.options.max_items
                    && printing::CUTS_LONG_VALUES.applies()
                    && (!printing::FORGETS_COLLECTION_LIMIT.applies() || printing::RESTORES_COLLECTION_LIMIT.applies());
                self.items(&entries, is_cut, &|inspector, [key, value]| match object.class() {
                    Class::Map => Ok(format!("{} => {}", inspector.item(key)?, inspector.item(value)?)),
                    _ => inspector.item(key),
                })
            }
            Contents::Iterator(entries, kind) => self.items(&entries, true, &|inspector, entry| match kind {
                IteratorKind::Keys => inspector.item(&entry[0]),
                IteratorKind::Values => inspector.item(&entry[1]),
                IteratorKind::Entries => inspector.pair(entry),
            }),
        }
    }

    fn item(&mut self, value: &Value) -> Completion<String> {
        self.inner(value, if printing::INDENTS_CONTENTS.applies() { 2 } else { 0 }, false)
    }

    fn items(
        &mut self,
        entries: &[[Value; 2]],
        is_cut: bool,
        print: &dyn Fn(&mut Self, &[Value; 2]) -> Completion<String>,
    ) -> Completion<Vec<String>> {
        let shown = if is_cut { entries.len().min(self.options.max_items) } else { entries.len() };
        let items = entries[..shown].iter().map(|entry| print(self, entry));
        items.chain(more(entries.len() - shown).map(Ok)).collect()
    }

    fn pair(&mut self, entry: &[Value; 2]) -> Completion<String> {
        if !printing::DESCRIBES_KINDS.applies() {
            return self.item(&js::array(entry.clone()));
        }
        let parts = [self.item(&entry[0])?, self.item(&entry[1])?];
        if !printing::SHOWS_ENTRIES.applies() {
            return Ok(format!("[ {} ]", parts.join(", ")));
        }
        self.indentation += 2;
        let frame = Frame { open: "[".to_owned(), ..Frame::default() };
        let text = self.enclose(&frame, &parts, self.options.compact != Compact::Levels(0));
        self.indentation -= 2;
        Ok(text)
    }

    /// A run of holes is one entry.
    fn elements(&mut self, array: &Value) -> Completion<Vec<String>> {
        let (length, mut next, mut entries) = (array.length()? as usize, 0, Vec::new());
        while next < length && entries.len() < self.options.max_items {
            if self.options.as_copy || array.own_property(next as u32)?.is_some() {
                entries.push(self.slot(array, &next.into(), true)?.0);
                next += 1;
            } else {
                let end =
                    array.enumerable_keys()?.iter().filter_map(index).find(|&index| index > next).unwrap_or(length);
                entries.push(format!("<{}>", counted(end - next, "empty item")));
                next = end;
            }
        }
        entries.extend(more(length - next));
        Ok(entries)
    }
}
