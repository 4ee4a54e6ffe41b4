//! A promise, the reactions that wait for it, and the capabilities that they settle. Each of these leads to the next.

use super::callbacks::Callbacks;
use super::microtasks::{self, Job};
use super::task::{self, Waiter};
use super::{embedder, pristine, subclass};
use crate::hooks::{self, Event, Resource};
use crate::runtime::ordering;
use crate::schema::Queue;
use crate::trace::{self, AwaitId, Birth, EdgeId, JobInfo, NodeId, Role};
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

/// What waits for a promise, and then becomes a microtask.
pub(super) struct Reaction {
    handler: Handler,
    /// The promise that takes the handler's result.
    derived: Option<Capability>,
    context: Value,
    edge: EdgeId,
}

pub(super) enum Handler {
    Then(Callbacks),
    /// Settles a promise that follows this one.
    Adopt(Promise),
    Resume(Waiter),
}

/// A promise and the means to settle it: the specification's PromiseCapability.
#[derive(Clone)]
pub(super) enum Capability {
    Native(Promise),
    Foreign(Rc<[Value; 3]>),
}

impl Record {
    fn pending(node: NodeId, handled: bool) -> Rc<Self> {
        let state = RefCell::new(State::Pending(Vec::new()));
        Rc::new(Self { state, handled: Cell::new(handled), node, resource: Cell::default(), wraps: Cell::default() })
    }
}

impl Promise {
    pub fn new<'a>(birth: impl Into<Birth<'a>>) -> Self {
        Self::with_prototype(&intrinsics::get().promise_prototype, birth.into(), None)
    }

    /// `parent` is the promise that this one is chained to, which `async_hooks` gives as its trigger.
    pub(super) fn with_prototype(prototype: &Value, birth: Birth, parent: Option<&Promise>) -> Self {
        let record = Record::pending(trace::add_promise(birth), false);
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
        self.0.payload().unwrap_or_else(|| Record::pending(NodeId::default(), true))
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

    /// Runs `body` as an async function would run: at once until it first waits, with its result in this promise.
    pub fn spawn(&self, name: impl Into<Rc<str>>, body: impl Future<Output = Completion> + 'static) {
        let promise = self.clone();
        task::spawn(name.into(), self.node(), async move { promise.complete(body.await) });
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
        let species = subclass::species(&other.0)?;
        let is_plain = intrinsics::is(&species, &intrinsics::get().promise);
        let derived = match is_plain && !hooks::are_on() && ordering::THENABLE_JOB_SKIPS_DERIVED.applies() {
            true => None,
            false => Some(Capability::new(&species, DERIVED.at(self.node().span()), Some(other))?),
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
            (embedder::get().on_rejection)(&self.0, reason);
        }
        for reaction in reactions {
            reaction.enqueue(record.node, result.clone());
        }
    }

    /// The specification's PerformPromiseThen. `waiter` is the promise that the graph shows as waiting.
    pub(super) fn subscribe(&self, handler: Handler, derived: Option<Capability>, waiter: NodeId) {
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
            (embedder::get().on_handler)(&self.0);
        }
    }
}

/// The settled promise and its result, if V8 6.2's shortcut applies: neither it nor its prototype has been touched.
pub(super) fn copyable(value: &Value) -> Option<(Promise, Completion)> {
    let promise = Promise::from_value(value)?;
    let result = promise.result()?;
    (!ordering::RESOLVE_ALWAYS_QUEUES.applies() && pristine::is_pristine(value)).then_some((promise, result))
}

impl Reaction {
    pub fn new(handler: Handler, derived: Option<Capability>, edge: EdgeId) -> Self {
        Self { handler, derived, context: hooks::context(), edge }
    }

    pub fn enqueue(mut self, source: NodeId, result: Completion) {
        let hidden = match &self.handler {
            Handler::Then(callbacks) => callbacks.is_hidden(&result),
            Handler::Adopt(_) => true,
            Handler::Resume(waiter) => waiter.is_hidden(),
        };
        let ticket = trace::enqueue(Queue::Microtasks, hidden, || self.describe(source, &result));
        let resource =
            self.derived.as_ref().and_then(Capability::native).map(|derived| derived.record().resource.get());
        let context = std::mem::take(&mut self.context);
        let mut job = Job::new(ticket, move || self.run(result));
        (job.resource, job.context) = (resource.unwrap_or_default(), context);
        microtasks::enqueue(job);
    }

    fn run(self, result: Completion) -> Completion<()> {
        self.edge.fire();
        let completion = match self.handler {
            Handler::Then(callbacks) => match callbacks.pick(&result) {
                Some(callback) => callback.apply(&[result.unwrap_or_else(|reason| reason)]),
                None => result,
            },
            Handler::Adopt(follower) => {
                follower.record().wraps.get().spend_step(false);
                follower.complete(result);
                Ok(Value::UNDEFINED)
            }
            Handler::Resume(waiter) => {
                waiter.resume(result);
                Ok(Value::UNDEFINED)
            }
        };
        let Some(derived) = self.derived else { return Ok(()) };
        derived.complete(completion)?;
        if let Some(promise) =
            derived.native().filter(|promise| trace::is_recording() && !matches!(promise.result(), Some(Ok(_))))
        {
            trace::note_at(promise.node().span(), || (String::new(), promise.describe_resolution()));
        }
        Ok(())
    }

    fn describe(&self, source: NodeId, result: &Completion) -> JobInfo {
        match &self.handler {
            Handler::Then(callbacks) => {
                let derived = self.derived.as_ref().and_then(Capability::native);
                callbacks.describe(source, derived.map(|promise| promise.node()).unwrap_or_default(), result)
            }
            Handler::Adopt(follower) => {
                let (verb, kind) = if result.is_ok() { ("fulfil", "value") } else { ("reject", "rejection") };
                let (follower, source) = (follower.node(), source.mention());
                let reason = format!("A hidden job passes the {kind} of {source} on to {}.", follower.mention());
                JobInfo { label: format!("{verb} {}", follower.label()), span: follower.span(), reason, due: None }
            }
            Handler::Resume(waiter) => waiter.describe(result.is_ok()),
        }
    }
}

impl Capability {
    pub fn new(constructor: &Value, birth: Birth, parent: Option<&Promise>) -> Completion<Self> {
        let intrinsics = intrinsics::get();
        if intrinsics::is(constructor, &intrinsics.promise) {
            return Ok(Self::Native(Promise::with_prototype(&intrinsics.promise_prototype, birth, parent)));
        }
        Ok(Self::Foreign(Rc::new(subclass::construct(constructor)?)))
    }

    pub fn promise(&self) -> Value {
        match self {
            Self::Native(promise) => promise.value(),
            Self::Foreign(parts) => parts[0].clone(),
        }
    }

    pub fn native(&self) -> Option<Promise> {
        Promise::from_value(&self.promise())
    }

    /// Settles the promise. This must be the only use of a native capability.
    pub fn complete(&self, completion: Completion) -> Completion<()> {
        match (self, completion) {
            (Self::Native(promise), completion) => promise.complete(completion),
            (Self::Foreign(parts), Ok(value)) => drop(parts[1].apply(&[value])?),
            (Self::Foreign(parts), Err(reason)) => drop(parts[2].apply(&[reason])?),
        }
        Ok(())
    }

    /// The promise, `resolve` and `reject`.
    pub fn parts(self) -> [Value; 3] {
        match self {
            Self::Native(promise) => {
                let [resolve, reject] = promise.resolving_functions();
                [promise.value(), resolve, reject]
            }
            Self::Foreign(parts) => (*parts).clone(),
        }
    }
}
