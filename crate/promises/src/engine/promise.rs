//! A promise's state, and resolving it.

use super::constructor;
use super::microtasks::{self, Job};
use super::reaction::{Handler, Reaction};
use crate::hooks::{self, Event, Resource};
use crate::runtime::ordering;
use crate::schema::Queue;
use crate::trace::{self, AwaitId, Birth, JobInfo, NodeId, Role};
use crate::{errors, intrinsics};
use cutaway_js::{self as js, Completion, ErrorKind, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const DERIVED: Role =
    Role::hidden("derived", "The job that follows a promise calls its `then`, which makes a promise that nobody uses.");

/// A native promise. It holds only the object, so that no chain of promises is a chain of Rust owners.
#[derive(Clone)]
pub struct Promise(Value);

pub(super) struct Record {
    state: RefCell<State>,
    pub handled: Cell<bool>,
    pub node: NodeId,
    pub resource: Cell<Resource>,
    /// The `await` that this promise is the wrapper of.
    pub wraps: Cell<AwaitId>,
}

enum State {
    Pending(Vec<Reaction>),
    Settled(Completion),
}

impl Promise {
    pub fn new<'a>(birth: impl Into<Birth<'a>>) -> Self {
        Self::with_prototype(&intrinsics::get().promise_prototype, birth.into(), None)
    }

    /// `parent` is the promise that this one is chained to, which `async_hooks` gives as its trigger.
    pub(super) fn with_prototype(prototype: &Value, birth: Birth, parent: Option<&Promise>) -> Self {
        let (state, node) = (RefCell::new(State::Pending(Vec::new())), trace::add_promise(birth));
        let record = Rc::new(Record {
            state,
            handled: Cell::new(false),
            node,
            resource: Cell::default(),
            wraps: Cell::default(),
        });
        let object = js::instance(prototype, record.clone());
        if hooks::are_on() {
            let trigger = parent.map(|parent| parent.record().resource.get().id).filter(|&id| id != 0);
            record.resource.set(Resource::init("PROMISE", &object, trigger));
        }
        Self(object)
    }

    pub fn from_value(value: &Value) -> Option<Self> {
        value.payload::<Record>().map(|_| Self(value.clone()))
    }

    pub fn value(&self) -> Value {
        self.0.clone()
    }

    pub(super) fn record(&self) -> Rc<Record> {
        // Only a halted run can fail to make the object, and nothing that it does is kept.
        self.0.payload().unwrap_or_else(|| {
            let state = RefCell::new(State::Pending(Vec::new()));
            Rc::new(Record {
                state,
                handled: Cell::new(true),
                node: NodeId::default(),
                resource: Cell::default(),
                wraps: Cell::default(),
            })
        })
    }

    pub fn node(&self) -> NodeId {
        self.record().node
    }

    pub fn is_handled(&self) -> bool {
        self.record().handled.get()
    }

    /// `None` while pending.
    pub fn result(&self) -> Option<Completion> {
        match &*self.record().state.borrow() {
            State::Pending(_) => None,
            State::Settled(result) => Some(result.clone()),
        }
    }

    /// Resolves with a value or rejects with an error.
    pub fn complete(&self, completion: Completion) {
        match completion {
            Ok(value) => self.resolve(value),
            Err(reason) => self.reject(reason),
        }
    }

    pub fn reject(&self, reason: Value) {
        self.record().resource.get().emit(Event::PromiseResolve);
        self.settle(Err(reason));
    }

    /// Fulfils the promise, or makes it follow `value` if that is a thenable.
    pub fn resolve(&self, value: Value) {
        self.record().resource.get().emit(Event::PromiseResolve);
        if !value.is_object() {
            return self.settle(Ok(value));
        }
        if value.is(&self.0) {
            return self.settle(Err(ErrorKind::Type.new_error("Chaining cycle detected for promise #<Promise>")));
        }
        if let Some((other, result)) = copyable(&value) {
            other.node().link(self.node()).fire();
            other.mark_handled(&result);
            return self.settle(result);
        }
        match value.get("then") {
            Ok(then) if then.is_function() => self.follow(value, then),
            Ok(_) => self.settle(Ok(value)),
            Err(error) => self.settle(Err(error)),
        }
    }

    /// Queues the specification's NewPromiseResolveThenableJob.
    fn follow(&self, thenable: Value, then: Value) {
        let native = Promise::from_value(&thenable);
        let ticket = trace::enqueue(Queue::Microtasks, true, || {
            let (label, whose) = native.as_ref().map_or(("thenable".to_owned(), "the thenable".to_owned()), |native| {
                (native.node().label(), native.node().mention())
            });
            let reason = format!("A hidden job calls `then` on {whose}, so that {} follows it.", self.node().mention());
            JobInfo { label: format!("follow {label}"), span: self.node().span(), reason, due: None }
        });
        let promise = self.clone();
        let mut job = Job::new(ticket, move || {
            promise.record().wraps.get().spend_step(false);
            match native.filter(|_| intrinsics::is(&then, &intrinsics::get().then)) {
                Some(native) => promise.adopt(&native).unwrap_or_else(|error| promise.reject(error)),
                None => promise.call_with_resolvers(&then, &thenable),
            }
            Ok(())
        });
        job.resource = self.record().resource.get();
        microtasks::enqueue(job);
    }

    /// What calling the built-in `then` of `other` with this promise's resolving functions comes to.
    fn adopt(&self, other: &Promise) -> Completion<()> {
        let species = constructor::species(&other.0)?;
        let is_plain = intrinsics::is(&species, &intrinsics::get().promise);
        let derived = match is_plain && !hooks::are_on() && ordering::THENABLE_JOB_SKIPS_DERIVED.applies() {
            true => None,
            false => Some(constructor::Capability::new(&species, DERIVED.at(self.node().span()), Some(other))?),
        };
        other.subscribe(Handler::Adopt(self.clone()), derived, self.node());
        Ok(())
    }

    /// Calls an executor or a foreign `then` with fresh resolving functions. If it throws, the promise rejects.
    pub(super) fn call_with_resolvers(&self, function: &Value, this: &Value) {
        let resolvers = self.resolving_functions();
        if let Err(error) = function.call(this, &resolvers) {
            drop(resolvers[1].apply(&[error]));
        }
    }

    /// `resolve` and `reject`, of which only the first call counts.
    pub fn resolving_functions(&self) -> [Value; 2] {
        let unresolved = Rc::new(Cell::new(Some(self.clone())));
        [Ok, Err].map(|completion: fn(Value) -> Completion| {
            let unresolved = unresolved.clone();
            js::function("", 1, move |call| {
                if let Some(promise) = unresolved.take() {
                    promise.complete(completion(call[0].clone()));
                    trace::note(|| ("settle".to_owned(), promise.describe_resolution()));
                }
                Ok(Value::UNDEFINED)
            })
        })
    }

    /// A sentence on what resolving or rejecting has just done.
    pub(super) fn describe_resolution(&self) -> String {
        let promise = self.node().mention();
        match self.result() {
            Some(Ok(value)) => format!("This fulfils {promise} with `{}`.", errors::preview(&value)),
            Some(Err(reason)) => format!("This rejects {promise} with `{}`.", errors::preview(&reason)),
            None => format!(
                "This resolves {promise} with a thenable, so it stays pending and a job is queued to follow that."
            ),
        }
    }

    fn settle(&self, result: Completion) {
        let record = self.record();
        let State::Pending(reactions) = record.state.replace(State::Settled(result.clone())) else { return };
        record.node.settle(result.is_err(), || errors::preview(result.as_ref().unwrap_or_else(|reason| reason)));
        if let (Err(reason), false) = (&result, record.handled.get()) {
            super::rejections::rejected(self, reason);
        }
        for reaction in reactions {
            reaction.enqueue(record.node, result.clone());
        }
    }

    /// The specification's PerformPromiseThen. `waiter` is the promise that the graph shows as waiting.
    pub(super) fn subscribe(&self, handler: Handler, derived: Option<constructor::Capability>, waiter: NodeId) {
        let record = self.record();
        let reaction = Reaction::new(handler, derived, record.node.link(waiter));
        let result = match &mut *record.state.borrow_mut() {
            State::Settled(result) => result.clone(),
            State::Pending(reactions) => {
                reactions.reserve_exact(usize::from(reactions.is_empty()));
                reactions.push(reaction);
                return record.handled.set(true);
            }
        };
        self.mark_handled(&result);
        reaction.enqueue(record.node, result);
    }

    fn mark_handled(&self, result: &Completion) {
        if !self.record().handled.replace(true) && result.is_err() {
            super::rejections::handled(self);
        }
    }
}

/// The settled promise and its result, if V8 6.2's shortcut applies: neither it nor its prototype has been touched.
pub(super) fn copyable(value: &Value) -> Option<(Promise, Completion)> {
    let promise = Promise::from_value(value)?;
    let result = promise.result()?;
    (!ordering::RESOLVE_ALWAYS_QUEUES.applies() && constructor::is_pristine(value)).then_some((promise, result))
}
