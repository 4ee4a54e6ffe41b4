//! Objects and functions that carry Rust data.
//!
//! The data lives in a slab, and the object holds its key. QuickJS does not see the handles inside the data, so a
//! cycle through it lasts until the run ends.

use crate::context::context;
use crate::erased::Erased;
use crate::{Attributes, Completion, Value, budget};
use rquickjs_sys as sys;
use slab::Slab;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::ops::Index;
use std::ptr::null_mut;
use std::rc::Rc;

const WORK_PER_CALL: u64 = 4;
const WORK_PER_PAYLOAD: u64 = 24;

thread_local! {
    static PAYLOADS: RefCell<Slab<Erased>> = const { RefCell::new(Slab::new()) };
    /// Keys whose objects were collected. Their data is dropped later, outside the collector.
    static ORPHANS: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
    static INSTANCE_CLASS: Cell<sys::JSClassID> = const { Cell::new(0) };
    static FUNCTION_CLASS: Cell<sys::JSClassID> = const { Cell::new(0) };
}

/// A call of a native function. Indexing gives an argument, or `undefined` past the last.
pub struct Call<'a> {
    pub callee: &'a Value,
    pub this: &'a Value,
    pub args: &'a [Value],
    pub new_target: Option<&'a Value>,
    absent: &'a Value,
}

impl Call<'_> {
    /// The arguments from `index` on.
    pub fn rest(&self, index: usize) -> &[Value] {
        self.args.get(index..).unwrap_or_default()
    }
}

impl Index<usize> for Call<'_> {
    type Output = Value;

    fn index(&self, index: usize) -> &Value {
        self.args.get(index).unwrap_or(self.absent)
    }
}

type Body = Box<dyn Fn(&Call) -> Completion>;
type Wrapper = Box<dyn Fn(&Value, &Call) -> Completion>;

struct Function {
    body: Body,
    data: Option<Erased>,
    price: u64,
}

pub fn function(name: &str, length: u32, body: impl Fn(&Call) -> Completion + 'static) -> Value {
    make_function(name, length, Function { body: Box::new(body), data: None, price: WORK_PER_CALL })
}

/// A function that gives back its argument once `charge` has seen it. The call itself adds nothing to the charge.
pub fn meter(charge: fn(&Value) -> Completion<()>) -> Value {
    let body = Box::new(move |call: &Call| charge(&call[0]).map(|()| call[0].clone()));
    make_function("", 1, Function { body, data: None, price: 0 })
}

/// A function whose [`Value::payload`] is `data`.
pub fn function_with(
    data: Rc<dyn Any>,
    name: &str,
    length: u32,
    body: impl Fn(&Call) -> Completion + 'static,
) -> Value {
    make_function(name, length, Function { body: Box::new(body), data: Some(Erased::new(data)), price: WORK_PER_CALL })
}

/// A function that `new` accepts, tied to its `prototype` both ways.
pub fn constructor(name: &str, length: u32, prototype: &Value, body: impl Fn(&Call) -> Completion + 'static) -> Value {
    let constructor = function(name, length, body);
    constructor.tie_to_prototype(prototype);
    constructor
}

/// An object whose [`Value::payload`] is `data`.
pub fn instance(prototype: &Value, data: Rc<dyn Any>) -> Value {
    attach(prototype, INSTANCE_CLASS.get(), data)
}

fn make_function(name: &str, length: u32, function: Function) -> Value {
    // SAFETY: the context is live, and gives a new reference.
    let prototype = Value::own(unsafe { sys::JS_GetFunctionProto(context()) });
    let function = attach(&prototype, FUNCTION_CLASS.get(), Rc::new(function));
    function.define("length", length, Attributes::READ_ONLY);
    function.define("name", name, Attributes::READ_ONLY);
    function
}

fn attach(prototype: &Value, class: sys::JSClassID, data: Rc<dyn Any>) -> Value {
    budget::spend(WORK_PER_PAYLOAD);
    while let Some(key) = ORPHANS.with_borrow_mut(Vec::pop) {
        drop(PAYLOADS.with_borrow_mut(|payloads| payloads.remove(key)));
    }
    // SAFETY: the class is one of ours. Its opaque pointer is a slab key plus one, and is never followed.
    unsafe {
        let object = Value::allocated(sys::JS_NewObjectProtoClass(context(), prototype.0, class));
        let key = PAYLOADS.with_borrow_mut(|payloads| payloads.insert(Erased::new(data)));
        sys::JS_SetOpaque(object.0, (key + 1) as *mut c_void);
        object
    }
}

fn key_of(object: sys::JSValue, class: sys::JSClassID) -> Option<usize> {
    // SAFETY: QuickJS checks the tag and the class, and answers null for any other.
    (unsafe { sys::JS_GetOpaque(object, class) } as usize).checked_sub(1)
}

fn stored<T: 'static>(object: sys::JSValue, class: sys::JSClassID) -> Option<Rc<T>> {
    let key = key_of(object, class)?;
    PAYLOADS.with_borrow(|payloads| payloads[key].get())
}

