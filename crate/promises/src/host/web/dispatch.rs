//! Calling an event's listeners.
//!
//! In Chrome an event at a node goes down the tree and up again, any other target's listeners run in the order that
//! they were added, and a listener's exception is reported at once. Node has no tree, walks a live list, and throws
//! a listener's exception again from `nextTick`.

use super::event::{Event, Phase};
use super::platform;
use super::target::{self, Listener, Style, Target};
use super::{exception, is_node, wrong_type};
use crate::engine::awaiting::Await;
use crate::engine::{self, Promise, microtasks};
use crate::runtime::apis;
use crate::schema::Queue;
use crate::trace::{self, JobInfo, Role};
use cutaway_js::{self as js, Completion, ErrorKind, Value};
use cutaway_report::prose;
use std::rc::Rc;

struct Dispatch<'a> {
    object: &'a Value,
    event: Rc<Event>,
    /// No script is on the stack, so Chrome runs the microtasks after each listener.
    is_from_task: bool,
    microtasks_have_run: bool,
}

/// Dispatches while other code is running. Tells whether the event was left uncancelled.
pub fn from_script(target: &Value, event: &Value) -> Completion<bool> {
    dispatch(target, event, false)
}

/// Dispatches from the event loop itself.
pub fn from_task(target: &Value, event: &Value) -> Completion<()> {
    dispatch(target, event, true).map(drop)
}

fn dispatch(target: &Value, object: &Value, is_from_task: bool) -> Completion<bool> {
    let Some(event) = object.payload::<Event>() else { return wrong_type("an Event") };
    if event.phase.get() != Phase::None {
        return Err(already_dispatching(&event.kind));
    }
    if !is_from_task {
        trace::note(|| {
            let reason = "is dispatched. Its listeners run at once, with no microtasks in between.";
            (format!("dispatch {}", prose::excerpt(&event.kind)), format!("{} {reason}", prose::code(&event.kind)))
        });
    }
    let path = (platform::get().event_path)(target);
    event.target.replace(event.target_override.clone().or_else(|| Some(target.clone())));
    event.path.replace(path.clone().unwrap_or_else(|| vec![target.clone()]));
    let mut dispatch = Dispatch { object, event: event.clone(), is_from_task, microtasks_have_run: false };
    match path {
        Some(path) => dispatch.through_tree(&path),
        None if is_node() => dispatch.through_list(target),
        None => dispatch.call_listeners(target, Phase::AtTarget, None),
    }
    event.phase.set(Phase::None);
    js::charge(1).map(|()| !event.is_cancelled.get())
}

fn already_dispatching(kind: &str) -> Value {
    if !is_node() {
        let message = "Failed to execute 'dispatchEvent' on 'EventTarget': The event is already being dispatched.";
        return exception::create("InvalidStateError", message);
    }
    let message = format!("The event \"{kind}\" is already being dispatched");
    let error = ErrorKind::Plain.new_error(&message);
    (platform::get().add_code)(&error, "ERR_EVENT_RECURSION");
    error
}

