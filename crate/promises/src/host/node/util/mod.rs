//! The `util` module.

mod callbacks;
pub mod equality;

use super::{errors, process_events};
use crate::engine::Promise;
use crate::functions::AsyncFunction;
use crate::host::console::{self, Options};
use crate::runtime::library;
use crate::{intrinsics, names};
use cutaway_js::{self as js, Attributes, Call, Class, Completion, Value};
use std::cell::Cell;

pub fn create() -> Completion {
    let util = js::object();
    let method = |name, length, body: fn(&Call) -> Completion| util.put(name, js::function(name, length, body));
    method("format", 0, |call| console::format(call.args).map(Value::from));
    method("formatWithOptions", 1, |call| {
        console::format_with(call.rest(1), &|| Options::current()?.with(&call[0])).map(Value::from)
    });
    method("callbackify", 1, callbacks::callbackify);
    method("inherits", 2, inherits);
    method("deprecate", 3, deprecate);
    method("isDeepStrictEqual", 2, |call| equality::deep(&call[0], &call[1], true).map(Value::from));
    util.put("promisify", callbacks::promisify_function());
    util.put("inspect", console::inspect_function());
    util.lazy("types", types);
    names::conform(&util, "host/util");
    Ok(util)
}

fn inherits(call: &Call) -> Completion {
    let (class, parent) = (&call[0], &call[1]);
    if !class.is_function() || !parent.is_function() || !parent.get("prototype")?.is_object() {
        return errors::invalid_argument("superCtor", "function or class", parent);
    }
    class.define("super_", parent, if library::HIDES_SUPER.applies() { Attributes::HIDDEN } else { Attributes::PLAIN });
    class.get("prototype")?.set_prototype(&parent.get("prototype")?);
    Ok(Value::UNDEFINED)
}

fn deprecate(call: &Call) -> Completion {
    let (original, message, code) = (call[0].clone(), call[1].to_text()?, call[2].clone());
    let has_warned = Cell::new(false);
    let prototype = original.get("prototype")?;
    let wrapper = js::constructor("deprecated", 0, &js::object(), move |call| {
        if !has_warned.replace(true) {
            process_events::warn(process_events::warning(
                &message,
                "DeprecationWarning".into(),
                code.clone(),
                Value::UNDEFINED,
            ));
        }
        match call.new_target {
            Some(target) => original.construct_as(if target.is(call.callee) { &original } else { target }, call.args),
            None => original.call(call.this, call.args),
        }
    });
    wrapper.set_prototype(&call[0]);
    if prototype.is_object() {
        wrapper.known("prototype").set_prototype(&prototype);
    }
    Ok(wrapper)
}

type Test = fn(&Value) -> bool;

const TYPE_TESTS: [(&str, Test); 7] = [
    ("isPromise", |value| Promise::from_value(value).is_some()),
    ("isAsyncFunction", |value| value.payload::<AsyncFunction>().is_some()),
    ("isGeneratorFunction", |value| {
        value
            .payload::<AsyncFunction>()
            .map_or(value.class_name() == "GeneratorFunction", |function| function.is_generator)
    }),
    ("isGeneratorObject", |value| {
        value.class_name() == "Generator"
            || (value.is_instance() && console::inherits(value, &intrinsics::get().async_generator_prototype))
    }),
    ("isNativeError", |value| value.class() == Class::Error),
    ("isProxy", |value| value.class() == Class::Proxy),
    ("isTypedArray", |value| value.class() == Class::TypedArray),
];

fn types() -> Completion {
    let types = js::object();
    for (name, test) in TYPE_TESTS {
        types.method(name, 1, move |call| names::reject_stand_in(&call[0]).map(|()| test(&call[0]).into()));
    }
    for class in ["Date", "RegExp", "Map", "Set", "WeakMap", "WeakSet", "ArrayBuffer", "Uint8Array"] {
        types.method(&format!("is{class}"), 1, move |call| Ok((call[0].class_name() == class).into()));
    }
    names::conform(&types, "host/types");
    Ok(types)
}
