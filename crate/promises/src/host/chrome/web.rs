//! How Chrome carries the web's APIs.

use super::{dom, messages, tasks, timers, window};
use crate::engine::{self, microtasks};
use crate::host::web::platform::Platform;
use crate::schema::Queue;

pub const PLATFORM: Platform = Platform {
    set_timer: |api, callback, delay| {
        timers::set_internal(api, callback, delay.as_number().unwrap_or_default().trunc());
        Ok(())
    },
    queue: Queue::Tasks,
    post_at: |due, job| {
        tasks::post_at(due, job);
    },
    event_path: dom::event_path,
    checkpoint,
    add_code: |_, _| {},
    report_listener_error: engine::report_exception,
    extend_ports: |_| {},
    open_port: |_| {},
    close_port: |port, _| messages::close(port),
    wake_port: messages::wake,
};

/// The HTML standard's microtask checkpoint.
pub fn checkpoint() {
    microtasks::drain();
    window::notify_about_rejections();
}
