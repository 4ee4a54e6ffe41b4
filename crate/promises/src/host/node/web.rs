//! How Node carries the web's APIs.

use super::{errors, io, ports, ticks, timers};
use crate::host::web::platform::Platform;
use crate::schema::Queue;

pub const PLATFORM: Platform = Platform {
    set_timer: |api, callback, delay| timers::set(api, &callback, delay, &[], false)?.invoke("unref", &[]).map(drop),
    queue: Queue::Io,
    post_at: io::post_at,
    event_path: |_| None,
    checkpoint: || {},
    add_code: errors::add_code,
    report_listener_error: |error| {
        let reason = "An event listener failed, and Node throws its error again where nothing can catch it.";
        ticks::defer("rethrow", reason, || Err(error));
    },
    extend_ports: ports::extend,
    open_port: ports::open,
    close_port: ports::close,
    // The loop looks at every port.
    wake_port: |_| {},
};
