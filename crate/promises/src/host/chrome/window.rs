//! The window, and the events by which it announces exceptions and rejections.

use super::messages::{self, ORIGIN};
use super::tasks;
use crate::host::clock;
use crate::host::rejections::{self, Rejection};
use crate::host::web::event::{self, EVENT, Event};
use crate::host::web::event_target::EVENT_TARGET;
use crate::host::web::interface::Member::Custom;
use crate::host::web::interface::{self, Interface};
use crate::host::web::{dispatch, exception, target};
use crate::{errors, intrinsics, names, origins, outcome, program, trace};
use cutaway_js::{self as js, Attributes, Class, Completion, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Default)]
struct Window {
    is_reporting: Cell<bool>,
    /// The promise whose `unhandledrejection` event is under way.
    announcing: RefCell<Value>,
}

static ERROR_EVENT: Interface = Interface {
    name: "ErrorEvent",
    parent: Some(&EVENT),
    construct: Some(|call, prototype| event::construct(call, prototype, &["error", "message"])),
    members: &[Custom(|prototype| {
        event::define_fields(prototype, &["error", "message", "filename", "lineno", "colno"]);
    })],
};

static REJECTION_EVENT: Interface = Interface {
    name: "PromiseRejectionEvent",
    parent: Some(&EVENT),
    construct: Some(|call, prototype| event::construct(call, prototype, &["promise", "reason"])),
    members: &[Custom(|prototype| event::define_fields(prototype, &["promise", "reason"]))],
};

pub fn install(global: &Value) {
    global.put("window", global);
    global.put("self", global);
    intrinsics::tag(global, "Window");
    for name in names::mentioned("global") {
        match name {
            "addEventListener" | "removeEventListener" | "dispatchEvent" => {
                global.lazy(name, move || EVENT_TARGET.prototype().get(name));
            }
            "name" | "status" => define_text(global, name),
            // Permanent, so that declaring it again is the error that it is in a page.
            "top" => global.define(name, global, Attributes::FROZEN),
            _ if is_handler(name) => target::define_handler(global, name),
            _ => {}
        }
    }
    interface::expose(global, &[&ERROR_EVENT, &REJECTION_EVENT]);
    interface::expose_functions(
        global,
        &[
            ("reportError", 1, |call| {
                report_exception(&call[0]);
                Ok(Value::UNDEFINED)
            }),
            ("postMessage", 1, messages::post_to_window),
        ],
    );
}

fn define_text(global: &Value, name: &str) {
    let text = Rc::new(RefCell::new(String::new()));
    let stored = text.clone();
    let getter = js::function("", 0, move |_| Ok(text.borrow().as_str().into()));
    let setter = js::function("", 1, move |call| call[0].to_text().map(|text| stored.replace(text).into()));
    global.define_accessor(name, getter, setter, Attributes::PLAIN);
}

pub fn is_handler(name: &str) -> bool {
    name.starts_with("on")
}

pub fn report_exception(error: &Value) {
    let (window, global) = (js::state::<Window>(), js::global());
    let mut is_uncaught = true;
    // What an `error` listener throws is not dispatched again.
    if target::is_heard(&global, "error") && !window.is_reporting.replace(true) {
        is_uncaught = dispatch::from_script(&global, &error_event(error)).unwrap_or(false);
        window.is_reporting.set(false);
    }
    if is_uncaught {
        outcome::uncaught(error, "Chrome reports it and goes on.");
    }
}

fn error_event(error: &Value) -> Value {
    outcome::remark("error-event", "The file, line and column of an `error` event are those of a made-up page.");
    let message = match error.class() {
        _ if !error.is_object() => format!("Uncaught {}", errors::brief(error)),
        Class::Error if !exception::is_one(error) => format!("Uncaught {}", errors::brief(error)),
        _ => errors::unworded("Uncaught (an object)"),
    };
    let span = program::source().span(origins::of(error).unwrap_or_else(trace::here));
    let fields = [
        ("message", message.into()),
        ("filename", format!("{ORIGIN}/").into()),
        ("lineno", span.line.into()),
        ("colno", span.column.into()),
        ("error", error.clone()),
    ];
    let event = Event { cancelable: true, ..Event::new("error", &fields) };
    event.fields.put("onerror", js::array(fields.map(|(_, value)| value)));
    event.into_object(&ERROR_EVENT)
}

pub fn notify_about_rejections() {
    let mut unhandled = rejections::take_unannounced();
    unhandled.retain(|rejection| !rejection.promise.is_handled());
    let Some(span) = unhandled.front().map(|first| first.promise.node().span()) else { return };
    let reason = "A task of its own announces the rejections that still have no handler.";
    let job = tasks::internal("unhandledrejection", span, reason, move || {
        let window = js::state::<Window>();
        for rejection in unhandled.iter().filter(|rejection| rejection.announce()) {
            window.announcing.replace(rejection.promise.value());
            dispatch_rejection("unhandledrejection", rejection, true)?;
            window.announcing.take();
        }
        Ok(())
    });
    tasks::post_at(clock::now(), job);
}

pub fn on_handler(promise: &Value) {
    let is_late = |it: &Rejection| !it.promise.value().is(&js::state::<Window>().announcing.borrow());
    if rejections::handled(promise)
        && let Some(rejection) = rejections::take_handled_late().filter(is_late)
    {
        let reason = "A task of its own announces that a rejection has found a handler after all.";
        let announce = move || dispatch_rejection("rejectionhandled", &rejection, false);
        tasks::post_at(clock::now(), tasks::internal("rejectionhandled", trace::here(), reason, announce));
    }
}

fn dispatch_rejection(kind: &str, rejection: &Rejection, cancelable: bool) -> Completion<()> {
    if !target::is_heard(&js::global(), kind) {
        return Ok(());
    }
    let fields = [("promise", rejection.promise.value()), ("reason", rejection.reason.clone())];
    dispatch::from_task(&js::global(), &Event { cancelable, ..Event::new(kind, &fields) }.into_object(&REJECTION_EVENT))
}
