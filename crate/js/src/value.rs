//! A handle to any JavaScript value, with its conversions and calls.
//!
//! SAFETY, for this whole file: a `Value` owns one reference to a value of the live context.

use crate::context::{context, live_context};
use crate::{Completion, budget};
use rquickjs_sys as sys;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;

#[repr(transparent)]
pub struct Value(pub(crate) sys::JSValue, PhantomData<*const ()>);

/// What an object is underneath, whatever its prototype says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Array,
    Error,
    Map,
    Set,
    WeakMap,
    WeakSet,
    Date,
    RegExp,
    Proxy,
    ArrayBuffer,
    TypedArray,
    Other,
}

impl Value {
    pub const UNDEFINED: Value = Value::own(sys::JS_UNDEFINED);
    pub const NULL: Value = Value::own(sys::JS_NULL);

    pub(crate) const fn own(raw: sys::JSValue) -> Self {
        Self(raw, PhantomData)
    }

    /// Takes the result of a QuickJS call, or the exception that it left pending.
    pub(crate) fn complete(raw: sys::JSValue) -> Completion {
        if unsafe { sys::JS_IsException(raw) } { Err(Self::pending_exception()) } else { Ok(Self::own(raw)) }
    }

    /// For a call that fails only when memory runs out, which halts the run anyway.
    pub(crate) fn allocated(raw: sys::JSValue) -> Self {
        Self::complete(raw).unwrap_or_default()
    }

    /// Takes a C-style result, in which a negative number means an exception.
    pub(crate) fn status(result: i32) -> Completion<bool> {
        if result < 0 { Err(Self::pending_exception()) } else { Ok(result > 0) }
    }

    pub(crate) fn pending_exception() -> Self {
        Self::own(unsafe { sys::JS_GetException(context()) })
    }

    pub(crate) fn into_raw(self) -> sys::JSValue {
        ManuallyDrop::new(self).0
    }

    fn tag(&self) -> i32 {
        unsafe { sys::JS_VALUE_GET_NORM_TAG(self.0) }
    }

    pub fn is_undefined(&self) -> bool {
        self.tag() == sys::JS_TAG_UNDEFINED
    }

    pub fn is_null(&self) -> bool {
        self.tag() == sys::JS_TAG_NULL
    }

    pub fn is_nullish(&self) -> bool {
        self.is_undefined() || self.is_null()
    }

    /// Functions are objects too.
    pub fn is_object(&self) -> bool {
        self.tag() == sys::JS_TAG_OBJECT
    }

    pub fn is_string(&self) -> bool {
        matches!(self.tag(), sys::JS_TAG_STRING | sys::JS_TAG_STRING_ROPE)
    }

    pub fn is_symbol(&self) -> bool {
        self.tag() == sys::JS_TAG_SYMBOL
    }

    pub fn is_bigint(&self) -> bool {
        matches!(self.tag(), sys::JS_TAG_BIG_INT | sys::JS_TAG_SHORT_BIG_INT)
    }

    pub fn is_function(&self) -> bool {
        unsafe { sys::JS_IsFunction(context(), self.0) }
    }

    pub fn is_constructor(&self) -> bool {
        unsafe { sys::JS_IsConstructor(context(), self.0) }
    }

    pub fn is_truthy(&self) -> bool {
        unsafe { sys::JS_ToBool(context(), self.0) > 0 }
    }

    /// `None` for `undefined` and `null`.
    pub fn present(self) -> Option<Self> {
        (!self.is_nullish()).then_some(self)
    }

