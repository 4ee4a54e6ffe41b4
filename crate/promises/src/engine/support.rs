//! The object that rewritten code calls. `syntax::rewrite` shows where each of its methods is used.

use super::coroutine::{self, Request, await_at};
use super::{async_function, disposal, dynamic, for_await, spread};
use crate::functions::AsyncFunction;
use crate::runtime::ordering;
use crate::syntax::{NAMED_BY_KEY, SUPPORT, Site};
use crate::{errors, intrinsics, program};
use cutaway_js::{self as js, Attributes, Call, Completion, Value};
use std::rc::Rc;

pub(super) fn install() -> Value {
    let support = js::object_with(&Value::NULL);
    install_functions(&support);
    install_suspensions(&support);
    for_await::install(&support);
    disposal::install_support(&support);
    support.method("operand", 2, |call| {
        let site = program::site(&call[0])?;
        spread::read_once(&site, errors::note_operand(site.clone(), &call[1]))
    });
    errors::keys::install_support(&support);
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
    support.method("methods", 1, |call| finish_members(&call[0]).map(|()| call[0].clone()));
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
        true => coroutine::request(Request::End),
        false => await_result(call),
    });
}

fn await_result(call: &Call) -> Completion {
    let (site, value) = (program::site(&call[0])?, call[1].clone());
    let reason = "The async generator has awaited its result, and now finishes with it.";
    coroutine::perform(async move { await_at(&site).implying("return value", reason).on(value).await })
}

/// Finishes the async functions of an object literal or a class, now that it exists.
fn finish_members(holder: &Value) -> Completion<()> {
    for key in holder.own_keys()? {
        let Some(property) = holder.own_property(&key)? else { continue };
        if property.value.payload::<AsyncFunction>().is_some() {
            name_after_key(&property.value, &key)?;
        } else if let Some(site) = marked_site(&property.value)? {
            let attributes = if property.enumerable { Attributes::PLAIN } else { Attributes::HIDDEN };
            holder.define(&key, async_function::wrap(property.value, site, None)?, attributes);
        }
    }
    Ok(())
}

fn name_after_key(function: &Value, key: &Value) -> Completion<()> {
    if function.own_value("name").and_then(|name| name.as_string()).is_some_and(|name| name == NAMED_BY_KEY) {
        let name = key.display()?;
        let description =
            name.strip_prefix("Symbol(").and_then(|rest| rest.strip_suffix(')')).filter(|_| key.is_symbol());
        function.define("name", description.map_or(name.clone(), |text| format!("[{text}]")), Attributes::READ_ONLY);
    }
    Ok(())
}

/// The site of a generator method that was written as an async one, from the comment at its end.
fn marked_site(method: &Value) -> Completion<Option<Rc<Site>>> {
    if method.class_name() != "GeneratorFunction" {
        return Ok(None);
    }
    let text = intrinsics::get().function_to_string.call(method, &[])?.to_text()?;
    let marked = text.strip_suffix("*/}").and_then(|text| text.rsplit_once(&format!("/*{SUPPORT}:")));
    marked.and_then(|(_, id)| id.parse::<u32>().ok()).map(|id| program::site(&id.into())).transpose()
}
