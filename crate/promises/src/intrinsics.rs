//! The built-ins that the engine relies on, taken before the snippet can change them.

use cutaway_js::{self as js, Attributes, Value};
use std::cell::OnceCell;
use std::rc::Rc;

pub struct Intrinsics {
    pub promise_prototype: Value,
    pub promise: OnceCell<Value>,
    pub then: OnceCell<Value>,
    pub promise_resolve: OnceCell<Value>,
    pub object_prototype: Value,
    pub function_to_string: Value,
    pub array_shift: Value,
    pub array_unshift: Value,
    pub generator_function_prototype: Value,
    pub generator_next: js::GeneratorMethod,
    pub generator_throw: js::GeneratorMethod,
    pub generator_return: js::GeneratorMethod,
    pub async_function_prototype: Value,
    pub async_generator_function_prototype: Value,
    pub async_generator_prototype: Value,
    pub async_iterator_prototype: Value,
    pub aggregate_error: Value,
    pub suppressed_error: Value,
    pub symbols: Symbols,
    /// QuickJS frees a shape with its last object, and would build these again at every step of a generator.
    _result_shapes: [Value; 3],
}

pub struct Symbols {
    pub iterator: Value,
    pub async_iterator: Value,
    pub species: Value,
    pub to_string_tag: Value,
    pub dispose: Value,
    pub async_dispose: Value,
}

pub fn get() -> Rc<Intrinsics> {
    js::state()
}

/// Whether `value` is the intrinsic in `cell`.
pub fn is(value: &Value, cell: &OnceCell<Value>) -> bool {
    cell.get().is_some_and(|intrinsic| intrinsic.is(value))
}

/// Gives a prototype its `Symbol.toStringTag`.
pub fn tag(prototype: &Value, name: &str) {
    prototype.define(&get().symbols.to_string_tag, name, Attributes::READ_ONLY);
}

/// The prototype for an object made by `new`: that of `new_target`, if it has one.
pub fn prototype_for(new_target: &Value, fallback: &Value) -> js::Completion {
    Ok(Some(new_target.get("prototype")?).filter(Value::is_object).unwrap_or_else(|| fallback.clone()))
}

impl Default for Intrinsics {
    fn default() -> Self {
        let global = js::global();
        let symbol = global.known("Symbol");
        let function_prototype = global.known("Function").known("prototype");
        let array_prototype = global.known("Array").known("prototype");
        let generator_function = js::eval("(function*(){})", "").unwrap_or_default();
        let generator_function_prototype = generator_function.prototype().unwrap_or_default();
        let generator_prototype = generator_function_prototype.known("prototype");
        let async_iterator_prototype = js::object();
        Self {
            promise_prototype: js::object(),
            promise: OnceCell::new(),
            then: OnceCell::new(),
            promise_resolve: OnceCell::new(),
            object_prototype: global.known("Object").known("prototype"),
            function_to_string: function_prototype.known("toString"),
            array_shift: array_prototype.known("shift"),
            array_unshift: array_prototype.known("unshift"),
            generator_function_prototype,
            generator_next: js::GeneratorMethod::of(&generator_prototype.known("next")),
            generator_throw: js::GeneratorMethod::of(&generator_prototype.known("throw")),
            generator_return: js::GeneratorMethod::of(&generator_prototype.known("return")),
            async_function_prototype: js::object_with(&function_prototype),
            async_generator_function_prototype: js::object_with(&function_prototype),
            async_generator_prototype: js::object_with(&async_iterator_prototype),
            async_iterator_prototype,
            aggregate_error: global.known("AggregateError"),
            suppressed_error: global.known("SuppressedError"),
            _result_shapes: [0, 1, 2]
                .map(|count| js::record(&[("value", Value::UNDEFINED), ("done", Value::UNDEFINED)][..count])),
            symbols: Symbols {
                iterator: symbol.known("iterator"),
                async_iterator: symbol.known("asyncIterator"),
                species: symbol.known("species"),
                to_string_tag: symbol.known("toStringTag"),
                dispose: symbol.known("dispose"),
                async_dispose: symbol.known("asyncDispose"),
            },
        }
    }
}
