//! Carries an operation out, at once or when its last trip to the thread pool ends, and words its failure.

use super::disk::{self, Fault};
use super::operations::{Failure, Operation};
use super::request::Request;
use crate::engine::microtasks::Job;
use crate::host::node::io;
use crate::host::races;
use crate::outcome;
use crate::runtime::apis;
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Completion, ErrorKind, Value};
use std::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Sync,
    Callback,
    Promise,
}

#[derive(Default)]
struct PendingChanges(Cell<u32>);

pub fn at_once(operation: &Operation, args: &[Value]) -> Completion {
    if js::state::<PendingChanges>().0.get() > 0 {
        races::warn(trace::here(), "another thread may or may not have changed the disk by now");
    }
    perform(operation, &Request::read(operation.second, args)?, Style::Sync)
}

pub fn submit(
    operation: &'static Operation,
    request: Request,
    style: Style,
    info: JobInfo,
    finish: impl FnOnce(Completion) -> Completion<()> + 'static,
) {
    let (name, trips) = (operation.name, trips(operation, &request));
    let reason = format!("The thread pool has finished `{name}`, and the poll phase hands over the result.");
    let ticket = trace::enqueue(Queue::Io, false, || JobInfo { reason, ..info });
    let changes = u32::from(operation.changes_disk);
    js::state::<PendingChanges>().0.update(|pending| pending + changes);
    let job = Job::new(ticket, move || {
        js::state::<PendingChanges>().0.update(|pending| pending - changes);
        finish(perform(operation, &request, style))
    });
    let kind = match style {
        Style::Promise => "FSREQPROMISE",
        _ if apis::FILE_REQUESTS_RENAMED.applies() => "FSREQCALLBACK",
        _ => "FSREQWRAP",
    };
    io::submit(trips, job.announced(kind));
    let trips = cutaway_report::prose::count(trips, "trip");
    trace::note(|| (name.to_owned(), format!("`{name}` goes to the thread pool, and takes {trips} there.")));
}

fn trips(operation: &Operation, request: &Request) -> u32 {
    let steps = match operation.name {
        "readFile" if disk::find(&request.path).is_ok() => &["open", "stat", "read", "close"][..],
        "writeFile" | "appendFile" => &["open", "write", "close"],
        _ => return 1,
    };
    if apis::WHOLE_FILES_TAKE_ONE_TRIP.applies() { 1 } else { steps.len() as u32 }
}

pub fn remark(fault: &Fault) {
    if *fault == Fault::Missing {
        outcome::remark("virtual-disk", "The disk is virtual. It holds only the snippet, and what the snippet writes.");
    }
}

fn perform(operation: &Operation, request: &Request, style: Style) -> Completion {
    let (syscall, fault) = match (operation.perform)(request) {
        Ok(value) => return Ok(value),
        Err(Failure::Thrown(error)) => return Err(error),
        Err(Failure::Disk(fault)) => (operation.syscall, fault),
        Err(Failure::During(syscall, fault)) => (syscall, fault),
    };
    remark(&fault);
    let (number, code, description) = fault.details();
    let is_whole_file = ["readFile", "writeFile", "appendFile"].contains(&operation.name);
    let is_one_trip = style != Style::Sync && is_whole_file && apis::WHOLE_FILES_TAKE_ONE_TRIP.applies();
    let paths = if syscall == "read" && !is_one_trip { &[] } else { request.written.as_slice() };
    let quoted: Vec<_> = paths.iter().map(|path| format!(" '{path}'")).collect();
    let message = format!("{code}: {description}, {syscall}{}", quoted.join(" ->"));
    let error = ErrorKind::Plain.new_error(&message);
    // An error that is made while no JavaScript runs has no frames, and so prints in brackets.
    if is_one_trip
        || style == Style::Callback
        || (style == Style::Promise && !apis::FILE_REJECTIONS_HAVE_FRAMES.applies())
    {
        error.hide("stack", format!("Error: {message}"));
    }
    error.put("errno", number);
    if style == Style::Sync
        && apis::SYNC_FILE_ERRORS_MADE_IN_LIBRARY.applies()
        && !apis::SYNC_FILE_ERRORS_MADE_NATIVELY.applies()
    {
        error.put("syscall", syscall);
    }
    error.put("code", code);
    error.put("syscall", syscall);
    ["path", "dest"].iter().zip(paths).for_each(|(&key, path)| error.put(key, path.as_str()));
    Err(error)
}
