//! Making errors, and seeing each one before any `catch` does.
//!
//! QuickJS calls `Error.prepareStackTrace` whenever an error is made or first thrown. That one hook turns a stack
//! overflow into a halt, lets the lab reword the error, and tells where the snippet is.

use crate::budget::{self, Exhausted};
use crate::context::context;
use crate::native::RunsWhenHalted;
use crate::value::make_uncatchable;
use crate::{Call, Class, Completion, Value, function_with, global, state};
use rquickjs_sys as sys;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

const WORK_PER_ERROR: u64 = 100;
const STACK_OVERFLOW: &str = "Maximum call stack size exceeded";

#[derive(Clone, Copy)]
pub enum ErrorKind {
    Plain,
    Type,
    Range,
    Reference,
    Syntax,
}

/// A place in running code. Lines and columns count from 1, and columns count bytes.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub function: Option<String>,
    /// For a built-in, which has only a name.
    pub native: bool,
}

type Observer = Box<dyn Fn(&Value, &[Frame])>;

struct Errors {
    constructors: [Value; 5],
    observer: OnceCell<Observer>,
    locating: Cell<bool>,
    making: Cell<bool>,
    located: RefCell<Option<Frame>>,
    last_frame: RefCell<Option<Frame>>,
}

impl Default for Errors {
    fn default() -> Self {
        let names = ["Error", "TypeError", "RangeError", "ReferenceError", "SyntaxError"];
        let constructors = names.map(|name| global().known(name));
        Self {
            constructors,
            observer: OnceCell::new(),
            locating: Cell::new(false),
            making: Cell::new(false),
            located: RefCell::default(),
            last_frame: RefCell::default(),
        }
    }
}

impl ErrorKind {
    pub fn constructor(self) -> Value {
        state::<Errors>().constructors[self as usize].clone()
    }

    pub fn new_error(self, message: &str) -> Value {
        let errors = state::<Errors>();
        errors.making.set(true);
        let error = self.constructor().construct(&[message.into()]);
        errors.making.set(false);
        error.unwrap_or_else(|error| error)
    }
}

/// Whether the error that an observer is being shown comes from [`ErrorKind::new_error`].
pub fn is_making_error() -> bool {
    state::<Errors>().making.get()
}

pub fn throw<T>(kind: ErrorKind, message: &str) -> Completion<T> {
    Err(kind.new_error(message))
}

pub fn type_error<T>(message: &str) -> Completion<T> {
    throw(ErrorKind::Type, message)
}

/// Shows `observer` each new error and each thrown value, with the frames in progress, innermost first.
/// It also sees the error that ends a halted run. Errors have no `stack` unless it adds one.
pub fn on_error(observer: impl Fn(&Value, &[Frame]) + 'static) {
    drop(state::<Errors>().observer.set(Box::new(observer)));
}

/// The innermost frame of JavaScript in progress.
pub fn caller() -> Option<Frame> {
    let errors = state::<Errors>();
    errors.locating.set(true);
    // SAFETY: the context is live.
    drop(Value::allocated(unsafe { sys::JS_NewError(context()) }));
    errors.locating.set(false);
    errors.located.take()
}

/// The innermost frame of the latest error. For a syntax error, that is its place.
pub fn last_error_frame() -> Option<Frame> {
    state::<Errors>().last_frame.borrow().clone()
}

pub(crate) fn install() {
    let error = ErrorKind::Plain.constructor();
    drop(error.set("prepareStackTrace", function_with(Rc::new(RunsWhenHalted), "", 2, prepare)));
    error.delete("prepareStackTrace");
    error.delete("stackTraceLimit");
    error.known("prototype").delete("stack");
}

fn prepare(call: &Call) -> Completion {
    let (errors, error) = (state::<Errors>(), &call[0]);
    if is_stack_overflow(error) {
        budget::exhaust(Exhausted::Stack);
    }
    if budget::halted() {
        // The run is over, and reading its frames takes a little more stack.
        budget::lift_stack_limit();
    }
    let mut frames = (0..).map_while(|index| call[1].known(index).present()).map(|site| read_frame(&site));
    if errors.locating.get() {
        errors.located.replace(frames.find(|frame| !frame.native));
        return Ok(Value::UNDEFINED);
    }
    budget::spend(WORK_PER_ERROR);
    let frames: Vec<_> = frames.collect();
    errors.last_frame.replace(frames.first().cloned());
    if let Some(observer) = errors.observer.get() {
        observer(error, &frames);
    }
    if budget::halted() {
        make_uncatchable(error);
        budget::withhold_stack();
    }
    Ok(Value::NULL)
}

fn is_stack_overflow(error: &Value) -> bool {
    error.class() == Class::Error
        && error.own_value("message").is_some_and(|message| message.is(&STACK_OVERFLOW.into()))
}

fn read_frame(site: &Value) -> Frame {
    // SAFETY: the handles are live. This bypasses `Value::call`, which refuses after a halt.
    let ask =
        |name| Value::allocated(unsafe { sys::JS_Call(context(), site.known(name).0, site.0, 0, [].as_mut_ptr()) });
    let function = ask("getFunctionName").as_string();
    let Some(file) = ask("getFileName").as_string() else {
        return Frame { function, native: true, ..Frame::default() };
    };
    let number = |name| ask(name).as_number().unwrap_or(1.0) as u32;
    Frame { file, line: number("getLineNumber"), column: number("getColumnNumber"), function, native: false }
}
