//! `setTimeout` and `setInterval`. Node keeps one list per delay, and runs lists in order of expiry.

use super::handle::{self, Handle};
use super::{drain, errors, ticks};
use crate::engine::microtasks::{self, Job};
use crate::hooks::{self, Event, Resource};
use crate::host::clock;
use crate::host::races::Timing;
use crate::names;
use crate::runtime::loops;
use crate::schema::Queue;
use crate::trace::{self, JobInfo};
use cutaway_js::{self as js, Completion, Value};
use cutaway_report::ByteSpan;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

const MAX_DELAY_MS: f64 = 2_147_483_647.0;
/// Node's clock counts whole milliseconds, and the script takes time to run.
const RESOLUTION_MS: f64 = 1.5;

struct Timer {
    callback: Value,
    args: Vec<Value>,
    delay: u32,
    repeats: bool,
    is_referenced: Cell<bool>,
    is_cleared: Cell<bool>,
    /// Its key in its list, while it is armed.
    sequence: Cell<Option<u32>>,
    resource: Cell<Resource>,
    context: Value,
    info: Option<JobInfo>,
}

struct Armed {
    object: Value,
    timing: Timing,
    job: Job,
}

/// When a list is next looked at, as the bits of a positive time, and a serial number that breaks ties.
type Expiry = (u64, u32);

#[derive(Default)]
struct Timers {
    lists: FxHashMap<u32, (Expiry, BTreeMap<u32, Armed>)>,
    delays_by_expiry: BTreeMap<Expiry, u32>,
    last_serial: u32,
    referenced: usize,
    /// The timers whose number has been asked for.
    by_id: FxHashMap<u32, Value>,
}

struct Prototype(Value);

fn with<T>(change: impl FnOnce(&mut Timers) -> T) -> T {
    change(&mut js::state::<RefCell<Timers>>().borrow_mut())
}

pub fn install(global: &Value) {
    for (name, repeats) in [("setTimeout", false), ("setInterval", true)] {
        global.put(
            name,
            js::function(name, 2, move |call| set(name, errors::callback(&call[0])?, &call[1], call.rest(2), repeats)),
        );
    }
    for name in ["clearTimeout", "clearInterval"] {
        global.put(
            name,
            js::function(name, 1, |call| {
                clear(&call[0]);
                Ok(Value::UNDEFINED)
            }),
        );
    }
}

/// Starts a timer on behalf of `api`, and gives its `Timeout` object.
pub fn set(api: &str, callback: &Value, delay: &Value, args: &[Value], repeats: bool) -> Completion {
    let delay = Some(delay.to_number()?).filter(|delay| (1.0..=MAX_DELAY_MS).contains(delay)).unwrap_or(1.0) as u32;
    let reason = format!("The {delay} ms timer from `{api}` is due, so its callback runs.");
    let timer = Rc::new(Timer {
        callback: callback.clone(),
        args: args.to_vec(),
        delay,
        repeats,
        is_referenced: Cell::new(true),
        is_cleared: Cell::new(false),
        sequence: Cell::new(None),
        resource: Cell::default(),
        context: hooks::context(),
        info: trace::is_recording().then(|| JobInfo { reason, ..microtasks::describe_callback(api, callback) }),
    });
    let object = js::instance(&js::state::<Prototype>().0, timer.clone());
    timer.resource.set(Resource::init("Timeout", &object, None));
    timer.arm(&object, clock::now());
    trace::note(|| (api.to_owned(), format!("`{api}` starts a timer of {delay} ms.")));
    Ok(object)
}

/// Cancels a `Timeout`, given itself or its number.
pub fn clear(handle: &Value) {
    let id = handle.as_number().or_else(|| handle.as_string()?.parse().ok());
    let object = id.and_then(|id| with(|timers| timers.by_id.remove(&(id as u32))));
    let Some(timer) = object.as_ref().unwrap_or(handle).payload::<Timer>() else { return };
    if timer.is_cleared.replace(true) {
        return;
    }
    if let Some(armed) = timer.disarm() {
        armed.job.ticket.cancel();
        timer.resource.get().emit(Event::Destroy);
        trace::note(|| ("clear timer".to_owned(), "The timer is cancelled before it fires.".to_owned()));
    }
}

pub fn keep_alive() -> bool {
    with(|timers| timers.referenced > 0)
}

/// When the first list is due, and where its first timer was set.
pub fn next() -> Option<(f64, Option<ByteSpan>)> {
    with(|timers| {
        let (&(due, _), delay) = timers.delays_by_expiry.first_key_value()?;
        Some((f64::from_bits(due), timers.lists[delay].1.values().next().and_then(|armed| armed.job.ticket.span())))
    })
}

pub fn run_due() {
    let now = clock::now();
    let due_list = || {
        with(|timers| {
            timers
                .delays_by_expiry
                .first_key_value()
                .filter(|((due, _), _)| f64::from_bits(*due) <= now)
                .map(|(_, &delay)| delay)
        })
    };
    while let Some(delay) = due_list().filter(|_| !js::halted()) {
        while let Some((timer, armed)) = take_due(delay, now).filter(|_| !js::halted()) {
            match timer.fire(armed) {
                true if loops::DRAIN_AFTER_EACH_CALLBACK.applies() => drain::run(),
                // After an exception, Node re-enters the list without a drain. Node 8 does so from `nextTick`.
                false if !loops::TIMERS_GO_ON_AFTER_EXCEPTION.applies() => _ = ticks::run_callbacks(),
                _ => {}
            }
        }
        drain::run();
    }
}

