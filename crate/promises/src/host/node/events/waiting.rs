//! `events.once` and `events.on`: events as a promise, and as an async iterator.

use crate::engine::Promise;
use crate::engine::iteration::iterator_result;
use crate::host::node::errors;
use crate::host::web::option;
use crate::runtime::library;
use crate::trace::Role;
use crate::{intrinsics, names};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

const ONCE: Role = Role::visible("once", "Takes the arguments of the next such event.");
const INNER: Role = Role::hidden("event", "The event resolves this promise, which the async `events.once` returns.");
const STEP: Role = Role::visible("next", "Takes the next event from `events.on`.");

/// Listeners on emitters or event targets that are removed together.
#[derive(Default)]
struct Subscriptions(RefCell<Vec<[Value; 3]>>);

impl Subscriptions {
    /// `method` is `on` or `once`.
    fn add(&self, target: &Value, method: &str, event: Value, listener: Value) -> Completion<()> {
        let method = if is_emitter(target) { method } else { "addEventListener" };
        if !target.is_object() || !target.get(method)?.is_function() {
            return crate::outcome::unsupported("Waiting for an event on something that has none");
        }
        self.0.borrow_mut().push([target.clone(), event.clone(), listener.clone()]);
        target.invoke(method, &[event, listener]).map(drop)
    }

    /// Passes the emitter's `error` event, and the abort of the signal in the options, to `fail`.
    fn add_failures(&self, call: &Call, method: &str, fail: Value) -> Completion<()> {
        if is_emitter(&call[0]) && !call[1].is(&"error".into()) {
            self.add(&call[0], method, "error".into(), fail.clone())?;
        }
        let Some(signal) = option(&call[2], "signal")?.present() else { return Ok(()) };
        let source = signal.clone();
        self.add(&signal, method, "abort".into(), js::function("", 0, move |_| fail.apply(&[errors::aborted(&source)])))
    }

    fn cancel(&self) -> Completion<()> {
        self.0.take().into_iter().try_for_each(|[target, event, listener]| {
            let method = if is_emitter(&target) { "removeListener" } else { "removeEventListener" };
            target.invoke(method, &[event, listener]).map(drop)
        })
    }
}

fn is_emitter(target: &Value) -> bool {
    target.is_object() && target.known("on").is_function()
}

fn refuse_if_aborted(options: &Value) -> Completion<()> {
    match option(options, "signal")?.present() {
        Some(signal) if signal.get("aborted")?.is_truthy() => Err(errors::aborted(&signal)),
        _ => Ok(()),
    }
}

pub fn once(call: &Call) -> Completion {
    let result = Promise::new(ONCE);
    if library::ONCE_IS_ASYNC.applies() {
        result.complete(refuse_if_aborted(&call[2]).map(|()| settle_on_event(Promise::new(INNER), call)));
        return Ok(result.value());
    }
    Ok(settle_on_event(result, call))
}

fn settle_on_event(promise: Promise, call: &Call) -> Value {
    let subscriptions = Rc::new(Subscriptions::default());
    let [resolve, reject] = promise.resolving_functions();
    let listener = |settle: Value, value: fn(&Call) -> Value| {
        let subscriptions = subscriptions.clone();
        js::function("", 0, move |call| subscriptions.cancel().and_then(|()| settle.apply(&[value(call)])))
    };
    let fail = listener(reject, |call| call[0].clone());
    let succeed = listener(resolve, |call| js::array(call.args.to_vec()));
    let on_event = || subscriptions.add(&call[0], "once", call[1].clone(), succeed.clone());
    let on_failure = || subscriptions.add_failures(call, "once", fail.clone());
    let subscribed = match library::ONCE_AWAITS_EVENT_FIRST.applies() {
        true => on_event().and_then(|()| on_failure()),
        false => on_failure().and_then(|()| on_event()),
    };
    drop(subscribed.map_err(|error| fail.apply(&[error])));
    promise.value()
}

#[derive(Default)]
struct Stream {
    subscriptions: Subscriptions,
    /// Events, and perhaps a last error, that nothing has asked for yet.
    unread: RefCell<VecDeque<Completion>>,
    readers: RefCell<VecDeque<Promise>>,
    is_finished: Cell<bool>,
}

impl Stream {
    fn deliver(&self, result: Completion) {
        let reader = self.readers.borrow_mut().pop_front();
        match reader {
            Some(reader) => reader.complete(result),
            None => self.unread.borrow_mut().push_back(result),
        }
    }

    fn next(&self) -> Completion {
        let (promise, unread) = (Promise::new(STEP), self.unread.borrow_mut().pop_front());
        match unread {
            Some(result) => promise.complete(result),
            None if self.is_finished.get() => promise.resolve(end()),
            None => self.readers.borrow_mut().push_back(promise.clone()),
        }
        Ok(promise.value())
    }

    fn fail(&self, error: &Value) -> Completion {
        self.deliver(Err(error.clone()));
        self.close().map(Value::from)
    }

    fn close(&self) -> Completion<()> {
        self.subscriptions.cancel()?;
        self.is_finished.set(true);
        self.readers.take().into_iter().for_each(|reader| reader.resolve(end()));
        Ok(())
    }
}

fn step(value: Value, done: bool) -> Value {
    match library::ON_PUTS_DONE_FIRST.applies() {
        true => js::record(&[("done", done.into()), ("value", value)]),
        false => iterator_result(value, done),
    }
}

fn end() -> Value {
    step(Value::UNDEFINED, true)
}

pub fn on(call: &Call) -> Completion {
    refuse_if_aborted(&call[2])?;
    let stream = Rc::new(Stream::default());
    let bound = |name, body: fn(&Stream, &Call) -> Completion| {
        let stream = stream.clone();
        js::function(name, 0, move |call| body(&stream, call))
    };
    let on_event = bound("", |stream, call| {
        stream.deliver(Ok(step(js::array(call.args.to_vec()), false)));
        Ok(Value::UNDEFINED)
    });
    stream.subscriptions.add(&call[0], "on", call[1].clone(), on_event)?;
    stream.subscriptions.add_failures(call, "on", bound("", |stream, call| stream.fail(&call[0])))?;
    if let Some(events) = option(&call[2], "close")?.present().filter(|_| library::ON_TAKES_CLOSE_EVENTS.applies()) {
        for event in events.to_vec()? {
            stream.subscriptions.add(&call[0], "on", event, bound("", |stream, _| stream.close().map(Value::from)))?;
        }
    }
    let iterator = js::object_with(&intrinsics::get().async_iterator_prototype);
    names::opaque(&iterator);
    iterator.put("next", bound("next", |stream, _| stream.next()));
    iterator.put("throw", bound("throw", |stream, call| stream.fail(&call[0])));
    let finish = bound("return", |stream, _| {
        stream.close()?;
        let promise = Promise::new(STEP);
        promise.resolve(end());
        Ok(promise.value())
    });
    iterator.put("return", finish);
    Ok(iterator)
}
