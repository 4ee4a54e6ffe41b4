//! `setImmediate`. Each turn of the loop runs those that were queued before its check phase began.

use super::handle::{self, Handle};
use super::{drain, errors};
use crate::engine::microtasks::{self, Job};
use crate::hooks::{Event, Resource};
use crate::runtime::loops;
use crate::schema::Queue;
use crate::{names, trace};
use cutaway_js::{self as js, Completion, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

struct Immediate {
    /// Gone once it has run or been cleared.
    job: Cell<Option<Job>>,
    is_referenced: Cell<bool>,
}

#[derive(Default)]
struct Immediates {
    queue: RefCell<Vec<Rc<Immediate>>>,
    referenced: Cell<usize>,
}

struct Prototype(Value);

pub fn install(global: &Value) {
    global.put("setImmediate", js::function("setImmediate", 1, |call| set(errors::callback(&call[0])?, call.rest(1))));
    global.put(
        "clearImmediate",
        js::function("clearImmediate", 1, |call| {
            clear(&call[0]);
            Ok(Value::UNDEFINED)
        }),
    );
}

pub fn set(callback: &Value, args: &[Value]) -> Completion {
    let immediate = Rc::new(Immediate { job: Cell::new(None), is_referenced: Cell::new(false) });
    let object = js::instance(&js::state::<Prototype>().0, immediate.clone());
    let ticket = trace::enqueue(Queue::Immediates, false, || microtasks::describe_callback("setImmediate", callback));
    let (callback, this, args) = (callback.clone(), object.clone(), args.to_vec());
    let mut job = Job::new(ticket, move || callback.call(&this, &args).map(drop));
    job.resource = Resource::init("Immediate", &object, None);
    immediate.job.set(Some(job));
    immediate.set_referenced(true);
    js::state::<Immediates>().queue.borrow_mut().push(immediate);
    trace::note(|| {
        (
            "setImmediate".to_owned(),
            "`setImmediate` queues its callback for the loop's check phase, after I/O.".to_owned(),
        )
    });
    Ok(object)
}

pub fn clear(handle: &Value) {
    if let Some(job) = handle.payload::<Immediate>().and_then(|immediate| immediate.take()) {
        job.resource.emit(Event::Destroy);
        job.ticket.cancel();
        trace::note(|| ("clearImmediate".to_owned(), "The immediate is cancelled before it runs.".to_owned()));
    }
}

pub fn keep_alive() -> bool {
    js::state::<Immediates>().referenced.get() > 0
}

pub fn run_batch() {
    if drain::is_postponed() && loops::DRAINS_SOON_AFTER_EXCEPTION.applies() {
        drain::run();
    }
    for job in js::state::<Immediates>().queue.take().iter().filter_map(|immediate| immediate.take()) {
        let resource = job.resource;
        let returned = job.run();
        resource.emit(Event::Destroy);
        // After an exception, Node re-enters the batch without a drain.
        if returned && loops::DRAIN_AFTER_EACH_CALLBACK.applies() {
            drain::run();
        }
    }
    drain::run();
}

impl Immediate {
    fn take(&self) -> Option<Job> {
        self.set_referenced(false);
        self.job.take()
    }
}

impl Handle for Immediate {
    const CLASS: &str = "Immediate";

    fn is_referenced(&self) -> bool {
        self.is_referenced.get()
    }

    fn set_referenced(&self, referenced: bool) {
        let job = self.job.take();
        if job.is_some() && self.is_referenced.replace(referenced) != referenced {
            let count = &js::state::<Immediates>().referenced;
            count.set(if referenced { count.get() + 1 } else { count.get() - 1 });
        }
        self.job.set(job);
    }
}

impl Default for Prototype {
    fn default() -> Self {
        let prototype = handle::prototype::<Immediate>("Constructing an `Immediate`");
        names::conform(&prototype, "host/Immediate");
        Self(prototype)
    }
}
