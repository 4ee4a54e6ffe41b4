//! `console`, and the `util.format` and `util.inspect` behind it, as each Node has them.
//!
//! Chrome's console draws widgets rather than text, so it is given the newest Node's format. Whatever the model holds
//! differently from the real runtime, such as a timer or a module, is not printed but ends the run as unsupported.

pub mod contents;
mod errors;
mod format;
mod inspect;
mod layout;
mod methods;
mod naming;
mod options;
mod shape;
mod table;
pub mod text;

pub use errors::is_error;
pub use format::format_with;
pub use inspect::inspect_with;
pub use methods::create;
pub use options::Options;

use cutaway_js::{self as js, Attributes, Call, Class, Completion, Value};

pub fn inspect(value: &Value) -> Completion<String> {
    inspect_with(value, Options::current()?)
}

pub fn format(args: &[Value]) -> Completion<String> {
    format_with(args, &Options::current)
}

struct CustomKey(Value);

impl Default for CustomKey {
    fn default() -> Self {
        Self(js::symbol("nodejs.util.inspect.custom", true))
    }
}

/// The key of the method through which an object says how it prints.
pub fn custom_key() -> Value {
    js::state::<CustomKey>().0.clone()
}

struct InspectFunction(Value);

impl Default for InspectFunction {
    fn default() -> Self {
        let function = js::function("inspect", 2, |call| inspect_with(&call[0], options_of(call)?).map(Value::from));
        function.put("custom", custom_key());
        let read = js::function("", 0, |_| Ok(Options::defaults()));
        let write = js::function("", 1, |call| {
            js::global().known("Object").invoke("assign", &[Options::defaults(), call[0].clone()])
        });
        function.define_accessor("defaultOptions", read, write, Attributes::HIDDEN);
        Self(function)
    }
}

/// `util.inspect` takes an options object, or else `showHidden`, `depth` and `colors` in a row.
fn options_of(call: &Call) -> Completion<Options> {
    let positional = js::object();
    for (name, value) in ["showHidden", "depth", "colors"].into_iter().zip(call.rest(1)) {
        if !value.is_undefined() && !value.is_object() {
            positional.put(name, value);
        }
    }
    Options::current()?.with(&positional)?.with(&call[1])
}

/// `util.inspect`.
pub fn inspect_function() -> Value {
    js::state::<InspectFunction>().0.clone()
}

/// Whether `prototype` is in the value's chain. No trap runs.
pub fn inherits(value: &Value, prototype: &Value) -> bool {
    let parent =
        |object: &Value| (object.is_object() && object.class() != Class::Proxy).then(|| object.prototype().ok())?;
    std::iter::successors(parent(value), parent).any(|ancestor| ancestor.is(prototype))
}
