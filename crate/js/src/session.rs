//! The life of one run: a fresh engine, the Rust state that belongs to it, and their end.

use crate::budget::{self, Limits};
use crate::context::CONTEXT;
use crate::{bigint, error, heap, native, states};
use rquickjs_sys as sys;
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

/// Runs `body` in a fresh engine. `Send` keeps handles out of its result, as they die with the engine.
///
/// # Panics
/// If a run is already in progress on this thread.
pub fn run<T: Send>(limits: Limits, body: impl FnOnce() -> T + Send) -> T {
    assert!(CONTEXT.get().is_null(), "runs do not nest");
    let _teardown = Teardown;
    budget::reset(limits);
    bigint::reset();
    let options = sys::JSRuntimeOptions {
        version: sys::JS_RUNTIME_OPTIONS_VERSION as c_int,
        malloc_functions: &heap::FUNCTIONS,
        malloc_opaque: null_mut(),
        random_bytes: Some(fixed_seed),
        random_opaque: null_mut(),
    };
    // SAFETY: the runtime and context are checked, and live until `Teardown` frees the heap under them.
    unsafe {
        let runtime = sys::JS_NewRuntime3(&options);
        assert!(!runtime.is_null(), "the memory limit leaves no room for the engine");
        sys::JS_SetMaxStackSize(runtime, limits.stack_bytes as _);
        sys::JS_SetInterruptHandler(runtime, Some(budget::poll), null_mut());
        let context = sys::JS_NewContextRaw(runtime);
        assert!(!context.is_null(), "the memory limit leaves no room for the engine");
        CONTEXT.set(context);
        let intrinsics = [
            sys::JS_AddIntrinsicBaseObjects,
            sys::JS_AddIntrinsicDate,
            sys::JS_AddIntrinsicEval,
            sys::JS_AddIntrinsicRegExp,
            sys::JS_AddIntrinsicJSON,
            sys::JS_AddIntrinsicProxy,
            sys::JS_AddIntrinsicMapSet,
            sys::JS_AddIntrinsicTypedArrays,
            sys::JS_AddIntrinsicAToB,
        ];
        for add in intrinsics {
            add(context);
        }
        native::register_classes(runtime);
    }
    error::install();
    body()
}

struct Teardown;

impl Drop for Teardown {
    fn drop(&mut self) {
        // With no context, dropping a handle does nothing, so the order of the rest does not matter.
        CONTEXT.set(null_mut());
        states::drop_all();
        native::drop_payloads();
        heap::free_all();
    }
}

/// Hash seeds and `Math.random` are the same in every run, so that a link gives one result.
unsafe extern "C" fn fixed_seed(_: *mut c_void, buffer: *mut u8, length: sys::size_t) -> c_int {
    for index in 0..length as usize {
        // SAFETY: QuickJS passes a buffer of `length` bytes.
        unsafe { *buffer.add(index) = (index as u8).wrapping_mul(151).wrapping_add(89) };
    }
    0
}

/// QuickJS's clock. The lab brings its own, and defining this keeps an import out of the module.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn __rquickjs_host_now_us() -> f64 {
    0.0
}
