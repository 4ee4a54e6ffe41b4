//! `MessageChannel` and its ports. Each host decides when a port's inbox is looked at.

use super::event_target::EVENT_TARGET;
use super::interface::Member::{Accessor, Custom, Method};
use super::interface::{self, Interface, this};
use super::target::{self, this_part};
use super::{dispatch, event, is_node, option, platform};
use crate::engine::microtasks::Job;
use crate::hooks::{self, Resource};
use crate::outcome;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Default)]
pub struct Port {
    pub peer: OnceCell<Value>,
    pub inbox: RefCell<VecDeque<Job>>,
    pub is_started: Cell<bool>,
    pub is_closed: Cell<bool>,
    /// Chrome: how many tasks are posted to take a message each, or are taking one.
    pub takers: Cell<usize>,
    /// Node: the other end has closed, and this one will when its inbox is empty.
    pub is_orphaned: Cell<bool>,
    /// Node: what `ref` or `unref` has asked for.
    pub is_referenced: Cell<Option<bool>>,
    resource: Cell<Resource>,
    context: Value,
}

struct Channel([Value; 2]);

pub static CHANNEL: Interface = Interface {
    name: "MessageChannel",
    parent: None,
    construct: Some(create_channel),
    members: &[
        interface::Member::Getter("port1", |call| Ok(this::<Channel>(call)?.0[0].clone())),
        interface::Member::Getter("port2", |call| Ok(this::<Channel>(call)?.0[1].clone())),
    ],
};

pub static PORT: Interface = Interface {
    name: "MessagePort",
    parent: Some(&EVENT_TARGET),
    construct: None,
    members: &[
        Method("postMessage", 1, post_message),
        Method("start", 0, start),
        Method("close", 0, |call| {
            this_part::<Port>(call)?;
            (platform::get().close_port)(call.this, &call[0]);
            Ok(Value::UNDEFINED)
        }),
        Accessor(
            "onmessage",
            |call| target::handler(call, "message"),
            |call| target::set_handler(call, "message").and_then(|done| if is_node() { Ok(done) } else { start(call) }),
        ),
        Custom(|prototype| {
            target::define_handler(prototype, "onmessageerror");
            interface::inspect_with(prototype, |_| outcome::unsupported("Printing a `MessagePort`"));
            (platform::get().extend_ports)(prototype);
        }),
    ],
};

fn create_channel(_: &Call, prototype: &Value) -> Completion {
    let ports = [(); 2].map(|()| Rc::new(Port { context: hooks::context(), ..Port::default() }));
    let objects = ports.clone().map(|port| target::create(&PORT.prototype(), port));
    for (index, port) in ports.iter().enumerate() {
        port.peer.get_or_init(|| objects[1 - index].clone());
        if is_node() {
            port.resource.set(Resource::init("MESSAGEPORT", &objects[index], None));
        }
        (platform::get().open_port)(&objects[index]);
    }
    Ok(js::instance(prototype, Rc::new(Channel(objects))))
}

fn start(call: &Call) -> Completion {
    this_part::<Port>(call)?.is_started.set(true);
    (platform::get().wake_port)(call.this);
    Ok(Value::UNDEFINED)
}

/// The copy of `data` that the receiver gets. `transfer` is a list, or options that may hold one.
pub fn copy_message(api: &str, data: &Value, transfer: &Value) -> Completion {
    let list = option(transfer, "transfer")?.present().unwrap_or_else(|| transfer.clone());
    if list.is_object() && list.length()? > 0 {
        return outcome::unsupported("Transferring an object");
    }
    let copy = crate::host::clone::clone(data, api)?;
    trace::note(|| ("postMessage".to_owned(), "`postMessage` copies the message, for a later task.".to_owned()));
    Ok(copy)
}

/// The job that hands a `message` event to `receiver`.
pub fn delivery(receiver: Value, event: Value) -> Job {
    let ticket = trace::enqueue(platform::get().queue, false, || {
        JobInfo::new("message", trace::here(), "The message from `postMessage` arrives, so its listeners run.")
    });
    Job::new(ticket, move || dispatch::from_task(&receiver, &event))
}

fn post_message(call: &Call) -> Completion {
    let port = this_part::<Port>(call)?;
    let data = copy_message("Failed to execute 'postMessage' on 'MessagePort': ", &call[0], &call[1])?;
    let receiver = port.peer.get().cloned().unwrap_or_default();
    if let Some(peer) = target::part::<Port>(&receiver).filter(|peer| !peer.is_closed.get() && !port.is_closed.get()) {
        let mut job = delivery(receiver.clone(), event::message(data, Value::NULL, ""));
        (job.resource, job.context) = (peer.resource.get(), peer.context.clone());
        peer.inbox.borrow_mut().push_back(job);
        (platform::get().wake_port)(&receiver);
    }
    Ok(Value::UNDEFINED)
}

impl Port {
    pub fn take_message(&self) -> Option<Job> {
        self.inbox.borrow_mut().pop_front()
    }

    pub fn discard_inbox(&self) {
        self.inbox.take().into_iter().for_each(|job| job.ticket.cancel());
    }
}
