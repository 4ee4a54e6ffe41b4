//! Drives the generator that async code was rewritten to.
//!
//! Rewritten code leaves a [`Request`] and yields. Whatever the request waits for, its outcome is what the generator
//! is resumed with.

use super::awaiting::Await;
use crate::intrinsics;
use crate::syntax::{Site, SiteKind};
use cutaway_js::{self as js, Completion, Value};
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

pub(super) enum Request {
    Await(Rc<Site>, Value),
    /// Any other wait, such as a step of `for await`.
    Perform(Pin<Box<dyn Future<Output = Completion>>>),
    Yield(Rc<Site>, Value),
    Delegate(Rc<Site>, Value),
    /// An async generator has reached its closing brace.
    End,
}

/// How a generator is resumed.
#[derive(Clone)]
pub(super) enum Resumption {
    Next(Value),
    Throw(Value),
    Return(Value),
}

/// Why a coroutine has stopped, other than to wait.
pub(super) enum Pause {
    Finished(Completion),
    /// An async generator has finished with no `return`.
    RanOffEnd,
    Yield(Rc<Site>, Value),
    Delegate(Rc<Site>, Value),
}

#[derive(Default)]
struct Mailbox(Cell<Option<Request>>);

pub(super) fn request(request: Request) -> Completion {
    js::state::<Mailbox>().0.set(Some(request));
    Ok(Value::UNDEFINED)
}

pub(super) fn perform(future: impl Future<Output = Completion> + 'static) -> Completion {
    request(Request::Perform(Box::pin(future)))
}

/// The `await` written at `site`.
pub(super) fn await_at(site: &Site) -> Await<'_> {
    let operand = match &site.kind {
        SiteKind::Suspension { operand } => operand,
        _ => "iterator.next()",
    };
    Await { span: site.span, operand, implicit: None }
}

impl From<Completion> for Resumption {
    fn from(completion: Completion) -> Self {
        completion.map_or_else(Self::Throw, Self::Next)
    }
}

/// Runs the generator, through all its waits, until it yields for its caller or ends.
pub(super) async fn run(generator: &Value, mut input: Resumption) -> Pause {
    let (intrinsics, mailbox) = (intrinsics::get(), js::state::<Mailbox>());
    let mut is_at_end = false;
    loop {
        let result = match input {
            Resumption::Next(value) => intrinsics.generator_next.call(generator, &value),
            Resumption::Throw(error) => intrinsics.generator_throw.call(generator, &error),
            Resumption::Return(value) => intrinsics.generator_return.call(generator, &value),
        };
        input = match (result, mailbox.0.take()) {
            (Err(error), _) => return Pause::Finished(Err(error)),
            (Ok(_), None) if is_at_end => return Pause::RanOffEnd,
            (result, None) => return Pause::Finished(result),
            (_, Some(Request::Await(site, value))) => await_at(&site).on(value).await.into(),
            (_, Some(Request::Perform(future))) => future.await.into(),
            (_, Some(Request::End)) => {
                is_at_end = true;
                Resumption::Next(Value::UNDEFINED)
            }
            (_, Some(Request::Yield(site, value))) => return Pause::Yield(site, value),
            (_, Some(Request::Delegate(site, value))) => return Pause::Delegate(site, value),
        };
    }
}
