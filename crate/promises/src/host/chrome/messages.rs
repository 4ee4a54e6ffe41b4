//! When messages arrive. One to the window is a task at once. A port gets one task when its inbox fills, and that task
//! posts one more for each message that it leaves, so a second message comes after timers that were set later.

use super::tasks;
use crate::engine::microtasks::Job;
use crate::host::clock;
use crate::host::web::ports::{self, Port};
use crate::host::web::{event, option, target};
use crate::outcome;
use cutaway_js::{self as js, Call, Completion, Value};
use std::rc::Rc;

pub const ORIGIN: &str = "http://localhost";

pub fn post_to_window(call: &Call) -> Completion {
    let (origin, transfer) =
        if call[1].is_object() { (option(&call[1], "targetOrigin")?, &call[1]) } else { (call[1].clone(), &call[2]) };
    if !origin.is_undefined() && !["*", "/"].contains(&origin.to_text()?.as_str()) {
        return outcome::unsupported("A message to a particular origin");
    }
    let data = ports::copy_message("Failed to execute 'postMessage' on 'Window': ", &call[0], transfer)?;
    tasks::post_at(clock::now(), ports::delivery(js::global(), event::message(data, js::global(), ORIGIN)));
    Ok(Value::UNDEFINED)
}

pub fn close(object: &Value) {
    if let Some(port) = target::part::<Port>(object) {
        port.is_closed.set(true);
        port.discard_inbox();
    }
}

pub fn wake(object: &Value) {
    let Some(port) = target::part::<Port>(object) else { return };
    if port.is_started.get() && port.takers.get() == 0 && !port.inbox.borrow().is_empty() {
        post_taker(port);
    }
}

fn post_taker(port: Rc<Port>) {
    port.takers.update(|takers| takers + 1);
    tasks::post_errand(move || {
        port.take_message().map(Job::run);
        port.takers.update(|takers| takers - 1);
        while port.takers.get() < port.inbox.borrow().len() {
            post_taker(port.clone());
        }
    });
}
