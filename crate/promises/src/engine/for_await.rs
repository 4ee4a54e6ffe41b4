//! The state of one `for await` loop, and the operations that its rewritten form calls.
//!
//! The object is also the sync iterator of the inner loop, over the one value that the last step fetched.

use super::async_iteration::AsyncIterator;
use super::awaiting::Await;
use super::coroutine::{self, await_at};
use super::iteration::{self, iterator_result};
use crate::syntax::Site;
use crate::{errors, intrinsics, program};
use cutaway_js::{self as js, Completion, Value};
use std::cell::{Cell, OnceCell};
use std::rc::Rc;

struct Loop {
    site: Rc<Site>,
    iterator: OnceCell<AsyncIterator>,
    value: Cell<Option<Value>>,
    state: Cell<State>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The iterator needs no closing: it is done, or has failed, or has not been asked yet.
    Idle,
    InBody,
    /// The body has been left by `break`, `return` or an exception.
    Left,
}

fn state_of(object: &Value) -> Completion<Rc<Loop>> {
    object.payload().map_or_else(|| js::type_error("Illegal invocation"), Ok)
}

pub(super) fn install(support: &Value) {
    let prototype = js::object_with(&Value::NULL);
    prototype.hide(&intrinsics::get().symbols.iterator, js::function("", 0, |call| Ok(call.this.clone())));
    prototype.method("next", 0, |call| {
        let value = state_of(call.this)?.value.take();
        Ok(iterator_result(value.clone().unwrap_or_default(), value.is_none()))
    });
    prototype.method("return", 0, |call| {
        state_of(call.this).map(|state| state.state.set(State::Left)).map(|()| js::object())
    });

    support.method("loop", 1, move |call| {
        let state = Loop {
            site: program::site(&call[0])?,
            iterator: OnceCell::new(),
            value: Cell::new(None),
            state: Cell::new(State::Idle),
        };
        Ok(js::instance(&prototype, Rc::new(state)))
    });
    support.method("isFresh", 1, |call| Ok(state_of(&call[0])?.iterator.get().is_none().into()));
    support.method("goesOn", 1, |call| Ok((state_of(&call[0])?.state.get() == State::InBody).into()));
    support.method("step", 2, |call| {
        let (state, object, iterable) = (state_of(&call[0])?, call[0].clone(), &call[1]);
        if state.iterator.get().is_none() {
            let iterator = AsyncIterator::of(iterable, || errors::not_async_iterable(Some(&state.site), iterable))?;
            state.iterator.get_or_init(|| iterator);
        }
        coroutine::perform(async move { state.step().await.map(|()| object) })
    });
    support.method("close", 2, |call| coroutine::perform(state_of(&call[0])?.close(call.args.get(1).cloned())));
}

impl Loop {
    async fn step(&self) -> Completion<()> {
        let Some(iterator) = self.iterator.get() else { return Ok(()) };
        self.state.set(State::Idle);
        let wait = await_at(&self.site);
        let value = iteration::value_unless_done(&wait.on(iterator.next(&[], wait)?).await?)?;
        self.state.set(if value.is_some() { State::InBody } else { State::Idle });
        self.value.set(value);
        Ok(())
    }

    /// Closes the iterator if the loop was left early. An exception from the body wins over any from closing.
    async fn close(self: Rc<Self>, thrown: Option<Value>) -> Completion {
        let open = self.iterator.get().filter(|_| self.state.replace(State::Idle) != State::Idle);
        let closed = match open {
            Some(iterator) => iterator.close(Await { operand: "iterator.return()", ..await_at(&self.site) }).await,
            None => Ok(()),
        };
        thrown.map_or(closed.map(Value::from), Err)
    }
}
