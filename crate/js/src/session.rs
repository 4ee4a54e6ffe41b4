//! The life of one run: a fresh engine, the Rust state that belongs to it, and their end.

use crate::budget::{self, Limits};
use crate::erased::Erased;
use crate::{error, heap, native};
use rquickjs_sys as sys;
use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::hash::{Hash, Hasher};
use std::ptr::null_mut;
use std::rc::Rc;

const STATE_BUCKETS: usize = 32;

thread_local! {
    static CONTEXT: Cell<*mut sys::JSContext> = const { Cell::new(null_mut()) };
    static STATES: RefCell<[Vec<Erased>; STATE_BUCKETS]> = const { RefCell::new([const { Vec::new() }; STATE_BUCKETS]) };
}

/// Runs `body` in a fresh engine. `Send` keeps handles out of its result, as they die with the engine.
///
/// # Panics
/// If a run is already in progress on this thread.
pub fn run<T: Send>(limits: Limits, body: impl FnOnce() -> T + Send) -> T {
    assert!(CONTEXT.get().is_null(), "runs do not nest");
    let _teardown = Teardown;
    budget::reset(limits);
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

/// The run's one `T`, made on first use and dropped when the run ends.
pub fn state<T: Default + 'static>() -> Rc<T> {
    let mut hasher = LowBits(0);
    TypeId::of::<T>().hash(&mut hasher);
    let bucket = hasher.finish() as usize % STATE_BUCKETS;
    STATES.with_borrow(|buckets| buckets[bucket].iter().find_map(Erased::get)).unwrap_or_else(|| {
        let state = Rc::new(T::default());
        file_state(bucket, state.clone());
        state
    })
}

#[cold]
fn file_state(bucket: usize, state: Rc<dyn Any>) {
    STATES.with_borrow_mut(|buckets| buckets[bucket].push(Erased::new(state)));
}

/// A `TypeId` is a hash already, so the compiler can work out each type's bucket.
struct LowBits(u64);

impl Hasher for LowBits {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first().copied().unwrap_or_default().into();
    }
}

pub(crate) fn context() -> *mut sys::JSContext {
    let context = CONTEXT.get();
    assert!(!context.is_null(), "no run is in progress");
    context
}

/// The context, unless the run has ended.
pub(crate) fn live_context() -> Option<*mut sys::JSContext> {
    Some(CONTEXT.get()).filter(|context| !context.is_null())
}

struct Teardown;

impl Drop for Teardown {
    fn drop(&mut self) {
        // With no context, dropping a handle does nothing, so the order of the rest does not matter.
        CONTEXT.set(null_mut());
        drop(STATES.take());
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
