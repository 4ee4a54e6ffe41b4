//! The callbacks given to `then`, and what the trace says of their jobs.

use crate::trace::{JobInfo, NodeId};
use cutaway_js::{self as js, Completion, Value};
use cutaway_report::ByteSpan;
use std::rc::Rc;

pub(super) struct Callbacks {
    pub on_fulfilled: Value,
    pub on_rejected: Value,
    pub written: Option<Box<Written>>,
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

impl Callbacks {
    /// The one that takes `result`, if it is a function.
    pub fn pick(&self, result: &Completion) -> Option<&Value> {
        Some(if result.is_ok() { &self.on_fulfilled } else { &self.on_rejected })
            .filter(|callback| callback.is_function())
    }

    fn internal(&self, result: &Completion) -> Option<Rc<Internal>> {
        self.pick(result).and_then(Value::payload)
    }

    pub fn is_hidden(&self, result: &Completion) -> bool {
        self.internal(result).is_some_and(|internal| internal.hidden)
    }

    pub fn describe(&self, source: NodeId, derived: NodeId, result: &Completion) -> JobInfo {
        let (state, kind) = if result.is_ok() { ("fulfilled", "value") } else { ("rejected", "rejection") };
        let written = self.written.as_ref();
        let (label, reason) = match (self.internal(result), self.pick(result)) {
            (Some(internal), _) => (internal.label.to_owned(), internal.reason.to_owned()),
            (None, Some(_)) => {
                let label = written.and_then(|written| written.labels[usize::from(result.is_err())].clone());
                let reason = format!("The handler runs, because {} is {state}.", source.mention());
                (label.unwrap_or_else(|| derived.label()), reason)
            }
            (None, None) => {
                let reason = format!(
                    "There is no handler here for a {kind}, so it passes on to {}. That still takes a tick.",
                    derived.mention()
                );
                (format!("skip {}", derived.label()), reason)
            }
        };
        JobInfo { label, span: written.map_or_else(|| derived.span(), |written| written.span), reason, due: None }
    }
}
