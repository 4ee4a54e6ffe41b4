//! `await using`, `AsyncDisposableStack`, and disposing of an async iterator.

use super::awaiting::Await;
use super::coroutine::{self, await_at};
use super::iteration;
use super::promise::Promise;
use crate::syntax::Site;
use crate::trace::Role;
use crate::{errors, intrinsics, program};
use cutaway_js::{self as js, Call, Completion, ErrorKind, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const SYNC_RESULT: Role = Role::hidden("disposal", "`await using` wraps the result of a sync `dispose` in a promise.");
const DISPOSED: Role = Role::visible("disposed", "Settles once everything has been disposed of.");

struct Resource {
    value: Value,
    /// `None` for `null` and `undefined`, which only make the block await.
    method: Option<Value>,
    awaited: bool,
}

#[derive(Default)]
struct Resources {
    stack: RefCell<Vec<Resource>>,
    disposed: Cell<bool>,
}

/// The resources of one block.
struct Scope(Rc<Site>, Resources);

impl Resources {
    fn add(&self, value: &Value, awaited: bool) -> Completion {
        let method = if value.is_nullish() { None } else { Some(dispose_method(value, awaited)?) };
        if method.is_some() || awaited {
            self.stack.borrow_mut().push(Resource { value: value.clone(), method, awaited });
        }
        Ok(value.clone())
    }

    /// The specification's DisposeResources. `error` is the one that is leaving the block.
    async fn dispose(&self, mut error: Option<Value>, wait: Await<'_>) -> Completion {
        let (mut needs_await, mut has_awaited) = (false, false);
        for Resource { value, method, awaited } in self.stack.take().into_iter().rev() {
            if !awaited && needs_await && !has_awaited {
                wait.on(Value::UNDEFINED).await?;
                needs_await = false;
            }
            let Some(method) = method else {
                needs_await = true;
                continue;
            };
            let result = match method.call(&value, &[]) {
                Ok(result) if awaited => {
                    has_awaited = true;
                    wait.on(result).await
                }
                result => result,
            };
            if let Err(thrown) = result {
                error = Some(error.map_or(thrown.clone(), |earlier| suppress(thrown, earlier)));
            }
        }
        if needs_await && !has_awaited {
            wait.on(Value::UNDEFINED).await?;
        }
        error.map_or(Ok(Value::UNDEFINED), Err)
    }
}

fn dispose_method(value: &Value, awaited: bool) -> Completion {
    let symbols = &intrinsics::get().symbols;
    if !value.is_object() {
        return js::type_error("An object is expected with `using` declarations");
    }
    if awaited && let Some(method) = iteration::method(value, &symbols.async_dispose)? {
        return Ok(method);
    }
    match iteration::method(value, &symbols.dispose)? {
        None => js::type_error("Symbol(Symbol.dispose) is not a function"),
        Some(method) if !awaited => Ok(method),
        Some(method) => Ok(js::function("", 0, move |call| {
            let promise = Promise::new(SYNC_RESULT);
            promise.complete(method.call(call.this, &[]).map(|_| Value::UNDEFINED));
            Ok(promise.value())
        })),
    }
}

fn suppress(error: Value, earlier: Value) -> Value {
    let args = [error, earlier, "An error was suppressed during disposal".into()];
    intrinsics::get().suppressed_error.construct(&args).unwrap_or_else(|error| error)
}

/// The operations that a rewritten block calls.
pub(super) fn install_support(support: &Value) {
    let scope = |call: &Call| call[0].payload::<Scope>().map_or_else(|| js::type_error("Illegal invocation"), Ok);
    support.method("scope", 1, |call| {
        Ok(js::instance(&Value::NULL, Rc::new(Scope(program::site(&call[0])?, Resources::default()))))
    });
    support.method("use", 3, move |call| scope(call)?.1.add(&call[2], call[1].is_truthy()));
    support.method("dispose", 2, move |call| {
        let (scope, error) = (scope(call)?, call.args.get(1).cloned());
        coroutine::perform(
            async move { scope.1.dispose(error, Await { operand: "dispose()", ..await_at(&scope.0) }).await },
        )
    });
}

pub(super) fn install() {
    let intrinsics = intrinsics::get();
    let dispose_iterator = js::function("[Symbol.asyncDispose]", 0, |call| {
        let (iterator, wait) = (call.this.clone(), disposal_wait());
        Ok(disposing(async move {
            if let Some(close) = iteration::method(&iterator, "return")? {
                wait.chained_to(close.call(&iterator, &[])?).await?;
            }
            Ok(Value::UNDEFINED)
        }))
    });
    intrinsics.async_iterator_prototype.hide(&intrinsics.symbols.async_dispose, dispose_iterator);
    js::global().lazy("AsyncDisposableStack", || Ok(stack_constructor()));
}

fn disposal_wait() -> Await<'static> {
    Await::internal("dispose", "One disposal has been awaited.")
}

fn disposing(body: impl Future<Output = Completion> + 'static) -> Value {
    let promise = Promise::new(DISPOSED);
    promise.spawn("disposeAsync", body);
    promise.value()
}

fn stack_constructor() -> Value {
    let prototype = js::object();
    let stack = |call: &Call| {
        call.this.payload::<Resources>().map_or_else(|| errors::incompatible("AsyncDisposableStack", call.this), Ok)
    };
    let open = move |call: &Call| match stack(call)? {
        stack if stack.disposed.get() => {
            js::throw(ErrorKind::Reference, &errors::unworded("The stack is already disposed"))
        }
        stack => Ok(stack),
    };
    let defer = move |call: &Call, callback: &Value, args: Vec<Value>| {
        let (stack, callback) = (open(call)?, errors::callable(callback)?.clone());
        let method = Some(js::function("", 0, move |_| callback.apply(&args)));
        stack.stack.borrow_mut().push(Resource { value: Value::UNDEFINED, method, awaited: true });
        Ok(())
    };
    prototype.method("use", 1, move |call| open(call)?.add(&call[0], true));
    prototype.method("adopt", 2, move |call| defer(call, &call[1], vec![call[0].clone()]).map(|()| call[0].clone()));
    prototype.method("defer", 1, move |call| defer(call, &call[0], vec![]).map(Value::from));
    prototype.getter("disposed", move |call| Ok(stack(call)?.disposed.get().into()));
    let own_prototype = prototype.clone();
    prototype.method("move", 0, move |call| {
        let old = open(call)?;
        old.disposed.set(true);
        Ok(js::instance(
            &own_prototype,
            Rc::new(Resources { stack: RefCell::new(old.stack.take()), disposed: Cell::new(false) }),
        ))
    });
    prototype.method("disposeAsync", 0, move |call| {
        let (stack, wait) = (stack(call).inspect(|stack| stack.disposed.set(true)), disposal_wait());
        Ok(disposing(async move { stack?.dispose(None, wait).await }))
    });
    prototype.hide(&intrinsics::get().symbols.async_dispose, prototype.known("disposeAsync"));
    intrinsics::tag(&prototype, "AsyncDisposableStack");
    js::constructor("AsyncDisposableStack", 0, &prototype.clone(), move |call| match call.new_target {
        Some(new_target) => {
            Ok(js::instance(&intrinsics::prototype_for(new_target, &prototype)?, Rc::new(Resources::default())))
        }
        None => js::type_error("Constructor AsyncDisposableStack requires 'new'"),
    })
}
