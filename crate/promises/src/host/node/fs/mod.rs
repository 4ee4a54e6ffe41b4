//! `fs` and `fs/promises`, on a virtual disk.

mod descriptors;
mod disk;
mod operations;
mod perform;
mod promises;
mod request;

use super::{async_hooks, buffer, errors, loaded};
use crate::engine::microtasks;
use crate::runtime::library;
use crate::{names, outcome, trace};
use cutaway_js::{self as js, Call, Completion, Value};
use operations::{OPERATIONS, Operation};
use perform::{Style, remark, submit};
use promises::with_promise;
use request::{Request, Second};

pub fn create() -> Completion {
    let module = js::record(&[("constants", constants())]);
    for operation in &OPERATIONS {
        module.put(operation.name, js::function(operation.name, 2, |call| with_callback(operation, call)));
        let name = format!("{}Sync", operation.name);
        module.put(name.as_str(), js::function(&name, 2, |call| at_once(operation, call)));
    }
    module.method("existsSync", 1, |call| {
        Ok((call[0].is_string() && disk::find(&request::locate(&call[0])?).inspect_err(remark).is_ok()).into())
    });
    module.method("writeSync", 2, |call| write_to_descriptor(call).map(Value::from));
    module.lazy("promises", || loaded::module("fs/promises", create_promises));
    names::conform(&module, "host/fs");
    Ok(module)
}

pub fn create_promises() -> Completion {
    let module = js::record(&[("constants", constants())]);
    for operation in &OPERATIONS {
        module.put(operation.name, js::function(operation.name, 1, |call| Ok(with_promise(operation, call.args))));
    }
    names::conform(&module, "host/fs/promises");
    Ok(module)
}

fn constants() -> Value {
    let constants = js::instance(&Value::NULL, std::rc::Rc::new(()));
    [("F_OK", 0), ("R_OK", 4), ("W_OK", 2)].iter().for_each(|&(name, mode)| constants.put(name, mode));
    names::conform(&constants, "host/fs.constants");
    constants
}

/// Gives the number of bytes. Hooks print like this, since it makes no resource for them to see.
fn write_to_descriptor(call: &Call) -> Completion<usize> {
    if call[0].as_number() != Some(1.0) {
        return outcome::unsupported("A file descriptor other than standard output");
    }
    let text = String::from_utf8_lossy(&buffer::encode(&call[1], &Value::UNDEFINED)?).into_owned();
    outcome::write(&text)?;
    async_hooks::wrote_directly(text.len());
    Ok(text.len())
}

fn at_once(operation: &Operation, call: &Call) -> Completion {
    if operation.second == Second::Data && call[0].as_number().is_some() {
        return write_to_descriptor(call).map(|_| Value::UNDEFINED);
    }
    perform::at_once(operation, call.args)
}

fn with_callback(operation: &'static Operation, call: &Call) -> Completion {
    let required = if matches!(operation.second, Second::Data | Second::Path) { 2 } else { 1 };
    let callback = match call.rest(required).last().unwrap_or(&Value::UNDEFINED) {
        callback if callback.is_function() => callback.clone(),
        other if library::CALLBACK_IS_ANY_ARGUMENT.applies() => return errors::function("cb", other).cloned(),
        _ => return outcome::unsupported("Leaving out the callback of a file operation"),
    };
    let request = Request::read(operation.second, &call.args[..call.args.len() - 1])?;
    let buffer = call[1].clone();
    let describe = || microtasks::describe_callback(operation.name, &callback);
    let info = trace::is_recording().then(describe).unwrap_or_default();
    submit(operation, request, Style::Callback, info, move |result| {
        match result {
            Ok(value) if value.is_undefined() => callback.apply(&[Value::NULL]),
            Ok(count) if operation.name == "read" => callback.apply(&[Value::NULL, count, buffer]),
            Ok(value) => callback.apply(&[Value::NULL, value]),
            Err(error) => callback.apply(&[error]),
        }
        .map(drop)
    });
    Ok(Value::UNDEFINED)
}
