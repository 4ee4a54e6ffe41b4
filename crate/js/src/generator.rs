//! Resumes a generator as `for…of` does inside QuickJS, with no `{ value, done }` object. Making and freeing that
//! object is a sixth of the cost of an `await`.

use crate::context::context;
use crate::{Completion, Value};
use rquickjs_sys as sys;
use std::ffi::c_int;

type Resume =
    unsafe extern "C" fn(*mut sys::JSContext, sys::JSValue, c_int, *const Value, *mut c_int, c_int) -> sys::JSValue;

/// QuickJS's `JSObject`, for a built-in function. Its API does not show it.
#[repr(C)]
struct BuiltIn {
    _header: [usize; 6],
    body: BuiltInBody,
}

/// It is in a union with a `JSValue`, and so is aligned as one.
#[repr(C, align(8))]
struct BuiltInBody {
    realm: *mut sys::JSContext,
    function: Option<Resume>,
    _length: u8,
    convention: u8,
    magic: i16,
}

/// The `next`, `throw` or `return` of all generators.
pub struct GeneratorMethod {
    function: Resume,
    magic: c_int,
}

impl GeneratorMethod {
    /// # Panics
    /// If `method` is not one of the three, or QuickJS has changed its layout.
    pub fn of(method: &Value) -> Self {
        assert!(method.is_function());
        // SAFETY: every object is as large as `BuiltIn`, any bits make one, and the checks show that it is one.
        let body = unsafe { &(*sys::JS_VALUE_GET_PTR(method.0).cast::<BuiltIn>()).body };
        assert!(body.realm == context() && body.convention == sys::JSCFunctionEnum_JS_CFUNC_iterator_next as u8);
        Self { function: body.function.expect("a built-in has code"), magic: body.magic.into() }
    }

    /// What the generator yields or returns. It must not stop in a `yield*`.
    pub fn call(&self, generator: &Value, argument: &Value) -> Completion {
        crate::charge(2)?;
        // SAFETY: the handles are live, and the function checks that it has a generator.
        Value::complete(unsafe { (self.function)(context(), generator.0, 1, argument, &mut 0, self.magic) })
    }
}
