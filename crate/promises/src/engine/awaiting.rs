//! `await`, before and after V8 7.2.
//!
//! The old one always makes a wrapper promise, resolves it with the operand, and attaches the continuation to it,
//! which makes a second, throwaway promise. The new one attaches to a native operand itself, and makes the throwaway
//! only for hooks to see.

use super::advice;
use super::constructor;
use super::promise::{self, Capability, Handler, Promise, Reaction};
use super::task::{self, Waiter};
use crate::runtime::ordering;
use crate::trace::{self, AwaitId, EdgeId, NodeId, Role};
use crate::{hooks, intrinsics};
use cutaway_js::{Completion, Value};
use cutaway_report::{ByteSpan, prose};

const WRAPPER: Role =
    Role::hidden("wrapper", "`await` resolves this promise with its operand, and waits for it instead.");
const THROWAWAY: Role = Role::hidden("throwaway", "Attaching the continuation makes this promise, which nothing uses.");

/// Where and why something is awaited.
#[derive(Clone, Copy)]
pub struct Await<'a> {
    pub span: ByteSpan,
    /// The source of the operand.
    pub operand: &'a str,
    /// For an `await` that the author did not write: the label and the sentence of its job.
    pub implicit: Option<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Route {
    Direct,
    /// V8 6.2 copies a settled promise into the wrapper.
    Copied,
    WrappedPromise,
    WrappedThenable,
    WrappedValue,
}

impl Await<'_> {
    /// An `await` in the runtime's own code, on behalf of the call in progress.
    pub fn internal(label: &'static str, reason: &'static str) -> Await<'static> {
        Await { span: trace::here_if_recording(), operand: "value", implicit: Some((label, reason)) }
    }

    pub fn implying(self, label: &'static str, reason: &'static str) -> Self {
        Self { implicit: Some((label, reason)), ..self }
    }

    /// Waits for `value` in the running task.
    pub async fn on(self, value: Value) -> Completion {
        self.attach(value, true)?;
        task::suspend().await
    }

    /// Like [`Self::on`], for the built-ins that chain to a wrapper without making a throwaway.
    pub(super) async fn chained_to(self, value: Value) -> Completion {
        self.attach(value, false)?;
        task::suspend().await
    }

    fn attach(self, value: Value, makes_throwaway: bool) -> Completion<()> {
        let is_new = ordering::AWAIT_SKIPS_WRAPPER.applies();
        let has_hooks = hooks::are_on();
        if !value.is_object() && !has_hooks && !trace::is_recording() {
            self.skip_wrapper(value, makes_throwaway && !is_new);
            return Ok(());
        }
        let (intrinsics, result) = (intrinsics::get(), task::current().result.get());
        let native = intrinsics.promise.get().expect("Promise is installed");
        let direct = Promise::from_value(&value).filter(|_| is_new);
        let direct = if direct.is_some() && constructor::is_own(native, &value)? { direct } else { None };
        let new_promise =
            |role: Role, parent| Promise::with_prototype(&intrinsics.promise_prototype, role.at(self.span), parent);

        let is_direct = direct.is_some();
        let awaited = direct.unwrap_or_else(|| new_promise(WRAPPER, None));
        let throwaway = (makes_throwaway && (!is_new || has_hooks)).then(|| new_promise(THROWAWAY, Some(&awaited)));
        let is_copied = trace::is_recording() && promise::copyable(&value).is_some();
        if !is_direct {
            awaited.resolve(value.clone());
        }
        let route = match () {
            () if is_direct => Route::Direct,
            () if is_copied => Route::Copied,
            () if awaited.result().is_some() => Route::WrappedValue,
            () if trace::is_recording() && advice::has_patched_then(&value) => Route::WrappedThenable,
            () if Promise::from_value(&value).is_some() => Route::WrappedPromise,
            () => Route::WrappedThenable,
        };

        let record =
            trace::begin_await(self.span, || (self.expansion(route, throwaway.is_some()), self.reason(route, is_new)));
        if !is_direct {
            awaited.record().wraps.set(record);
        }
        if let Some(throwaway) = &throwaway {
            throwaway.record().handled.set(true);
            awaited.node().link(throwaway.node());
        }
        let handler = Handler::Resume(Waiter::new(self.span, record, self.implicit));
        awaited.subscribe(handler, throwaway.map(Capability::Native), result);
        trace::note_at(self.span, || (format!("await {}", self.operand), self.reason(route, is_new)));
        if trace::is_recording() && self.implicit.is_none() {
            match route {
                Route::Direct => advice::on_direct_await(self.span, &value),
                Route::WrappedPromise if is_new => advice::on_foreign_promise(self.span),
                Route::WrappedThenable if is_new => advice::on_thenable(self.span),
                _ => {}
            }
        }
        Ok(())
    }

    /// Nothing can see the promises around a primitive once the trace is full, so they are counted and not made.
    fn skip_wrapper(self, value: Value, has_throwaway: bool) {
        trace::add_promise(WRAPPER.into());
        if has_throwaway {
            trace::add_promise(THROWAWAY.into());
        }
        let handler = Handler::Resume(Waiter::new(self.span, AwaitId::default(), self.implicit));
        Reaction::new(handler, None, EdgeId::default()).enqueue(NodeId::default(), Ok(value));
        trace::note_at(self.span, Default::default);
    }

    fn expansion(self, route: Route, has_throwaway: bool) -> String {
        let (operand, attach) = (self.operand, if has_throwaway { "const throwaway = " } else { "" });
        match route {
            Route::Direct => format!("{attach}performThen({operand}, resume);"),
            _ => format!("const wrapper = new Promise(r => r({operand}));\n{attach}performThen(wrapper, resume);"),
        }
    }

    fn reason(self, route: Route, is_new: bool) -> String {
        let (subject, operand) =
            (if self.implicit.is_some() { "An implied `await`" } else { "`await`" }, prose::code(self.operand));
        let sentence = match route {
            Route::Direct => format!("{subject} attaches straight to {operand}, because it is a native promise."),
            Route::Copied => format!("{subject} wraps {operand}, but V8 6.2 copies its settled state at once."),
            Route::WrappedPromise if is_new => {
                format!("{subject} wraps {operand}, because its constructor is not `Promise`.")
            }
            Route::WrappedPromise => {
                format!("{subject} wraps {operand}, and the wrapper takes two hidden jobs to follow it.")
            }
            Route::WrappedThenable => format!("{subject} wraps {operand}, and a hidden job has to call its `then`."),
            Route::WrappedValue => {
                format!("{subject} wraps {operand} in a settled promise, so it resumes in the next tick.")
            }
        };
        if is_new && hooks::are_on() { sentence + " Hooks bring back the throwaway promise." } else { sentence }
    }
}
