//! Runs Rust `async` blocks on the modelled microtask queue.
//!
//! A task runs at once until it awaits a promise, and is then owned by that promise's reaction. There is no waker:
//! the reaction's job polls it again.

use crate::trace::{AwaitId, JobInfo, NodeId};
use cutaway_js::{self as js, Completion};
use cutaway_report::{ByteSpan, prose};
use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub(super) struct Task {
    future: RefCell<Pin<Box<dyn Future<Output = ()>>>>,
    delivered: Cell<Option<Completion>>,
    /// The function or built-in that it runs, for the trace.
    name: Rc<str>,
    /// The promise that it will settle.
    pub result: Cell<NodeId>,
}

#[derive(Default)]
struct Running(RefCell<Vec<Rc<Task>>>);

/// A suspended task.
pub(super) struct Waiter {
    task: Rc<Task>,
    pub span: ByteSpan,
    pub record: AwaitId,
    /// For an `await` that the author did not write: the label and the sentence of its job.
    pub implicit: Option<(&'static str, &'static str)>,
}

pub(super) fn spawn(name: Rc<str>, result: NodeId, future: impl Future<Output = ()> + 'static) {
    poll(Rc::new(Task {
        future: RefCell::new(Box::pin(future)),
        delivered: Cell::new(None),
        name,
        result: Cell::new(result),
    }));
}

fn poll(task: Rc<Task>) {
    let running = js::state::<Running>();
    running.0.borrow_mut().push(task.clone());
    // A task is suspended on one promise at a time, so it is never polled while it runs.
    let _ = task.future.borrow_mut().as_mut().poll(&mut Context::from_waker(Waker::noop()));
    running.0.borrow_mut().pop();
}

/// # Panics
/// Outside a task.
pub(super) fn current() -> Rc<Task> {
    js::state::<Running>().0.borrow().last().cloned().expect("only a task awaits")
}

/// Suspends the running task until its [`Waiter`] is resumed.
pub(super) async fn suspend() -> Completion {
    std::future::poll_fn(|_| current().delivered.take().map_or(Poll::Pending, Poll::Ready)).await
}

impl Waiter {
    /// For the running task.
    pub fn new(span: ByteSpan, record: AwaitId, implicit: Option<(&'static str, &'static str)>) -> Self {
        Self { task: current(), span, record, implicit }
    }

    pub fn is_hidden(&self) -> bool {
        self.implicit.is_some()
    }

    pub fn resume(self, result: Completion) {
        self.record.spend_step(true);
        self.task.delivered.set(Some(result));
        poll(self.task);
    }

    pub fn describe(&self, fulfilled: bool) -> JobInfo {
        let name = &self.task.name;
        let (label, reason) =
            self.implicit.map(|(label, reason)| (label.to_owned(), reason.to_owned())).unwrap_or_else(|| {
                let subject = if name.is_empty() { "The async function".to_owned() } else { prose::code(name) };
                let how = if fulfilled { "after its `await`" } else { "and its `await` throws the rejection" };
                (
                    format!("resume {}", if name.is_empty() { "async".to_owned() } else { prose::excerpt(name) }),
                    format!("{subject} resumes {how}."),
                )
            });
        JobInfo { label, span: self.span, reason, due: None }
    }
}
