//! The web platform's APIs that Node has taken over from browsers.

mod abort;
mod arguments;
pub mod dispatch;
pub mod event;
pub mod event_target;
pub mod exception;
mod fetch;
pub mod interface;
pub mod platform;
pub mod ports;
pub mod signal;
pub mod target;

pub use arguments::{misuse, option, wrong_type};

use cutaway_js::Value;
use platform::is_node;

pub fn install(global: &Value, platform: platform::Platform) {
    platform::install(platform);
    interface::expose(
        global,
        &[
            &event::EVENT,
            &event::CUSTOM_EVENT,
            &event::MESSAGE_EVENT,
            &event_target::EVENT_TARGET,
            &exception::DOM_EXCEPTION,
            &abort::CONTROLLER,
            &abort::SIGNAL,
            &ports::CHANNEL,
            &ports::PORT,
            &fetch::RESPONSE,
        ],
    );
    interface::expose_functions(global, &[("fetch", 1, fetch::fetch)]);
}
