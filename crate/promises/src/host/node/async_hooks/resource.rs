//! `AsyncResource`: the author's own kind of asynchronous work, which keeps the context that it was made in.

use super::shown_id;
use crate::hooks::{self, Event, Resource};
use crate::host::node::errors;
use crate::host::web::interface::Member::{Custom, Method, Static};
use crate::host::web::interface::{Interface, this};
use crate::host::web::option;
use crate::runtime::apis;
use cutaway_js::{self as js, Attributes, Completion, Value};
use std::cell::Cell;
use std::rc::Rc;

struct Scope {
    resource: Cell<Resource>,
    context: Value,
}

pub static RESOURCE: Interface = Interface {
    name: "AsyncResource",
    parent: None,
    construct: Some(|call, prototype| {
        let Some(kind) = call[0].as_string() else { return errors::invalid_argument("type", "string", &call[0]) };
        let trigger = call[1].as_number().or(option(&call[1], "triggerAsyncId")?.as_number());
        Ok(create(prototype, &kind, trigger.map(|id| id as u32)))
    }),
    members: &[
        Custom(Interface::untag),
        Method("runInAsyncScope", 0, |call| this::<Scope>(call)?.run(&call[0], &call[1], call.rest(2))),
        Method("emitDestroy", 0, |call| {
            this::<Scope>(call)?.resource.get().emit(Event::Destroy);
            Ok(call.this.clone())
        }),
        Method("asyncId", 0, |call| Ok(shown_id(this::<Scope>(call)?.resource.get().id))),
        Method("triggerAsyncId", 0, |call| Ok(shown_id(this::<Scope>(call)?.resource.get().trigger))),
        Method("bind", 0, |call| bind_to(call.this.clone(), &call[0], &call[1])),
        Static("bind", 0, |call| bind(&call[0], &call[1], &call[2])),
    ],
};

fn create(prototype: &Value, kind: &str, trigger: Option<u32>) -> Value {
    let scope = Rc::new(Scope { resource: Cell::default(), context: hooks::context() });
    let object = js::instance(prototype, scope.clone());
    scope.resource.set(Resource::init(kind, &object, trigger));
    object
}

/// Binds `function` to a new resource, whose type is `kind` or else the function's name.
pub fn bind(function: &Value, kind: &Value, this: &Value) -> Completion {
    let names = [kind.clone(), errors::function("fn", function)?.get("name")?];
    let kind = names.iter().filter_map(Value::as_string).find(|name| !name.is_empty());
    bind_to(create(&RESOURCE.prototype(), kind.as_deref().unwrap_or("bound-anonymous-fn"), None), function, this)
}

fn bind_to(resource: Value, function: &Value, this: &Value) -> Completion {
    let (length, function, this) = (errors::function("fn", function)?.get("length")?, function.clone(), this.clone());
    let bound = js::function("bound", 0, move |call| {
        let this = match () {
            () if !apis::BOUND_FUNCTION_KEEPS_THIS.applies() => &resource,
            () if this.is_undefined() => call.this,
            () => &this,
        };
        resource.invoke("runInAsyncScope", &[&[function.clone(), this.clone()], call.args].concat())
    });
    bound.define("length", length, Attributes::READ_ONLY);
    Ok(bound)
}

impl Scope {
    fn run(&self, function: &Value, this: &Value, args: &[Value]) -> Completion {
        self.resource.get().enter(self.context.clone(), || super::call(function, this, args))
    }
}
