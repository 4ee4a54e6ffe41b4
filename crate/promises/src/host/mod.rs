//! What surrounds the language: Node's and Chrome's event loops, and the APIs that feed them.

pub mod chrome;
pub mod clock;
pub mod clone;
pub mod console;
mod language;
mod metering;
pub mod modules;
pub mod names;
pub mod node;
mod races;
pub mod rejections;
pub mod web;

use crate::engine::hooks::Resource;
use crate::engine::microtasks::{self, Job};
use crate::runtime::{self, Host};
use crate::schema::{Queue, QueueInfo};
use crate::syntax::Form;
use crate::trace;
use cutaway_js::{self as js, Attributes, Completion, Value};

pub fn current() -> Host {
    runtime::setup().runtime.host
}

pub fn install() {
    let global = js::global();
    language::install(&global);
    metering::install(&global);
    clock::install(&global);
    lazy(&global, "console", console::create);
    global.method("structuredClone", 1, clone::structured_clone);
    global.put("queueMicrotask", js::function("queueMicrotask", 1, |call| queue_microtask(&call[0]).map(Value::from)));
    web::install(&global);
    match current() {
        Host::Node => node::install(&global),
        Host::Chrome => chrome::install(&global),
    }
    names::conform_globals();
}

/// Runs the snippet, and then the event loop until it has nothing left to do.
pub fn run(form: Form, snippet: js::Script) {
    match current() {
        Host::Node => node::run(form, snippet),
        Host::Chrome => chrome::run(form, snippet),
    }
}

/// The host's main queues, and any other that is `used`.
pub fn queues(used: impl Fn(Queue) -> bool) -> Vec<QueueInfo> {
    let is_node = current() == Host::Node;
    let all = [
        (Queue::Microtasks, "Microtasks", true),
        (Queue::NextTick, "nextTick", is_node),
        (Queue::Timers, "Timers", true),
        (Queue::Io, "I/O", false),
        (Queue::Immediates, "Immediates", false),
        (Queue::Tasks, "Tasks", false),
    ];
    all.into_iter()
        .filter(|&(queue, _, always)| always || used(queue))
        .map(|(queue, name, _)| QueueInfo { queue, name })
        .collect()
}

/// Tells whether the job ended without throwing.
pub fn run_job(job: Job) -> bool {
    // A listener for the exception still sees the job's stores.
    let context = job.context.clone();
    job.run().map_err(|error| Resource::default().enter(context, || report_exception(error))).is_ok()
}

/// Hands an exception that nothing caught to the host.
pub fn report_exception(error: Value) {
    match current() {
        _ if js::halted() => {}
        Host::Node => node::process::uncaught(&error, false),
        Host::Chrome => chrome::window::report_exception(&error),
    }
}

/// Defines a property whose value is made when it is first read, so that a run pays only for what it uses.
pub fn lazy(holder: &Value, name: &'static str, make: impl Fn() -> Completion + 'static) {
    let (for_getter, for_setter) = (holder.clone(), holder.clone());
    let getter = js::function("", 0, move |_| make().inspect(|value| for_getter.hide(name, value)));
    let setter =
        js::function("", 1, move |call| for_setter.try_define(name, &call[0], Attributes::HIDDEN).map(Value::from));
    holder.define_accessor(name, getter, setter, Attributes::HIDDEN);
}

fn queue_microtask(callback: &Value) -> Completion<()> {
    match current() {
        _ if callback.is_function() => {}
        Host::Node => return node::errors::invalid_argument("callback", "function", callback),
        Host::Chrome => {
            return js::type_error(
                "Failed to execute 'queueMicrotask' on 'Window': parameter 1 is not of type 'Function'.",
            );
        }
    }
    microtasks::enqueue(Job::for_callback(Queue::Microtasks, "queueMicrotask", callback, &[]).announced("Microtask"));
    trace::note(|| {
        ("queueMicrotask".to_owned(), "`queueMicrotask` adds its callback to the microtask queue.".to_owned())
    });
    Ok(())
}

/// The sentence for the step at which the script ends.
fn end_script(order: &str) {
    let waiting = cutaway_report::prose::count(microtasks::pending() as u32, "microtask");
    trace::end_script(&format!("The synchronous code ends with {waiting} queued. {order}"));
}
