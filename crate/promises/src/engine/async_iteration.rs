//! The async iteration protocol, and the adapter that lets it consume a sync iterator.

use super::awaiting::Await;
use super::iteration::{self, Iterator, iterator_result};
use super::promise::Promise;
use crate::intrinsics;
use crate::runtime::ordering;
use crate::trace::Role;
use cutaway_js::{self as js, Completion, Value};

const ADAPTED: Role = Role::hidden(
    "adapter's result",
    "A sync iterator is read through an adapter, which answers each step with a promise.",
);

#[derive(Clone)]
pub(super) struct AsyncIterator {
    inner: Iterator,
    is_sync: bool,
}

impl AsyncIterator {
    /// `refusal` gives the message for a value that cannot be iterated.
    pub fn of(iterable: &Value, refusal: impl FnOnce() -> String) -> Completion<Self> {
        Self::find(iterable)?.map_or_else(
            || js::type_error(&refusal()),
            |(method, is_sync)| Self::from_method(iterable, &method, is_sync),
        )
    }

    /// The method that gives an iterator, and whether that is a sync one.
    pub fn find(iterable: &Value) -> Completion<Option<(Value, bool)>> {
        let symbols = &intrinsics::get().symbols;
        if iterable.is_nullish() {
            return js::type_error(&crate::errors::reading("Symbol(Symbol.asyncIterator)", &iterable.to_text()?));
        }
        match iteration::method(iterable, &symbols.async_iterator)? {
            Some(method) => Ok(Some((method, false))),
            None => Ok(iteration::method(iterable, &symbols.iterator)?.map(|method| (method, true))),
        }
    }

    pub fn from_method(iterable: &Value, method: &Value, is_sync: bool) -> Completion<Self> {
        Ok(Self {
            inner: Iterator::from_method(iterable, method, if is_sync { "iterator" } else { "asyncIterator" })?,
            is_sync,
        })
    }

    /// Calls `next`, and gives what is to be awaited.
    pub fn next(&self, args: &[Value], wait: Await) -> Completion {
        if self.is_sync {
            Ok(self.adapt(wait, true, |inner| inner.call_next(args).map(Some), None))
        } else {
            self.inner.call_next(args)
        }
    }

    /// Calls `return` or `throw`, if there is one. The adapter always has both.
    pub fn call_method(&self, name: &str, args: &[Value], wait: Await) -> Completion<Option<Value>> {
        let call = |inner: &Iterator| {
            iteration::method(&inner.object, name)?.map(|method| method.call(&inner.object, args)).transpose()
        };
        if !self.is_sync {
            return call(&self.inner);
        }
        let argument = args.first().cloned().unwrap_or_default();
        let is_throw = name == "throw";
        Ok(Some(self.adapt(wait, is_throw, call, Some(if is_throw { Err(argument) } else { Ok(argument) }))))
    }

    /// One step of the specification's AsyncFromSyncIterator. `absent` is the argument of a method that may be missing.
    fn adapt(
        &self,
        wait: Await,
        closes_on_rejection: bool,
        call: impl FnOnce(&Iterator) -> Completion<Option<Value>>,
        absent: Option<Completion>,
    ) -> Value {
        let promise = Promise::new(ADAPTED.at(wait.span));
        let closes = || ordering::REJECTION_CLOSES_SYNC_ITERATOR.applies();
        let step = call(&self.inner).and_then(|result| result.as_ref().map(iteration::unpack).transpose());
        match (step, absent) {
            (Err(error), _) => promise.reject(error),
            (Ok(None), Some(Err(_))) if closes() => {
                promise.complete(self.inner.close().and_then(|()| js::type_error(crate::errors::NO_THROW_METHOD)));
            }
            (Ok(None), absent) => {
                promise.complete(absent.unwrap_or(Ok(Value::UNDEFINED)).map(|value| iterator_result(value, true)))
            }
            (Ok(Some((value, done))), _) => {
                let (inner, span) = (self.inner.clone(), wait.span);
                promise.spawn("adapter", async move {
                    let implicit = Some((
                        "unwrap value",
                        "The adapter has awaited a value of the sync iterator, and now passes it on.",
                    ));
                    let value = Await { span, operand: "value", implicit }.chained_to(value).await;
                    if value.is_err() && closes_on_rejection && !done && closes() {
                        inner.close_after_error();
                    }
                    Ok(iterator_result(value?, done))
                });
            }
        }
        promise.value()
    }

    /// The specification's AsyncIteratorClose, for a normal completion.
    pub async fn close(&self, wait: Await<'_>) -> Completion<()> {
        match self.call_method("return", &[], wait)? {
            Some(answer) => iteration::require_result(&wait.on(answer).await?),
            None => Ok(()),
        }
    }
}