    /// What `typeof` gives.
    pub fn type_of(&self) -> &'static str {
        match self.tag() {
            sys::JS_TAG_UNDEFINED => "undefined",
            sys::JS_TAG_BOOL => "boolean",
            sys::JS_TAG_INT | sys::JS_TAG_FLOAT64 => "number",
            sys::JS_TAG_SYMBOL => "symbol",
            _ if self.is_string() => "string",
            _ if self.is_bigint() => "bigint",
            _ if self.is_function() => "function",
            _ => "object",
        }
    }

    pub fn class(&self) -> Class {
        let tests: [(unsafe extern "C" fn(sys::JSValue) -> bool, Class); 10] = [
            (sys::JS_IsArray, Class::Array),
            (sys::JS_IsError, Class::Error),
            (sys::JS_IsMap, Class::Map),
            (sys::JS_IsSet, Class::Set),
            (sys::JS_IsWeakMap, Class::WeakMap),
            (sys::JS_IsWeakSet, Class::WeakSet),
            (sys::JS_IsDate, Class::Date),
            (sys::JS_IsRegExp, Class::RegExp),
            (sys::JS_IsProxy, Class::Proxy),
            (sys::JS_IsArrayBuffer, Class::ArrayBuffer),
        ];
        match tests.iter().find(|(test, _)| unsafe { test(self.0) }) {
            Some(&(_, class)) => class,
            None if unsafe { sys::JS_GetTypedArrayType(self.0) } >= 0 => Class::TypedArray,
            None => Class::Other,
        }
    }

    /// QuickJS's name for the object's class, such as `Number`, `Arguments`, `Generator` or `Map Iterator`.
    pub fn class_name(&self) -> String {
        if !self.is_object() {
            return String::new();
        }
        unsafe {
            let atom = sys::JS_GetClassName(sys::JS_GetRuntime(context()), sys::JS_GetClassID(self.0));
            let name = Self::allocated(sys::JS_AtomToString(context(), atom));
            sys::JS_FreeAtom(context(), atom);
            name.as_string().unwrap_or_default()
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        (self.tag() == sys::JS_TAG_BOOL).then(|| self.is_truthy())
    }

    pub fn as_number(&self) -> Option<f64> {
        match self.tag() {
            sys::JS_TAG_INT => Some(unsafe { sys::JS_VALUE_GET_INT(self.0) }.into()),
            sys::JS_TAG_FLOAT64 => Some(unsafe { sys::JS_VALUE_GET_FLOAT64(self.0) }),
            _ => None,
        }
    }

    pub fn as_string(&self) -> Option<String> {
        self.is_string().then(|| self.to_text().ok()).flatten()
    }

    /// The specification's ToNumber.
    pub fn to_number(&self) -> Completion<f64> {
        let mut number = 0.0;
        Self::status(unsafe { sys::JS_ToFloat64(context(), &mut number, self.0) }).map(|_| number)
    }

    /// The specification's ToString. A lone surrogate becomes U+FFFD, as it does on a terminal.
    pub fn to_text(&self) -> Completion<String> {
        let string = Self::complete(unsafe { sys::JS_ToString(context(), self.0) })?;
        let mut length = 0;
        unsafe {
            let units = sys::JS_ToCStringLenUTF16(context(), &mut length, string.0);
            if units.is_null() {
                return Err(Self::pending_exception());
            }
            let text = String::from_utf16_lossy(std::slice::from_raw_parts(units, length as usize));
            sys::JS_FreeCStringUTF16(context(), units);
            budget::spend(text.len() as u64 / 4);
            Ok(text)
        }
    }

    /// What `String(value)` gives: like [`Self::to_text`], but symbols convert too.
    pub fn display(&self) -> Completion<String> {
        if !self.is_symbol() {
            return self.to_text();
        }
        // Not `description`, which older runtimes lack.
        self.invoke("toString", &[])?.to_text()
    }

    pub fn to_object(&self) -> Completion {
        Self::complete(unsafe { sys::JS_ToObject(context(), self.0) })
    }

    /// `Object.is`.
    pub fn is(&self, other: &Value) -> bool {
        unsafe { sys::JS_IsSameValue(context(), self.0, other.0) }
    }

    /// Tells an object from every other that is alive. It is an address, so it must not decide an order.
    pub fn identity(&self) -> usize {
        if self.is_object() { unsafe { sys::JS_VALUE_GET_PTR(self.0) as usize } } else { 0 }
    }

    /// `==`.
    pub fn loosely_equals(&self, other: &Value) -> Completion<bool> {
        Self::status(unsafe { sys::JS_IsEqual(context(), self.0, other.0) })
    }

    pub fn instance_of(&self, constructor: &Value) -> Completion<bool> {
        Self::status(unsafe { sys::JS_IsInstanceOf(context(), self.0, constructor.0) })
    }

    pub fn call(&self, this: &Value, args: &[Value]) -> Completion {
        charge(1)?;
        Self::complete(unsafe { sys::JS_Call(context(), self.0, this.0, args.len() as _, args.as_ptr() as _) })
    }

    /// Calls with `this` undefined.
    pub fn apply(&self, args: &[Value]) -> Completion {
        self.call(&Self::UNDEFINED, args)
    }

    pub fn construct(&self, args: &[Value]) -> Completion {
        self.construct_as(self, args)
    }

    pub fn construct_as(&self, new_target: &Value, args: &[Value]) -> Completion {
        charge(1)?;
        let (count, args) = (args.len() as _, args.as_ptr() as _);
        Self::complete(unsafe { sys::JS_CallConstructor2(context(), self.0, new_target.0, count, args) })
    }
}

impl Clone for Value {
    fn clone(&self) -> Self {
        match unsafe { sys::JS_VALUE_HAS_REF_COUNT(self.0) } {
            true => Self::own(unsafe { sys::JS_DupValue(context(), self.0) }),
            false => Self::own(self.0),
        }
    }
}

impl Drop for Value {
    fn drop(&mut self) {
        if unsafe { sys::JS_VALUE_HAS_REF_COUNT(self.0) }
            && let Some(context) = live_context()
        {
            unsafe { sys::JS_FreeValue(context, self.0) };
        }
    }
}

impl Default for Value {
    fn default() -> Self {
        Self::UNDEFINED
    }
}

impl From<&Value> for Value {
    fn from(value: &Value) -> Self {
        value.clone()
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::UNDEFINED
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::own(if flag { sys::JS_TRUE } else { sys::JS_FALSE })
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::own(unsafe { sys::JS_NewNumber(context(), number) })
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        f64::from(number).into()
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        f64::from(number).into()
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        (number as f64).into()
    }
}

/// A BigInt.
impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::allocated(unsafe { sys::JS_NewBigUint64(context(), number) })
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::allocated(unsafe { sys::JS_NewStringLen(context(), text.as_ptr().cast(), text.len() as _) })
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

/// Counts work done in Rust, and fails once the run has halted.
pub fn charge(units: u64) -> Completion<()> {
    budget::spend(units);
    if budget::halted() { Err(halting_error()) } else { Ok(()) }
}

/// Stops all JavaScript: no `catch` or `finally` sees the error, and every later call fails.
pub fn halt<T>() -> Completion<T> {
    budget::stop();
    Err(halting_error())
}

fn halting_error() -> Value {
    // SAFETY: the context is live.
    let error = Value::allocated(unsafe { sys::JS_NewError(context()) });
    make_uncatchable(&error);
    error
}

pub(crate) fn make_uncatchable(error: &Value) {
    // SAFETY: the handle is live. QuickJS ignores anything but an error.
    unsafe { sys::JS_SetUncatchableError(context(), error.0) };
}
