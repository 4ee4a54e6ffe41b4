//! `Array.fromAsync`.

use super::async_iteration::AsyncIterator;
use super::awaiting::Await;
use super::iteration;
use super::promise::Promise;
use crate::errors;
use crate::trace::Role;
use cutaway_js::{self as js, Attributes, Completion, ErrorKind, Value};

struct Collector {
    constructor: Value,
    mapper: Value,
    mapper_this: Value,
    wait: Await<'static>,
}

pub(super) fn install() {
    let array = js::global().known("Array");
    // Deleting first keeps QuickJS from instantiating its own, which needs its own promises.
    array.delete("fromAsync");
    array.method("fromAsync", 1, |call| {
        let promise = Promise::new(Role::visible("fromAsync", "Takes the array that `Array.fromAsync` collects."));
        let wait = Await::internal("collect element", "`Array.fromAsync` has awaited one step, and goes on.");
        let collector =
            Collector { constructor: call.this.clone(), mapper: call[1].clone(), mapper_this: call[2].clone(), wait };
        promise.spawn("Array.fromAsync", collector.collect(call[0].clone()));
        Ok(promise.value())
    });
}

impl Collector {
    async fn collect(self, items: Value) -> Completion {
        if !self.mapper.is_undefined() && !self.mapper.is_function() {
            return js::type_error(&format!("{} is not a function", errors::brief(&self.mapper)));
        }
        let (array, length) = match AsyncIterator::find(&items)? {
            Some((method, is_sync)) => {
                let array = self.create(&[])?;
                let length = self.drain(&AsyncIterator::from_method(&items, &method, is_sync)?, &array).await?;
                (array, length)
            }
            None => self.copy(&items.to_object()?).await?,
        };
        array.set("length", length)?;
        Ok(array)
    }

    fn create(&self, args: &[Value]) -> Completion {
        if self.constructor.is_constructor() { self.constructor.construct(args) } else { Ok(js::array([])) }
    }

    /// V8 closes the iterator after any failure, even one of `next`, where the specification does not.
    async fn drain(&self, iterator: &AsyncIterator, array: &Value) -> Completion<u32> {
        let result = self.store_each(iterator, array).await;
        if result.is_err() {
            drop(iterator.close(self.wait).await);
        }
        result
    }

    async fn store_each(&self, iterator: &AsyncIterator, array: &Value) -> Completion<u32> {
        let mut index = 0;
        while let Some(value) = iteration::value_unless_done(&self.wait.on(iterator.next(&[], self.wait)?).await?)? {
            self.store(array, index, value).await?;
            index += 1;
        }
        Ok(index)
    }

    async fn copy(&self, items: &Value) -> Completion<(Value, u32)> {
        let length = items.length()?;
        let array = self.create(&[(length as f64).into()])?;
        let length = u32::try_from(length).map_err(|_| ErrorKind::Range.new_error("Invalid array length"))?;
        for index in 0..length {
            let value = self.wait.on(items.get(index)?).await?;
            self.store(&array, index, value).await?;
        }
        Ok((array, length))
    }

    async fn store(&self, array: &Value, index: u32, mut value: Value) -> Completion<()> {
        if !self.mapper.is_undefined() {
            value = self.wait.on(self.mapper.call(&self.mapper_this, &[value, index.into()])?).await?;
        }
        array.try_define(index, value, Attributes::PLAIN)
    }
}
