//! `timers/promises`, which is also what `util.promisify` makes of the timers, and the `timers` module.

use super::{errors, immediates, loaded, original_timers, timers};
use crate::engine::Promise;
use crate::engine::awaiting::Await;
use crate::engine::iteration::iterator_result;
use crate::host::web::{option, signal, wrong_type};
use crate::runtime::apis;
use crate::trace::Role;
use crate::{intrinsics, names};
use cutaway_js::{self as js, Completion, Value};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

const TIMER: Role = Role::visible("timer", "Is fulfilled when its timer fires.");
/// With a signal, Node hands the result through a `finally` and two promises around it.
const CLEAN_UP_TICKS: u32 = 4;

struct Options {
    signal: Value,
    is_referenced: bool,
}

pub fn create_timers() -> Completion {
    let module = js::object();
    timers::install(&module);
    immediates::install(&module);
    // These two carry their promise versions, so they have to be the very functions that the globals began as.
    for (name, function) in original_timers::all() {
        module.put(name, function);
    }
    module.lazy("promises", || loaded::module("timers/promises", create));
    names::conform(&module, "host/timers");
    Ok(module)
}

pub fn create() -> Completion {
    let scheduler = js::object();
    scheduler.method("wait", 2, |call| Ok(wait(Some(&call[0]), &Value::UNDEFINED, &call[1])));
    scheduler.method("yield", 0, |_| Ok(wait(None, &Value::UNDEFINED, &Value::UNDEFINED)));
    let set_interval = js::function("setInterval", 2, |call| Ok(Interval::iterate(call.args.to_vec())));
    let module = js::record(&[
        ("setTimeout", js::function("setTimeout", 2, |call| Ok(wait(Some(&call[0]), &call[1], &call[2])))),
        ("setImmediate", js::function("setImmediate", 1, |call| Ok(wait(None, &call[0], &call[1])))),
        ("setInterval", set_interval),
        ("scheduler", scheduler),
    ]);
    names::conform(&module, "host/timers/promises");
    Ok(module)
}

impl Options {
    /// Also fails if the signal has been aborted.
    fn read(delay: &Value, options: &Value) -> Completion<Self> {
        if !delay.is_undefined() && delay.as_number().is_none() && apis::PROMISE_TIMERS_CHECK_DELAY.applies() {
            return errors::invalid_argument("delay", "number", delay);
        }
        if !options.is_object() && !options.is_undefined() {
            return wrong_type("an object of options");
        }
        let signal = signal::from_options(options)?;
        check(&signal)?;
        Ok(Self { signal, is_referenced: option(options, "ref")?.as_bool() != Some(false) })
    }

    fn apply_to(&self, handle: Value) -> Completion {
        if self.is_referenced { Ok(handle) } else { handle.invoke("unref", &[]).map(|_| handle) }
    }
}

fn check(signal: &Value) -> Completion<()> {
    signal::reason_of(signal).map_or(Ok(()), |_| Err(errors::aborted(signal)))
}

/// A promise of `value` after `delay`, or after an immediate if there is none.
fn wait(delay: Option<&Value>, value: &Value, options: &Value) -> Value {
    let promise = Promise::new(TIMER);
    let result = start(&promise, delay, value, options).unwrap_or_else(|error| {
        promise.reject(error);
        promise
    });
    result.value()
}

fn start(promise: &Promise, delay: Option<&Value>, value: &Value, options: &Value) -> Completion<Promise> {
    let options = Options::read(delay.unwrap_or(&Value::UNDEFINED), options)?;
    let ([resolve, reject], args) = (promise.resolving_functions(), std::slice::from_ref(value));
    let handle = options.apply_to(match delay {
        Some(delay) => timers::set("setTimeout", &resolve, delay, args, false)?,
        None => immediates::set(&resolve, args)?,
    })?;
    if options.signal.is_undefined() {
        return Ok(promise.clone());
    }
    let signal = options.signal.clone();
    signal::on_abort(&options.signal, move |_| {
        timers::clear(&handle);
        immediates::clear(&handle);
        drop(reject.apply(&[errors::aborted(&signal)]));
    });
    let result = Promise::new(Role::visible("abortable timer", "Takes the timer's result, once Node has cleaned up."));
    let wait =
        Await::internal("clean up timer", "Node passes the result along the promises that remove its abort listener.");
    let timer = promise.value();
    result.spawn("setTimeout", async move {
        let outcome = wait.on(timer).await;
        for _ in 0..CLEAN_UP_TICKS {
            wait.on(Value::UNDEFINED).await?;
        }
        outcome
    });
    Ok(result)
}

