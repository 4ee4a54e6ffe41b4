//! What surrounds the language: Node's and Chrome's event loops, and the APIs that feed them.

pub mod chrome;
pub mod clock;
pub mod clone;
pub mod console;
mod language;
mod metering;
pub mod modules;
pub mod node;
mod prototypes;
mod races;
mod rejections;
mod sorting;
mod time;
pub mod web;

pub use metering::MAX_MEMORY_BYTES;

use crate::engine;
use crate::engine::microtasks::{self, Job};
use crate::runtime::{self, Host};
use crate::schema::{Queue, QueueInfo};
use crate::syntax::Form;
use crate::{names, trace};
use cutaway_js::{self as js, Completion, Value};

pub fn install() {
    let support = engine::install(match runtime::host() {
        Host::Node => node::EMBEDDER,
        Host::Chrome => chrome::EMBEDDER,
    });
    clock::install_support(&support);
    modules::install_support(&support);
    metering::install_support(&support);
    prototypes::install_support(&support);
    let global = js::global();
    language::install(&global);
    sorting::install(&global);
    metering::install(&global);
    prototypes::install();
    time::install(&global);
    global.lazy("console", console::create);
    global.method("structuredClone", 1, clone::structured_clone);
    global.put("queueMicrotask", js::function("queueMicrotask", 1, |call| queue_microtask(&call[0]).map(Value::from)));
    match runtime::host() {
        Host::Node => web::install(&global, node::web::PLATFORM),
        Host::Chrome => web::install(&global, chrome::web::PLATFORM),
    }
    match runtime::host() {
        Host::Node => node::install(&global),
        Host::Chrome => chrome::install(&global),
    }
    names::conform_globals();
    engine::remember_pristine();
}

/// Runs the snippet, and then the event loop until it has nothing left to do.
pub fn run(form: Form, snippet: js::Script) {
    match runtime::host() {
        Host::Node => node::run(form, snippet),
        Host::Chrome => chrome::run(form, snippet),
    }
}

/// The host's main queues, and any other that is `used`.
pub fn queues(used: impl Fn(Queue) -> bool) -> Vec<QueueInfo> {
    let is_node = runtime::host() == Host::Node;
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

fn queue_microtask(callback: &Value) -> Completion<()> {
    match runtime::host() {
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
