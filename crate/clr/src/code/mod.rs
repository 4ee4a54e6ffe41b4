//! The interpreter's own instructions. They name slots of a frame instead of using a stack.
//!
//! A frame holds the arguments, the locals, then the evaluation stack, each value in whole words. An integer in a slot
//! is sign-extended to 64 bits, so comparisons and bitwise operations need only one form. A callee's frame starts at
//! its first argument, within the caller's.

mod calls;
mod flow;
mod inline;
mod operands;
mod translate;
mod values;

use crate::{Loader, Method, Ty};
use cutaway_il::{Arithmetic, Body, Comparison, Overflow, Primitive, Refusal};
use std::rc::Rc;

/// A byte offset into a frame.
pub type Slot = u16;

/// The kinds of number that arithmetic tells apart. References and native integers are `I64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    I32,
    I64,
    F32,
    F64,
}

/// How many bytes a value takes in memory, and how they extend to a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    Word,
}

impl Width {
    pub fn of(primitive: Primitive) -> Self {
        match primitive {
            Primitive::I8 => Self::I8,
            Primitive::U8 | Primitive::Bool => Self::U8,
            Primitive::I16 => Self::I16,
            Primitive::U16 | Primitive::Char => Self::U16,
            Primitive::I32 | Primitive::U32 | Primitive::F32 => Self::I32,
            _ => Self::Word,
        }
    }

    #[inline(always)]
    pub fn extend(self, bits: i64) -> i64 {
        match self {
            Self::I32 => (bits as i32).into(),
            Self::Word => bits,
            Self::I8 => (bits as i8).into(),
            Self::U8 => (bits as u8).into(),
            Self::I16 => (bits as i16).into(),
            Self::U16 => (bits as u16).into(),
            Self::U32 => (bits as u32).into(),
        }
    }
}

/// Jumps are relative to the next instruction. A `class`, `routine` or `site` holds a [`Ty`] or a [`Method`] until a
/// machine installs the code, and an index into the machine's own table from then on.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Instr {
    Const { to: Slot, value: i64 },
    Move { to: Slot, from: Slot },
    Extend { to: Slot, from: Slot, width: Width },
    Copy { to: Slot, from: Slot, size: u16 },
    Zero { to: Slot, size: u16 },
    Address { to: Slot, of: Slot },
    Add32 { to: Slot, a: Slot, b: Slot },
    Add64 { to: Slot, a: Slot, b: Slot },
    Subtract32 { to: Slot, a: Slot, b: Slot },
    Multiply32 { to: Slot, a: Slot, b: Slot },
    AddConst32 { to: Slot, a: Slot, value: i32 },
    Arithmetic { to: Slot, a: Slot, b: Slot, op: Arithmetic, number: Number },
    Compare { to: Slot, a: Slot, b: Slot, test: Comparison, number: Number },
    Convert { to: Slot, from: Slot, source: Number, target: Primitive, overflow: Overflow },
    UnsignedToFloat { to: Slot, from: Slot, source: Number },
    /// `base + index * size`.
    Offset { to: Slot, base: Slot, index: Slot, size: u32 },

    Jump { by: i32 },
    JumpIfZero { a: Slot, by: i32 },
    JumpUnlessZero { a: Slot, by: i32 },
    JumpIfLess { a: Slot, b: Slot, by: i32 },
    JumpIf { a: Slot, b: Slot, test: Comparison, number: Number, by: i32 },
    JumpIfConst { a: Slot, value: i32, test: Comparison, by: i32 },
    /// Followed by one `Jump` for each case.
    Switch { a: Slot, cases: u32 },
    /// Runs a `finally` block, which comes back through the handler's `state`.
    CallFinally { state: Slot, by: i32 },

    Load { to: Slot, base: Slot, offset: u32, width: Width },
    LoadWord { to: Slot, base: Slot, offset: u32 },
    Load32 { to: Slot, base: Slot, offset: u32 },
    LoadStruct { to: Slot, base: Slot, offset: u32, size: u16 },
    Store { base: Slot, from: Slot, offset: u32, width: Width },
    StoreReference { base: Slot, from: Slot, offset: u32, in_object: bool },
    StoreStruct { base: Slot, from: Slot, offset: u32, size: u16 },
    Clear { base: Slot, size: u32 },
    FieldAddress { to: Slot, base: Slot, offset: u32 },
    ElementAddress { to: Slot, array: Slot, index: Slot, size: u32 },
    LoadElement { to: Slot, array: Slot, index: Slot, size: u8, width: Width },
    StoreElement { array: Slot, index: Slot, from: Slot, size: u8, width: Width },
    StoreReferenceElement { array: Slot, index: Slot, from: Slot },
    Cast { to: Slot, from: Slot, site: u32, throws: bool },
    Unbox { to: Slot, from: Slot, class: u32 },

    Call { base: Slot, routine: u32, checks_this: bool },
    CallVirtual { base: Slot, site: u32 },
    CallDelegate { base: Slot, site: u32 },
    Return,
    ReturnWord { from: Slot },
    ReturnStruct { from: Slot, size: u16 },
    Slow(Slow),
}

