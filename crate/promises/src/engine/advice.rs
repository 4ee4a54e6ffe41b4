//! Advice on ticks that the author could save. Each figure is checked by a test that applies the advice.

use super::promise::Promise;
use crate::runtime::ordering;
use crate::{intrinsics, outcome};
use cutaway_js::Value;
use cutaway_report::{ByteSpan, Severity};

fn advise(code: &'static str, span: ByteSpan, message: &str, hint: &str) {
    outcome::add(Severity::Info, code, span, message.to_owned(), Some(hint));
}

pub(super) fn on_thenable(span: ByteSpan) {
    let message = "This awaits a thenable that is not a native promise, so a hidden job has to call its `then`.";
    advise("await-thenable", span, message, "A native promise would save at least 1 tick.");
}

pub(super) fn on_foreign_promise(span: ByteSpan) {
    let message =
        "This awaits a promise whose constructor is not `Promise`, so it is wrapped and followed like any thenable.";
    advise(
        "await-thenable",
        span,
        message,
        "A plain native promise would save 2 ticks if it has settled, and 1 if not.",
    );
}

pub(super) fn on_direct_await(span: ByteSpan, promise: &Value) {
    if has_patched_then(promise) {
        let message = "This promise's `then` is patched, and `await` skips it. Before V8 7.2 it was called.";
        advise(
            "patched-then",
            span,
            message,
            "Skipping it saves up to 2 ticks. If the patch has to run, call `then` yourself.",
        );
    }
}

/// Looks without running a getter or a trap.
pub(super) fn has_patched_then(promise: &Value) -> bool {
    promise.inherited_value("then").is_some_and(|then| !intrinsics::is(&then, &intrinsics::get().then))
}

/// An async function has returned `returned`, and its own promise now has to follow that.
pub(super) fn on_returned_promise(span: ByteSpan, returned: &Promise) {
    let hint = match (returned.result(), ordering::AWAIT_SKIPS_WRAPPER.applies()) {
        (Some(_), true) => {
            "`return await` would save 1 tick, and returning it from a function that is not `async` would save 2."
        }
        (Some(_), false) => {
            "Returning it from a function that is not `async` would save 2 ticks. `return await` would cost 1 more."
        }
        (None, _) => "Returning it from a function that is not `async` would save at least 1 tick.",
    };
    advise(
        "return-promise",
        span,
        "Returning a promise from an async function takes two hidden jobs to follow it.",
        hint,
    );
}
