//! What waits for a promise, and the microtask that it becomes.

use super::constructor::Capability;
use super::microtasks::{self, Job};
use super::promise::Promise;
use super::task::Waiter;
use crate::hooks;
use crate::schema::Queue;
use crate::trace::{self, EdgeId, JobInfo, NodeId};
use cutaway_js::{self as js, Completion, Value};
use cutaway_report::ByteSpan;
use std::rc::Rc;

pub(super) struct Reaction {
    handler: Handler,
    /// The promise that takes the handler's result.
    derived: Option<Capability>,
    context: Value,
    edge: EdgeId,
}

pub(super) enum Handler {
    Then {
        on_fulfilled: Value,
        on_rejected: Value,
        written: Option<Box<Written>>,
    },
    /// Settles a promise that follows this one.
    Adopt(Promise),
    Resume(Waiter),
}

/// How the author wrote a `then`, for the trace.
pub(super) struct Written {
    pub span: ByteSpan,
    pub labels: [Option<String>; 2],
}

/// Marks a handler as the engine's own, and says what it is for.
pub(super) struct Internal {
    pub label: &'static str,
    pub reason: &'static str,
    /// It runs none of the author's code.
    pub hidden: bool,
}

pub(super) fn internal_handler(
    internal: Internal,
    length: u32,
    body: impl Fn(&Value) -> Completion + 'static,
) -> Value {
    js::function_with(Rc::new(internal), "", length, move |call| body(&call[0]))
}

impl Reaction {
    pub fn new(handler: Handler, derived: Option<Capability>, edge: EdgeId) -> Self {
        Self { handler, derived, context: hooks::context(), edge }
    }

    pub fn enqueue(mut self, source: NodeId, result: Completion) {
        let internal = self.callback(&result).and_then(Value::payload::<Internal>);
        let hidden = match &self.handler {
            Handler::Then { .. } => internal.as_ref().is_some_and(|internal| internal.hidden),
            Handler::Adopt(_) => true,
            Handler::Resume(waiter) => waiter.is_hidden(),
        };
        let ticket = trace::enqueue(Queue::Microtasks, hidden, || self.describe(source, &result, internal.as_deref()));
        let resource =
            self.derived.as_ref().and_then(Capability::native).map(|derived| derived.record().resource.get());
        let context = std::mem::take(&mut self.context);
        let mut job = Job::new(ticket, move || self.run(result));
        (job.resource, job.context) = (resource.unwrap_or_default(), context);
        microtasks::enqueue(job);
    }

    fn callback(&self, result: &Completion) -> Option<&Value> {
        let Handler::Then { on_fulfilled, on_rejected, .. } = &self.handler else { return None };
        Some(if result.is_ok() { on_fulfilled } else { on_rejected }).filter(|callback| callback.is_function())
    }

    fn run(self, result: Completion) -> Completion<()> {
        self.edge.fire();
        let callback = self.callback(&result).cloned();
        let completion = match (self.handler, callback) {
            (Handler::Then { .. }, Some(callback)) => callback.apply(&[result.unwrap_or_else(|reason| reason)]),
            (Handler::Then { .. }, None) => result,
            (Handler::Adopt(follower), _) => {
                follower.record().wraps.get().spend_step(false);
                follower.complete(result);
                Ok(Value::UNDEFINED)
            }
            (Handler::Resume(waiter), _) => {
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

    fn describe(&self, source: NodeId, result: &Completion, internal: Option<&Internal>) -> JobInfo {
        let (state, verb, kind) =
            if result.is_ok() { ("fulfilled", "fulfil", "value") } else { ("rejected", "reject", "rejection") };
        let (label, span, reason) = match &self.handler {
            Handler::Resume(waiter) => return waiter.describe(result.is_ok()),
            Handler::Adopt(follower) => {
                let (follower, source) = (follower.node(), source.mention());
                let reason = format!("A hidden job passes the {kind} of {source} on to {}.", follower.mention());
                (format!("{verb} {}", follower.label()), follower.span(), reason)
            }
            Handler::Then { written, .. } => {
                let derived = self
                    .derived
                    .as_ref()
                    .and_then(Capability::native)
                    .map(|promise| promise.node())
                    .unwrap_or_default();
                let span = written.as_ref().map_or_else(|| derived.span(), |written| written.span);
                let own_label =
                    written.as_ref().and_then(|written| written.labels[usize::from(result.is_err())].clone());
                match (internal, self.callback(result)) {
                    (Some(internal), _) => (internal.label.to_owned(), span, internal.reason.to_owned()),
                    (None, Some(_)) => (
                        own_label.unwrap_or_else(|| derived.label()),
                        span,
                        format!("The handler runs, because {} is {state}.", source.mention()),
                    ),
                    (None, None) => {
                        let reason = format!(
                            "There is no handler here for a {kind}, so it passes on to {}. That still takes a tick.",
                            derived.mention()
                        );
                        (format!("skip {}", derived.label()), span, reason)
                    }
                }
            }
        };
        JobInfo { label, span, reason, due: None }
    }
}