impl Dispatch<'_> {
    fn through_tree(&mut self, path: &[Value]) {
        for ancestor in path[1..].iter().rev() {
            self.visit(ancestor, Phase::Capturing, Some(true));
        }
        let has_capturing = |target: Rc<Target>| target.listeners(&self.event.kind).iter().any(|it| it.captures);
        if target::of(&path[0]).is_some_and(has_capturing) && !apis::CAPTURE_GOES_FIRST_AT_TARGET.applies() {
            self.visit(&path[0], Phase::AtTarget, None);
        } else {
            self.visit(&path[0], Phase::AtTarget, Some(true));
            self.visit(&path[0], Phase::AtTarget, Some(false));
        }
        for ancestor in if self.event.bubbles { &path[1..] } else { &[] } {
            self.visit(ancestor, Phase::Bubbling, Some(false));
        }
        self.event.is_stopped.set(false);
        self.event.is_stopped_at_once.set(false);
    }

    fn visit(&mut self, current: &Value, phase: Phase, captures: Option<bool>) {
        if !self.event.is_stopped.get() {
            self.call_listeners(current, phase, captures);
        }
    }

    /// Calls those of one object's listeners that capture, those that do not, or all.
    fn call_listeners(&mut self, current: &Value, phase: Phase, captures: Option<bool>) {
        let Some(target) = target::of(current) else { return };
        self.event.phase.set(phase);
        self.event.current_target.replace(current.clone());
        for listener in target.listeners(&self.event.kind) {
            if captures.is_some_and(|captures| captures != listener.captures) || !self.admit(&target, &listener) {
                continue;
            }
            if std::mem::take(&mut self.microtasks_have_run) {
                let reason = "The same task goes on to the event's next listener.";
                let info = JobInfo::new("next listener", trace::job_span(), reason);
                trace::enqueue(Queue::Tasks, false, || info).start();
            }
            self.call_in_chrome(current, &listener).unwrap_or_else(engine::report_exception);
            self.event.is_in_passive_listener.set(false);
            if self.is_from_task {
                self.microtasks_have_run = microtasks::pending() > 0;
                (platform::get().checkpoint)();
            }
        }
    }

    /// Tells whether the listener is to be called, and if so gets ready for it.
    fn admit(&self, target: &Target, listener: &Listener) -> bool {
        let is_stopped = self.event.is_stopped_at_once.get() && listener.style != Style::Internal;
        if is_stopped || !listener.is_live() || js::halted() {
            return false;
        }
        if listener.is_once {
            target.remove(listener);
        }
        self.event.is_in_passive_listener.set(listener.is_passive);
        true
    }

    fn call_in_chrome(&self, current: &Value, listener: &Listener) -> Completion<()> {
        let (callback, args) = (listener.callback.borrow().clone(), std::slice::from_ref(self.object));
        match (listener.style, callback.is_function()) {
            (Style::Handler, true) => {
                // `window.onerror` takes the event's fields, and cancels with `true` where others do with `false`.
                let details = self.event.fields.own_value("onerror").filter(|_| current.is(&js::global()));
                let details = details.map(|details| details.to_vec()).transpose()?;
                if callback.call(current, details.as_deref().unwrap_or(args))?.as_bool() == Some(details.is_some()) {
                    self.event.cancel();
                }
                Ok(())
            }
            (Style::Handler, false) => Ok(()),
            (_, true) => callback.call(current, args).map(drop),
            (_, false) => handle_event(&callback, self.object).map(drop),
        }
    }

    fn through_list(&self, current: &Value) {
        let Some(target) = target::of(current) else { return };
        self.event.phase.set(Phase::AtTarget);
        self.event.current_target.replace(current.clone());
        let mut next = target.after(&self.event.kind, 0);
        while let Some(listener) = next {
            next = target.after(&self.event.kind, listener.serial);
            if self.admit(&target, &listener) {
                self.call_in_node(current, &listener).unwrap_or_else(platform::get().report_listener_error);
                self.event.is_in_passive_listener.set(false);
            }
        }
    }

    fn call_in_node(&self, current: &Value, listener: &Listener) -> Completion<()> {
        let callback = listener.callback.borrow().clone();
        let result = match listener.style {
            Style::Emitter => callback.call(current, &[self.event.fields.known("data")])?,
            _ if callback.is_function() => callback.call(current, std::slice::from_ref(self.object))?,
            Style::Handler => Value::UNDEFINED,
            _ => await_handle_event(callback, self.object.clone()),
        };
        // Node takes the dispatch to be over as soon as one listener has seen the event.
        if listener.style != Style::Emitter {
            self.event.phase.set(Phase::None);
        }
        let then = super::option(&result, "then")?;
        if then.is_function() {
            let on_rejected = js::function("", 1, |call| {
                (platform::get().report_listener_error)(call[0].clone());
                Ok(Value::UNDEFINED)
            });
            then.call(&result, &[Value::UNDEFINED, on_rejected])?;
        }
        Ok(())
    }
}

fn handle_event(listener: &Value, event: &Value) -> Completion {
    let method = listener.get("handleEvent")?;
    if method.is_function() { method.call(listener, std::slice::from_ref(event)) } else { Ok(Value::UNDEFINED) }
}

/// Node calls a listener object from an async function.
fn await_handle_event(listener: Value, event: Value) -> Value {
    let promise = Promise::new(Role::hidden("listener", "Node calls `handleEvent` from an async function."));
    let wait = Await::internal("finish handleEvent", "Node has awaited what `handleEvent` returned.");
    promise
        .spawn("handleEvent", async move { wait.on(handle_event(&listener, &event)?).await.map(|_| Value::UNDEFINED) });
    promise.value()
}