/// The list's first timer if it is due. Otherwise the list waits for it.
fn take_due(delay: u32, now: f64) -> Option<(Rc<Timer>, Armed)> {
    let (object, due) = with(|timers| {
        timers.lists.get(&delay)?.1.values().next().map(|armed| (armed.object.clone(), armed.timing.due))
    })?;
    if due > now {
        with(|timers| timers.set_expiry(delay, due));
        return None;
    }
    let timer = object.payload::<Timer>()?;
    timer.disarm().map(|armed| (timer, armed))
}

impl Timers {
    fn set_expiry(&mut self, delay: u32, due: f64) {
        self.last_serial += 1;
        let expiry = (due.to_bits(), self.last_serial);
        let previous = std::mem::replace(&mut self.lists.entry(delay).or_default().0, expiry);
        self.delays_by_expiry.remove(&previous);
        self.delays_by_expiry.insert(expiry, delay);
    }
}

impl Timer {
    fn arm(&self, object: &Value, start: f64) {
        let timing = Timing::new(start, self.delay.into());
        let ticket = trace::enqueue(Queue::Timers, false, || JobInfo {
            due: Some(timing.due),
            ..self.info.clone().unwrap_or_default()
        });
        let (callback, this, args) = (self.callback.clone(), object.clone(), self.args.clone());
        let mut job = Job::new(ticket, move || callback.call(&this, &args).map(drop));
        (job.resource, job.context) = (self.resource.get(), self.context.clone());
        self.sequence.set(Some(timing.sequence));
        with(|timers| {
            if !timers.lists.contains_key(&self.delay) {
                timers.set_expiry(self.delay, timing.due);
            }
            timers
                .lists
                .entry(self.delay)
                .or_default()
                .1
                .insert(timing.sequence, Armed { object: object.clone(), timing, job });
            timers.referenced += usize::from(self.is_referenced.get());
        });
    }

    fn disarm(&self) -> Option<Armed> {
        let sequence = self.sequence.take()?;
        with(|timers| {
            let (expiry, list) = timers.lists.get_mut(&self.delay)?;
            let armed = list.remove(&sequence);
            if list.is_empty() {
                timers.delays_by_expiry.remove(expiry);
                timers.lists.remove(&self.delay);
            }
            timers.referenced -= usize::from(self.is_referenced.get());
            armed
        })
    }

    /// Tells whether the callback ended without throwing.
    fn fire(&self, Armed { object, timing, job }: Armed) -> bool {
        timing.fire(job.ticket.span(), RESOLUTION_MS);
        let start = clock::now();
        let returned = job.run();
        if self.sequence.get().is_some() {
            return returned;
        }
        if self.repeats && !self.is_cleared.get() {
            self.arm(&object, if loops::INTERVAL_COUNTS_FROM_CALLBACK_START.applies() { start } else { clock::now() });
        } else {
            self.resource.get().emit(Event::Destroy);
        }
        returned
    }
}

impl Handle for Timer {
    const CLASS: &str = "Timeout";

    fn is_referenced(&self) -> bool {
        self.is_referenced.get()
    }

    fn set_referenced(&self, referenced: bool) {
        if self.is_referenced.replace(referenced) != referenced && self.sequence.get().is_some() {
            with(|timers| timers.referenced = if referenced { timers.referenced + 1 } else { timers.referenced - 1 });
        }
    }
}

impl Default for Prototype {
    fn default() -> Self {
        let prototype = handle::prototype::<Timer>("Constructing a `Timeout`");
        prototype.method("close", 0, |call| Ok(call.this.clone()).inspect(clear));
        prototype.method("refresh", 0, |call| {
            let timer = handle::this::<Timer>(call)?;
            timer.disarm().into_iter().for_each(|armed| armed.job.ticket.cancel());
            if !timer.is_cleared.get() {
                timer.arm(call.this, clock::now());
            }
            Ok(call.this.clone())
        });
        let to_number = js::function("[Symbol.toPrimitive]", 0, |call| {
            crate::outcome::caveat(
                "timer-id",
                "A timer's number depends on what Node has done internally, so a real one may differ.",
            );
            let id = handle::this::<Timer>(call)?.resource.get().id;
            with(|timers| timers.by_id.insert(id, call.this.clone()));
            Ok(id.into())
        });
        if loops::TIMERS_HAVE_NUMBERS.applies() {
            prototype.hide(&js::global().known("Symbol").known("toPrimitive"), to_number);
        }
        names::conform(&prototype, "host/Timeout");
        for name in ["_called", "_destroyed", "_idleStart", "_idleTimeout", "_onTimeout", "_repeat"] {
            prototype.getter(name, move |_| crate::outcome::unsupported(&format!("`Timeout.{name}`")));
        }
        Self(prototype)
    }
}
