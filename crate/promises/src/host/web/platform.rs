//! What the web's APIs need from the host that has them.

use crate::engine::microtasks::Job;
use crate::runtime::{self, Host};
use crate::schema::Queue;
use cutaway_js::{self as js, Completion, Value};
use std::cell::OnceCell;

#[derive(Clone, Copy)]
pub struct Platform {
    /// Calls back after a delay, without keeping the host alive for it.
    pub set_timer: fn(api: &'static str, callback: Value, delay: &Value) -> Completion<()>,
    /// Where answers and messages wait.
    pub queue: Queue,
    /// Queues the answer to a request.
    pub post_at: fn(due: f64, job: Job),
    /// The objects that an event passes through, from its target up. `None` unless the target is in a tree.
    pub event_path: fn(&Value) -> Option<Vec<Value>>,
    /// After a listener that a task has called.
    pub checkpoint: fn(),
    /// Gives an error its `code`, if the host's errors have one.
    pub add_code: fn(&Value, &'static str),
    pub report_listener_error: fn(Value),
    /// Adds what the host's message ports have beyond the standard.
    pub extend_ports: fn(prototype: &Value),
    pub open_port: fn(&Value),
    pub close_port: fn(&Value, callback: &Value),
    /// The port has been started, or has a new message.
    pub wake_port: fn(&Value),
}

pub fn install(platform: Platform) {
    js::state::<OnceCell<Platform>>().get_or_init(|| platform);
}

pub fn get() -> Platform {
    *js::state::<OnceCell<Platform>>().get().expect("the host is installed before any code runs")
}

pub fn is_node() -> bool {
    runtime::host() == Host::Node
}
