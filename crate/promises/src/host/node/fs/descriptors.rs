//! Files opened for reading: by descriptor, and through the `FileHandle` of `fs/promises`.

use super::disk;
use super::operations::{Failure, Request, operation};
use crate::host::web::interface::Member::{Custom, Getter, Method};
use crate::host::web::interface::{Interface, this};
use crate::runtime::apis;
use crate::{intrinsics, outcome};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::RefCell;
use std::rc::Rc;

const FIRST_DESCRIPTOR: usize = 17;

struct OpenFile {
    path: String,
    position: usize,
}

/// A closed file leaves a gap.
#[derive(Default)]
struct Table(RefCell<Vec<Option<OpenFile>>>);

struct Handle(Value);

static HANDLE: Interface = Interface {
    name: "FileHandle",
    parent: None,
    construct: None,
    members: &[
        Getter("fd", |call| descriptor_of(call).map(|fd| if is_open(&fd) { fd } else { (-1).into() })),
        Method("read", 0, |call| on_handle("read", call)),
        Method("stat", 0, |call| on_handle("fstat", call)),
        Method("close", 0, |call| on_handle("close", call)),
        Method("readFile", 0, |call| {
            let OpenFile { path, position } =
                with_file(&descriptor_of(call)?, |file| OpenFile { path: file.path.clone(), ..*file })?;
            if position > 0 {
                return outcome::unsupported("`readFile` on a handle that has been read from");
            }
            with_file(&descriptor_of(call)?, |file| file.position = usize::MAX)?;
            Ok(super::with_promise(operation("readFile"), &[path.into(), call[0].clone()]))
        }),
        Custom(|prototype| {
            if apis::HANDLES_ARE_DISPOSABLE.applies() {
                prototype.hide(&intrinsics::get().symbols.async_dispose, prototype.known("close"));
            }
        }),
    ],
};

fn descriptor_of(call: &Call) -> Completion {
    Ok(this::<Handle>(call)?.0.clone())
}

fn on_handle(name: &str, call: &Call) -> Completion {
    Ok(super::with_promise(operation(name), &[&[descriptor_of(call)?], call.args].concat()))
}

pub fn handle(descriptor: Value) -> Value {
    HANDLE.instance(Rc::new(Handle(descriptor)))
}

fn index(descriptor: &Value) -> Option<usize> {
    (descriptor.as_number()? as usize).checked_sub(FIRST_DESCRIPTOR)
}

fn is_open(descriptor: &Value) -> bool {
    index(descriptor).is_some_and(|index| matches!(js::state::<Table>().0.borrow().get(index), Some(Some(_))))
}

fn with_file<T>(descriptor: &Value, change: impl FnOnce(&mut OpenFile) -> T) -> Completion<T> {
    let table = js::state::<Table>();
    let result = index(descriptor).and_then(|index| table.0.borrow_mut().get_mut(index)?.as_mut().map(change));
    result.map_or_else(|| outcome::unsupported("Using a file descriptor that is not open"), Ok)
}

pub fn path_of(descriptor: &Value) -> Completion<String> {
    with_file(descriptor, |file| file.path.clone())
}

pub fn open(request: &Request) -> Result<Value, Failure> {
    if request.rest.first().is_some_and(|flags| !flags.is_nullish() && flags.as_string().as_deref() != Some("r")) {
        return Ok(outcome::unsupported("Opening a file other than to read it")?);
    }
    disk::find(&request.path)?;
    outcome::remark("file-descriptor", "A real file descriptor's number depends on what else Node has open.");
    let table = js::state::<Table>();
    table.0.borrow_mut().push(Some(OpenFile { path: request.path.clone(), position: 0 }));
    Ok((FIRST_DESCRIPTOR + table.0.borrow().len() - 1).into())
}

pub fn close(request: &Request) -> Result<Value, Failure> {
    if let Some(index) = index(&request.descriptor) {
        js::state::<Table>().0.borrow_mut()[index] = None;
    }
    Ok(Value::UNDEFINED)
}

/// Gives the number of bytes read.
pub fn read(request: &Request) -> Result<Value, Failure> {
    let number = |index: usize| {
        request.rest.get(index).and_then(Value::as_number).filter(|number| *number >= 0.0).map(|number| number as usize)
    };
    let (Some(buffer), Some(offset), Some(length)) = (request.rest.first(), number(1), number(2)) else {
        return Ok(outcome::unsupported("`read` without a buffer, an offset and a length")?);
    };
    if offset.saturating_add(length) as u64 > buffer.length()? {
        return Ok(outcome::unsupported("Reading past the end of a buffer")?);
    }
    let (bytes, current) = (disk::read(&request.path)?, with_file(&request.descriptor, |file| file.position)?);
    let rest = bytes.get(number(3).unwrap_or(current)..).unwrap_or_default();
    let taken = &rest[..rest.len().min(length)];
    js::charge(taken.len() as u64)?;
    (offset as u32..).zip(taken).try_for_each(|(index, &byte)| buffer.set(index, u32::from(byte)))?;
    if number(3).is_none() {
        with_file(&request.descriptor, |file| file.position += taken.len())?;
    }
    Ok(taken.len().into())
}
