//! Operations that give a promise, and the `FileHandle` that `open` gives for more of them.

use super::descriptors::{OpenFile, is_open, with_file};
use super::operations::{Operation, operation};
use super::perform::{Style, submit};
use super::request::Request;
use crate::engine::Promise;
use crate::host::web::interface::Member::{Custom, Getter, Method};
use crate::host::web::interface::{Interface, this};
use crate::runtime::apis;
use crate::trace::{self, JobInfo, Role};
use crate::{intrinsics, outcome};
use cutaway_js::{self as js, Call, Completion, Value};
use std::rc::Rc;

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
            Ok(with_promise(operation("readFile"), &[path.into(), call[0].clone()]))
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
    Ok(with_promise(operation(name), &[&[descriptor_of(call)?], call.args].concat()))
}

pub fn with_promise(operation: &'static Operation, args: &[Value]) -> Value {
    let promise = Promise::new(Role::visible(operation.name, "Takes the result of this file operation."));
    let value = promise.value();
    let info = JobInfo { label: operation.name.to_owned(), span: trace::here_if_recording(), ..JobInfo::default() };
    let buffer = args.get(1).cloned().unwrap_or_default();
    match Request::read(operation.second, args) {
        Ok(request) => submit(operation, request, Style::Promise, info, move |result| {
            promise.complete(result.map(|value| match operation.name {
                "open" => HANDLE.instance(Rc::new(Handle(value))),
                "read" => js::record(&[("bytesRead", value), ("buffer", buffer)]),
                _ => value,
            }));
            Ok(())
        }),
        Err(error) => promise.reject(error),
    }
    value
}
