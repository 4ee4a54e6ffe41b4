//! Message ports on libuv's loop. The poll phase empties each inbox in the order that the ports were made, so a reply
//! to an earlier port waits for the next turn. A port finishes closing after the immediates.

use super::drain;
use crate::engine::microtasks::Job;
use crate::host::web::event::{EVENT, Event};
use crate::host::web::ports::{CHANNEL, PORT, Port};
use crate::host::web::target::{self, Listener, Style, this_part};
use crate::host::web::{dispatch, event_target, wrong_type};
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use crate::{names, outcome};
use cutaway_js::{self as js, Completion, Value};
use std::cell::RefCell;
use std::rc::Rc;

/// A port that keeps getting messages lets the loop go on after this many.
const MESSAGES_PER_TURN: usize = 1000;

#[derive(Default)]
struct Ports {
    open: RefCell<Vec<Value>>,
    closing: RefCell<Vec<Value>>,
}

/// The part of `worker_threads` that needs no thread.
pub fn create_module() -> Completion {
    let module = js::record(&[
        ("isMainThread", true.into()),
        ("MessageChannel", CHANNEL.constructor()),
        ("MessagePort", PORT.constructor()),
        ("parentPort", Value::NULL),
    ]);
    names::conform(&module, "host/worker_threads");
    Ok(module)
}

pub fn extend(prototype: &Value) {
    for (name, is_once) in [("on", false), ("addListener", false), ("once", true)] {
        prototype.method(name, 2, move |call| {
            if !call[1].is_function() {
                return wrong_type("a function");
            }
            target::this(call)?
                .add(Listener { is_once, ..Listener::new(&call[0].to_text()?, &call[1], Style::Emitter) });
            Ok(call.this.clone())
        });
    }
    for name in ["off", "removeListener"] {
        prototype.method(name, 2, |call| event_target::remove_listener(call).map(|_| call.this.clone()));
    }
    for (name, is_referenced) in [("ref", true), ("unref", false)] {
        prototype.method(name, 0, move |call| {
            // The first listener references a port again, so an earlier `unref` comes to nothing.
            let lasts = is_referenced || target::is_heard(call.this, "message");
            this_part::<Port>(call)?.is_referenced.set(lasts.then_some(is_referenced));
            Ok(Value::UNDEFINED)
        });
    }
}

pub fn open(port: &Value) {
    js::state::<Ports>().open.borrow_mut().push(port.clone());
}

pub fn close(object: &Value, callback: &Value) {
    if let Some(target) = target::of(object).filter(|_| callback.is_function()) {
        target.add(Listener::new("close", callback, Style::Emitter));
    }
    if target::part::<Port>(object).is_some_and(|port| !port.is_closed.replace(true)) {
        js::state::<Ports>().closing.borrow_mut().push(object.clone());
    }
}

fn open_ports() -> Vec<(Value, Rc<Port>)> {
    let objects = js::state::<Ports>().open.borrow().clone();
    drop(js::charge(4 * objects.len() as u64));
    let ports = objects.into_iter().filter_map(|object| target::part::<Port>(&object).map(|port| (object, port)));
    ports.filter(|(_, port)| !port.is_closed.get()).collect()
}

fn is_receiving(object: &Value, port: &Port) -> bool {
    port.is_started.get() || target::is_heard(object, "message")
}

fn is_ready((object, port): &(Value, Rc<Port>)) -> bool {
    if port.inbox.borrow().is_empty() { port.is_orphaned.get() } else { is_receiving(object, port) }
}

fn is_referenced((object, port): &(Value, Rc<Port>)) -> bool {
    port.is_referenced.get().unwrap_or_else(|| target::is_heard(object, "message"))
}

/// Whether the next turn of the loop has something to do for a port, and so does not sleep.
pub fn have_work() -> bool {
    !js::state::<Ports>().closing.borrow().is_empty() || open_ports().iter().any(is_ready)
}

pub fn keep_alive() -> bool {
    !js::state::<Ports>().closing.borrow().is_empty() || (have_work() && open_ports().iter().any(is_referenced))
}

/// Once the loop is idle: ends the run without any exit event if a port would keep Node waiting.
pub fn wait_for_ever() {
    if !js::halted() && open_ports().iter().any(is_referenced) {
        outcome::remark("never-exits", "A port is still listening, so Node never exits. Close it, or `unref` it.");
        drop(js::halt::<()>());
    }
}

pub fn deliver() {
    for (object, port) in open_ports().into_iter().filter(|(_, port)| !port.is_closed.get()) {
        let limit = port.inbox.borrow().len().max(MESSAGES_PER_TURN);
        let next = || (!js::halted() && is_receiving(&object, &port)).then(|| port.take_message()).flatten();
        for job in std::iter::from_fn(next).take(limit) {
            job.run();
            drain::run();
        }
        if port.is_orphaned.get() && port.inbox.borrow().is_empty() {
            close(&object, &Value::UNDEFINED);
        }
    }
}

pub fn finish_closing() {
    let ports = js::state::<Ports>();
    for object in ports.closing.take().into_iter().rev() {
        let Some(port) = target::part::<Port>(&object) else { continue };
        ports.open.borrow_mut().retain(|other| js::charge(1).is_ok() && !other.is(&object));
        port.discard_inbox();
        port.peer.get().and_then(target::part::<Port>).inspect(|peer| peer.is_orphaned.set(true));
        if target::is_heard(&object, "close") {
            let reason = "The port has closed, so its `close` listeners run.";
            let info = JobInfo::new("close", trace::job_span(), reason);
            let event = Event::new("close", &[]).into_object(&EVENT);
            let ticket = trace::enqueue(Queue::Io, false, || info);
            Job::run(Job::new(ticket, move || dispatch::from_task(&object, &event)));
            drain::run();
        }
    }
}
