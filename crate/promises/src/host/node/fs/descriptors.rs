//! The files that are open for reading, by descriptor.

use crate::outcome;
use cutaway_js::{self as js, Completion, Value};
use std::cell::RefCell;

const FIRST_DESCRIPTOR: usize = 17;

pub struct OpenFile {
    pub path: String,
    pub position: usize,
}

/// A closed file leaves a gap.
#[derive(Default)]
struct Table(RefCell<Vec<Option<OpenFile>>>);

fn index(descriptor: &Value) -> Option<usize> {
    (descriptor.as_number()? as usize).checked_sub(FIRST_DESCRIPTOR)
}

pub fn is_open(descriptor: &Value) -> bool {
    index(descriptor).is_some_and(|index| matches!(js::state::<Table>().0.borrow().get(index), Some(Some(_))))
}

pub fn with_file<T>(descriptor: &Value, change: impl FnOnce(&mut OpenFile) -> T) -> Completion<T> {
    let table = js::state::<Table>();
    let result = index(descriptor).and_then(|index| table.0.borrow_mut().get_mut(index)?.as_mut().map(change));
    result.map_or_else(|| outcome::unsupported("Using a file descriptor that is not open"), Ok)
}

pub fn path_of(descriptor: &Value) -> Completion<String> {
    with_file(descriptor, |file| file.path.clone())
}

pub fn open(path: &str) -> Value {
    outcome::remark("file-descriptor", "A real file descriptor's number depends on what else Node has open.");
    let table = js::state::<Table>();
    table.0.borrow_mut().push(Some(OpenFile { path: path.to_owned(), position: 0 }));
    (FIRST_DESCRIPTOR + table.0.borrow().len() - 1).into()
}

pub fn close(descriptor: &Value) {
    if let Some(index) = index(descriptor) {
        js::state::<Table>().0.borrow_mut()[index] = None;
    }
}
