//! The object that rewritten code calls. `syntax::rewrite` shows where each of its methods is used.

use super::coroutine::{self, Request, await_at};
use super::{async_function, disposal, dynamic, for_await};
use crate::functions::AsyncFunction;
use crate::runtime::ordering;
use crate::syntax::{NAMED_BY_KEY, SUPPORT};
use crate::{errors, intrinsics, program};
use cutaway_js::{self as js, Attributes, Call, Completion, Value};

pub(super) fn install() -> Value {
    let support = js::object_with(&Value::NULL);
    install_functions(&support);
    install_suspensions(&support);
    for_await::install(&support);
    disposal::install_support(&support);
    support.method("operand", 2, |call| Ok(errors::note_operand(program::site(&call[0])?, &call[1])));
    dynamic::install_eval(&support);

    // A global lexical binding, which the global object does not show.
    let bind = js::eval(&format!("let {SUPPORT};s=>{{{SUPPORT}=s}}"), "").unwrap_or_default();
    drop(bind.apply(std::slice::from_ref(&support)));
    support
}

fn install_functions(support: &Value) {
    support.method("asyncFunction", 3, |call| {
        async_function::wrap(call[0].clone(), program::site(&call[1])?, call[2].clone().present())
    });
    support.method("methods", 1, |call| wrap_methods(&call[0]).map(|()| call[0].clone()));
    support.method("privateMethod", 2, |call| {
        // The generator is out of the author's reach, so it can remember its wrapper.
        if call[0].own_value(SUPPORT).is_none() {
            call[0].put(SUPPORT, async_function::wrap(call[0].clone(), program::site(&call[1])?, None)?);
        }
        call[0].get(SUPPORT)
    });
    // The prototype of a method that stands in for an async arrow: its `super` leads to the arrow's.
    support.method("home", 2, |call| {
        let (traps, read, write) = (js::object_with(&Value::NULL), call[0].clone(), call[1].clone());
        traps.method("get", 2, move |call| read.apply(call.rest(1)));
        traps.method("set", 3, move |call| write.apply(call.rest(1)).map(|_| true.into()));
        Ok(js::proxy(&js::object(), &traps))
    });
}

fn install_suspensions(support: &Value) {
    let requests =
        [("await", Request::Await as fn(_, _) -> _), ("yield", Request::Yield), ("delegate", Request::Delegate)];
    for (name, request) in requests {
        support.method(name, 2, move |call| coroutine::request(request(program::site(&call[0])?, call[1].clone())));
    }
    support.method("returning", 2, |call| {
        async_function::note_return(program::site(&call[0])?.span);
        Ok(call[1].clone())
    });
    support.method("awaitReturned", 2, await_result);
    support.method("end", 1, |call| match ordering::GENERATOR_END_SKIPS_AWAIT.applies() {
        true => coroutine::perform(std::future::ready(Ok(Value::UNDEFINED))),
        false => await_result(call),
    });
}

fn await_result(call: &Call) -> Completion {
    let (site, value) = (program::site(&call[0])?, call[1].clone());
    let reason = "The async generator has awaited its result, and now finishes with it.";
    coroutine::perform(async move { await_at(&site).implying("return value", reason).on(value).await })
}

/// Replaces each generator method that was written as an async one, and names async functions after computed keys.
fn wrap_methods(holder: &Value) -> Completion<()> {
    let to_string = &intrinsics::get().function_to_string;
    for key in holder.own_keys()? {
        let unnamed = |value: &Value| {
            value.own_value("name").and_then(|name| name.as_string()).is_some_and(|name| name == NAMED_BY_KEY)
        };
        if let Some(function) =
            holder.own_value(&key).filter(|value| value.payload::<AsyncFunction>().is_some() && unnamed(value))
        {
            let name = key.display()?;
            let description =
                name.strip_prefix("Symbol(").and_then(|rest| rest.strip_suffix(')')).filter(|_| key.is_symbol());
            function.define(
                "name",
                description.map_or(name.clone(), |text| format!("[{text}]")),
                Attributes::READ_ONLY,
            );
        }
        let Some(property) =
            holder.own_property(&key)?.filter(|property| property.value.class_name() == "GeneratorFunction")
        else {
            continue;
        };
        let text = to_string.call(&property.value, &[])?.to_text()?;
        let marked = text.strip_suffix("*/}").and_then(|text| text.rsplit_once(&format!("/*{SUPPORT}:")));
        if let Some(id) = marked.and_then(|(_, id)| id.parse::<u32>().ok()) {
            let attributes = if property.enumerable { Attributes::PLAIN } else { Attributes::HIDDEN };
            holder.define(&key, async_function::wrap(property.value, program::site(&id.into())?, None)?, attributes);
        }
    }
    Ok(())
}