/// The async generator that `setInterval` is. It yields once for each beat, however late it is asked.
#[derive(Default)]
struct Interval {
    args: Vec<Value>,
    /// Each with its method's name and argument. The first is being served.
    requests: RefCell<VecDeque<(&'static str, Value, Promise)>>,
    timer: RefCell<Option<(Value, Options)>>,
    beats: Cell<u32>,
    /// Settles at the next beat, or on an abort.
    sleeper: Cell<Option<Promise>>,
    is_done: Cell<bool>,
}

impl Interval {
    fn iterate(mut args: Vec<Value>) -> Value {
        args.resize(3, Value::UNDEFINED);
        let interval = Rc::new(Self { args, ..Self::default() });
        let iterator = js::object_with(&intrinsics::get().async_generator_prototype);
        for method in ["next", "return", "throw"] {
            let interval = interval.clone();
            iterator.method(method, 1, move |call| {
                let promise = Promise::new(Role::visible(method, "Takes the interval's answer to this request."));
                interval.requests.borrow_mut().push_back((method, call[0].clone(), promise.clone()));
                if interval.requests.borrow().len() == 1 {
                    let server =
                        Promise::new(Role::hidden("interval", "Stands for the generator behind `setInterval`."));
                    server.spawn("setInterval", interval.clone().serve());
                }
                Ok(promise.value())
            });
        }
        iterator
    }

    async fn serve(self: Rc<Self>) -> Completion {
        let wait = Await::internal("interval", "The async generator behind `setInterval` goes on.");
        let first = || self.requests.borrow().front().cloned();
        while let Some((method, argument, promise)) = first() {
            let result = match method {
                "next" if self.is_done.get() => Ok(Value::UNDEFINED),
                "next" => self.next_beat(wait).await,
                "return" => wait.on(argument).await,
                _ => Err(argument),
            };
            if result.is_err() || method == "return" {
                self.is_done.set(true);
                self.timer.take().inspect(|(timer, _)| timers::clear(timer));
            }
            promise.complete(result.map(|value| iterator_result(value, self.is_done.get())));
            self.requests.borrow_mut().pop_front();
        }
        Ok(Value::UNDEFINED)
    }

    async fn next_beat(self: &Rc<Self>, wait: Await<'static>) -> Completion {
        let signal = self.timer.borrow().as_ref().map(|(_, options)| options.signal.clone());
        let signal = signal.map_or_else(|| self.start(), Ok)?;
        if self.beats.get() == 0 {
            check(&signal)?;
            let sleeper = Promise::new(Role::hidden("beat", "Is fulfilled at the interval's next beat."));
            self.sleeper.set(Some(sleeper.clone()));
            wait.on(sleeper.value()).await?;
        }
        self.beats.update(|beats| beats.saturating_sub(1));
        wait.on(self.args[1].clone()).await
    }

    /// Gives the signal.
    fn start(self: &Rc<Self>) -> Completion {
        let (options, interval) = (Options::read(&self.args[0], &self.args[2])?, self.clone());
        let beat = js::function("", 0, move |_| {
            interval.beats.update(|beats| beats + 1);
            interval.sleeper.take().inspect(|sleeper| sleeper.resolve(Value::UNDEFINED));
            Ok(Value::UNDEFINED)
        });
        let timer = options.apply_to(timers::set("setInterval", &beat, &self.args[0], &[], true)?)?;
        let (interval, handle, signal) = (self.clone(), timer.clone(), options.signal.clone());
        signal::on_abort(&options.signal, move |_| {
            timers::clear(&handle);
            if let Some(sleeper) = interval.sleeper.take() {
                let failure = Promise::new(Role::hidden("aborted", "Carries the abort to the waiting interval."));
                failure.reject(errors::aborted(&signal));
                sleeper.resolve(failure.value());
            }
        });
        let signal = options.signal.clone();
        self.timer.replace(Some((timer, options)));
        Ok(signal)
    }
}
