//! The promise graph: who made each promise, when it settled, and which waits for which.

use super::{is_recording, job_span, with};
use crate::program;
use crate::schema::{Edge, PromiseNode, Settlement};
use crate::syntax::SiteKind;
use cutaway_report::{ByteSpan, prose};

/// Why a promise exists.
#[derive(Clone, Copy)]
pub struct Role {
    /// The label, unless the promise is assigned to a variable. An empty one means the name of the method called.
    pub name: &'static str,
    pub reason: &'static str,
    /// The author's code cannot reach it.
    pub hidden: bool,
}

#[derive(Clone, Copy)]
pub struct Birth<'a> {
    pub role: Role,
    /// By default, the call in progress.
    pub span: Option<ByteSpan>,
    /// The async function whose call made it.
    pub function: Option<&'a str>,
}

/// A promise's row, if it was made while the trace had room.
#[derive(Clone, Copy, Default)]
pub struct NodeId(Option<u32>);

#[derive(Clone, Copy, Default)]
pub struct EdgeId(Option<u32>);

impl Role {
    pub const fn visible(name: &'static str, reason: &'static str) -> Self {
        Self { name, reason, hidden: false }
    }

    pub const fn hidden(name: &'static str, reason: &'static str) -> Self {
        Self { name, reason, hidden: true }
    }

    pub fn at(self, span: ByteSpan) -> Birth<'static> {
        Birth { role: self, span: Some(span), function: None }
    }
}

impl From<Role> for Birth<'_> {
    fn from(role: Role) -> Self {
        Self { role, span: None, function: None }
    }
}

pub fn add_promise(birth: Birth) -> NodeId {
    let Role { name, reason, hidden } = birth.role;
    with(|trace| {
        trace.detail.totals.promises += 1;
        trace.detail.totals.hidden_promises += u32::from(hidden);
    });
    if !is_recording() {
        return NodeId(None);
    }
    let place = (!hidden || birth.span.is_none()).then(program::caller).flatten();
    let (method, binding) = match place.as_ref().and_then(|place| place.call.as_ref()).map(|site| &site.kind) {
        Some(SiteKind::Call { name, binding, .. }) if !hidden => (name.as_str(), binding.as_deref()),
        _ => ("", None),
    };
    // An async callback is called by whatever it was passed to, whose result is some other value.
    let is_direct = birth.function.is_none_or(|function| function == method);
    let called_here = place.as_ref().filter(|_| is_direct && !hidden).map(|place| place.span);
    let span = called_here.or(birth.span).or(place.as_ref().map(|place| place.span)).unwrap_or_else(job_span);
    with(|trace| {
        let label = match (binding.filter(|_| is_direct), birth.function) {
            (Some(binding), _) => prose::excerpt(binding),
            (None, Some(function)) => {
                format!("{}()", if function.is_empty() { "async".to_owned() } else { prose::excerpt(function) })
            }
            (None, None) if name.is_empty() => {
                let method = if ["catch", "finally"].contains(&method) { method } else { "then" };
                format!("{method} {}", trace.count_use(method))
            }
            (None, None) => name.to_owned(),
        };
        let key = format!("{name}@{}", span.start);
        let key = format!("{key}#{}", trace.count_use(&key));
        let (reason, created) = (reason.to_owned(), trace.stamp());
        let node =
            PromiseNode { key, label, reason, hidden, span: program::source().span(span), created, settled: None };
        trace.detail.promises.push(node);
        trace.births.push(span);
        trace.stop_if_over(trace.births.len());
        NodeId(Some(trace.births.len() as u32 - 1))
    })
}

impl NodeId {
    pub fn label(self) -> String {
        self.0.map_or("promise".to_owned(), |index| with(|trace| trace.detail.promises[index as usize].label.clone()))
    }

    /// How a sentence refers to it: `` `ready` `` or `the wrapper`.
    pub fn mention(self) -> String {
        let is_hidden = self.0.is_none_or(|index| with(|trace| trace.detail.promises[index as usize].hidden));
        if is_hidden { format!("the {}", self.label()) } else { prose::code(&self.label()) }
    }

    pub fn span(self) -> ByteSpan {
        self.0.map_or_else(job_span, |index| with(|trace| trace.births[index as usize]))
    }

    pub fn settle(self, rejected: bool, describe: impl FnOnce() -> String) {
        if let Some(index) = self.0.filter(|_| is_recording()) {
            let value = describe();
            with(|trace| {
                trace.detail.promises[index as usize].settled =
                    Some(Settlement { step: trace.stamp(), rejected, value })
            });
        }
    }

    /// Records that `waiter` waits for this promise.
    pub fn link(self, waiter: NodeId) -> EdgeId {
        let (Some(from), Some(to), true) = (self.0, waiter.0, is_recording()) else { return EdgeId(None) };
        with(|trace| {
            trace.detail.edges.push(Edge { from, to, created: trace.stamp(), fired: None });
            EdgeId(Some(trace.detail.edges.len() as u32 - 1))
        })
    }
}

impl EdgeId {
    pub fn fire(self) {
        if let Some(index) = self.0.filter(|_| is_recording()) {
            with(|trace| trace.detail.edges[index as usize].fired = Some(trace.stamp()));
        }
    }
}