impl Value {
    /// The Rust data that this object carries, if it is a `T`.
    pub fn payload<T: 'static>(&self) -> Option<Rc<T>> {
        stored(self.0, INSTANCE_CLASS.get())
            .or_else(|| stored::<Function>(self.0, FUNCTION_CLASS.get())?.data.as_ref()?.get())
    }

    /// Made by [`instance`], and so not a plain object.
    pub fn is_instance(&self) -> bool {
        key_of(self.0, INSTANCE_CLASS.get()).is_some()
    }

    /// Adds a method that is not enumerable.
    pub fn method(&self, name: &str, length: u32, body: impl Fn(&Call) -> Completion + 'static) {
        self.hide(name, function(name, length, body));
    }

    /// Puts `body` in place of an own method, if there is one, keeping its name and length. `body` is given the original.
    pub fn wrap_method(&self, name: &str, body: impl Fn(&Value, &Call) -> Completion + 'static) {
        self.wrap_boxed(name, Box::new(body));
    }

    /// Not generic, so that the engine holds one copy.
    fn wrap_boxed(&self, name: &str, body: Wrapper) {
        let Some(original) = self.own_value(name) else { return };
        let length = original.known("length").as_number().unwrap_or_default() as u32;
        self.method(name, length, move |call| body(&original, call));
    }

    /// Adds a getter that is not enumerable.
    pub fn getter(&self, name: &str, body: impl Fn(&Call) -> Completion + 'static) {
        self.define_accessor(name, function(&format!("get {name}"), 0, body), Value::UNDEFINED, Attributes::HIDDEN);
    }

    /// Adds a property whose value is made when it is first read, so that a run pays only for what it uses.
    pub fn lazy(&self, name: &'static str, make: impl Fn() -> Completion + 'static) {
        self.lazy_boxed(name, Box::new(make));
    }

    /// Not generic, so that the engine holds one copy.
    fn lazy_boxed(&self, name: &'static str, make: Box<dyn Fn() -> Completion>) {
        let (for_getter, for_setter) = (self.clone(), self.clone());
        let getter = function("", 0, move |_| make().inspect(|value| for_getter.hide(name, value)));
        let setter =
            function("", 1, move |call| for_setter.try_define(name, &call[0], Attributes::HIDDEN).map(Value::from));
        self.define_accessor(name, getter, setter, Attributes::HIDDEN);
    }

    fn tie_to_prototype(&self, prototype: &Value) {
        // SAFETY: the handle is live.
        unsafe { sys::JS_SetConstructorBit(context(), self.0, true) };
        self.define("prototype", prototype, Attributes::FROZEN);
        prototype.hide("constructor", self);
    }
}

/// # Safety
/// `runtime` is live.
pub(crate) unsafe fn register_classes(runtime: *mut sys::JSRuntime) {
    let register = |name: &std::ffi::CStr, call: sys::JSClassCall| {
        let (class_name, exotic) = (name.as_ptr(), null_mut());
        let definition = sys::JSClassDef { class_name, finalizer: Some(finalize), gc_mark: None, call, exotic };
        let id = unsafe { sys::JS_NewClassID(runtime, &mut 0) };
        unsafe { sys::JS_NewClass(runtime, id, &definition) };
        id
    };
    INSTANCE_CLASS.set(register(c"Object", None));
    FUNCTION_CLASS.set(register(c"Function", Some(enter)));
}

pub(crate) fn drop_payloads() {
    drop((PAYLOADS.take(), ORPHANS.take()));
}

unsafe extern "C" fn finalize(_: *mut sys::JSRuntime, object: sys::JSValue) {
    let key = key_of(object, INSTANCE_CLASS.get()).or_else(|| key_of(object, FUNCTION_CLASS.get()));
    ORPHANS.with_borrow_mut(|orphans| orphans.extend(key));
}

/// Marks the one native function that still runs after a halt.
pub(crate) struct RunsWhenHalted;

unsafe extern "C" fn enter(
    context: *mut sys::JSContext,
    callee: sys::JSValue,
    this: sys::JSValue,
    count: c_int,
    args: *mut sys::JSValue,
    flags: c_int,
) -> sys::JSValue {
    let function = stored::<Function>(callee, FUNCTION_CLASS.get());
    let function = function.expect("only native functions have this class");
    // SAFETY: `Value` is transparent over `JSValue`, and these references borrow without ever dropping.
    let (callee, this, args) = unsafe {
        let args = if count == 0 { &[] } else { std::slice::from_raw_parts(args.cast::<Value>(), count as usize) };
        (&*(&raw const callee).cast::<Value>(), &*(&raw const this).cast::<Value>(), args)
    };
    let absent = &Value::UNDEFINED;
    let call = match flags as u32 & sys::JS_CALL_FLAG_CONSTRUCTOR {
        0 => Call { callee, this, args, new_target: None, absent },
        _ => Call { callee, this: absent, args, new_target: Some(this), absent },
    };
    let result = match &function.data {
        Some(data) if data.get::<RunsWhenHalted>().is_some() => (function.body)(&call),
        // Charging again afterwards keeps a halt from being swallowed on its way through Rust.
        _ => crate::charge(function.price).and_then(|()| {
            let result = (function.body)(&call);
            crate::charge(0).and(result)
        }),
    };
    // SAFETY: the context is live, and takes over the reference.
    result.map_or_else(|error| unsafe { sys::JS_Throw(context, error.into_raw()) }, Value::into_raw)
}