/// The instructions that leave the inner loop.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Slow {
    /// The string at this instruction of the body. Like the next three, it becomes a `Const` once it has run.
    Text { to: Slot, instruction: u32 },
    Static { to: Slot, owner: Ty, index: u16 },
    TypeOf { to: Slot, ty: Ty },
    Function { to: Slot, method: Method },
    StaticData { to: Slot, instruction: u32 },
    VirtualFunction { to: Slot, object: Slot, method: Method },
    New { to: Slot, class: u32 },
    /// Takes the target and the function from `at`.
    NewDelegate { at: Slot, class: u32 },
    NewArray { to: Slot, length: Slot, class: u32 },
    /// Takes the lengths from `at`.
    NewGrid { at: Slot, class: u32 },
    /// Takes the grid and the indexes from `at`.
    GridAddress { at: Slot, rank: u8, size: u32 },
    InitializeArray { array: Slot, instruction: u32 },
    /// Throws unless the array's type is exactly this one.
    CheckArrayType { array: Slot, class: u32 },
    Box { to: Slot, from: Slot, class: u32, indirect: bool },
    UnboxNullable { to: Slot, from: Slot, class: u32 },
    StackAllocate { to: Slot, size: Slot },
    Throw { from: Slot },
    EndFinally { state: Slot },
    EndFilter { from: Slot },
    /// A snippet's `Store` in a contrary run. The first time that other threads are ready, they go before it.
    RacingStore { base: Slot, from: Slot, offset: u32, width: Width },
    /// Any load, in a method whose reads are reported.
    ReportedLoad,
    /// The whole body of an `extern` method.
    Native,
}

/// One closed method, ready to install.
#[derive(Debug, Default)]
pub struct Code {
    pub body: Rc<Body>,
    pub instrs: Vec<Instr>,
    /// For each of `instrs`, the body's instruction that it comes from.
    pub origins: Vec<u32>,
    /// For each of the body's instructions, where its translation starts.
    pub starts: Vec<u32>,
    /// Each jump among `instrs`, with the body's instruction that it reaches.
    pub jumps: Vec<(u32, u32)>,
    /// The body's instructions that reach a field through the method's own `this`, in order.
    pub through_this: Vec<u32>,
    pub arguments: Vec<Slot>,
    pub locals: Vec<Slot>,
    /// For each handler, a word for its exception or its way back, then a word for where unwinding will stop.
    pub handlers: Vec<Slot>,
    pub argument_bytes: Slot,
    /// Where the evaluation stack starts.
    pub stack: Slot,
    pub frame_bytes: u32,
}

/// Translates a method, or finds its earlier translation.
pub fn code_of(loader: &Loader, method: Method) -> Result<Rc<Code>, Refusal> {
    let info = loader.method_info(method);
    if let Some(code) = info.code.get().and_then(|code| code.clone().downcast().ok()) {
        return Ok(code);
    }
    let code = Rc::new(translate::translate(loader, &info)?);
    info.code.get_or_init(|| code.clone());
    Ok(code)
}
