//! The inner loop. Whatever needs the loader, allocates or throws leaves it.

use super::Machine;
use super::arithmetic::{self, Fault};
use super::calls::{Frame, Role};
use super::memory::{self, FIRST_ADDRESS};
use super::objects::{DELEGATE_FUNCTION, DELEGATE_TARGET};
use crate::code::{Instr, Slot, Slow, Width};
use crate::{ARRAY_ELEMENTS, FIELDS};

const STEPS_PER_CALL: i32 = 4;
/// A slice ends at the top of a loop, where it can be summarised, unless none comes within this many more steps.
const OVERDRAFT: i32 = 1000;
const BYTES_PER_STEP: u32 = 32;

/// Why the inner loop stopped. The top frame's `pc` is past the instruction.
#[derive(Clone, Copy)]
pub enum Exit {
    OutOfSteps,
    Slow(Slow),
    Fault(Fault),
    WildAccess,
    /// A site has not seen this key. The instruction runs again once it has.
    Unseen {
        site: u32,
        key: u32,
    },
    FailedCast {
        object: u32,
        site: u32,
    },
    /// An `Unbox` met another class, which may still do.
    Unbox {
        to: Slot,
        object: u32,
        class: u32,
    },
    /// A store into an array, which needs a check or an event.
    StoreElement {
        array: u32,
        address: u32,
        value: u32,
    },
    Stored {
        holder: u32,
        value: u32,
    },
    Wrote {
        holder: u32,
        address: u32,
        size: u32,
    },
    Call {
        routine: u32,
        arguments: u32,
        result: u32,
    },
    /// The result is in place, and the frame is still there.
    Return,
}

impl Machine<'_> {
    pub(super) fn run_fast(&mut self, allowed: i32) -> Exit {
        let Self { memory, program, thread, heap, wants_detail, settings, .. } = self;
        let (bytes, instrs, taken) = (&mut memory.bytes[..], &program.instrs[..], &mut program.taken[..]);
        let (frames, wants_detail, reports_writes) = (&mut thread.frames, *wants_detail, settings.reports_writes);
        let Some(top) = frames.last() else { return Exit::OutOfSteps };
        let (mut pc, mut fp, mut fuel) = (top.pc as usize, top.fp as usize, allowed);

        let exit = 'run: loop {
            macro_rules! sure {
                ($access:expr) => {
                    match $access {
                        Some(value) => value,
                        None => break 'run Exit::WildAccess,
                    }
                };
            }
            macro_rules! checked {
                ($result:expr) => {
                    match $result {
                        Ok(value) => value,
                        Err(fault) => break 'run Exit::Fault(fault),
                    }
                };
            }
            macro_rules! at {
                ($slot:expr) => {
                    fp + usize::from($slot)
                };
            }
            macro_rules! word {
                ($address:expr) => {
                    sure!(memory::word(bytes, $address))
                };
            }
            macro_rules! get {
                ($slot:expr) => {
                    word!(at!($slot))
                };
            }
            macro_rules! wrote {
                ($holder:expr, $address:expr, $size:expr) => {
                    if reports_writes {
                        break 'run Exit::Wrote { holder: get!($holder) as u32, address: $address as u32, size: $size };
                    }
                };
            }
            macro_rules! set {
                ($slot:expr, $value:expr) => {{
                    let value: i64 = $value;
                    sure!(memory::store(bytes, at!($slot), Width::Word, value))
                }};
            }
            // The address in a slot, which must not be null, plus an offset.
            macro_rules! address {
                ($slot:expr, $offset:expr) => {{
                    let base = get!($slot) as u32;
                    if base < FIRST_ADDRESS {
                        break 'run Exit::Fault(Fault::NullReference);
                    }
                    base.wrapping_add($offset) as usize
                }};
            }
            macro_rules! element {
                ($array:expr, $index:expr, $size:expr) => {{
                    let (array, index) = (address!($array, 0) as u32, get!($index) as u64);
                    if index >= u64::from(word!(array.wrapping_add(FIELDS) as usize) as u32) {
                        break 'run Exit::Fault(Fault::IndexOutOfRange);
                    }
                    array.wrapping_add(ARRAY_ELEMENTS).wrapping_add((index as u32).wrapping_mul($size)) as usize
                }};
            }
            macro_rules! copy {
                ($to:expr, $from:expr, $size:expr) => {{
                    fuel -= (u32::from($size) / BYTES_PER_STEP) as i32;
                    let (to, from) = ($to, $from);
                    sure!(memory::copy(bytes, to, from, usize::from($size)))
                }};
            }
            macro_rules! jump_if {
                ($condition:expr, $by:expr) => {
                    if $condition {
                        taken[pc - 1] += 1;
                        pc = pc.wrapping_add_signed($by as isize);
                        if fuel <= 0 && $by < 0 {
                            break 'run Exit::OutOfSteps;
                        }
                    }
                };
            }
            macro_rules! sighting {
                ($site:expr, $key:expr) => {{
                    let (site, key) = (&mut program.sites[$site as usize], $key);
                    if site.latest.key != key || key == 0 {
                        fuel -= site.earlier.len() as i32;
                        if !site.recall(key) {
                            break 'run Exit::Unseen { site: $site, key };
                        }
                    }
                    site.latest.count += 1;
                    site.latest.answer
                }};
            }
            macro_rules! call {
                ($routine:expr, $arguments:expr, $result:expr) => {{
                    let (routine, arguments, result) = ($routine, $arguments as u32, $result as u32);
                    let callee = &mut program.routines[routine as usize];
                    let caller = sure!(frames.last_mut());
                    fuel -= STEPS_PER_CALL;
                    if !callee.is_ready
                        || callee.is_watched
                        || wants_detail
                        || arguments + callee.frame_bytes > caller.limit
                        || fuel < -OVERDRAFT
                    {
                        break 'run Exit::Call { routine, arguments, result };
                    }
                    caller.pc = pc as u32;
                    let limit = caller.limit;
                    frames.push(Frame::new(routine, callee.entry, arguments, limit, result, Role::Call));
                    callee.entries += 1;
                    (pc, fp) = (callee.entry as usize, arguments as usize);
                }};
            }
            macro_rules! finish {
                () => {
                    match &frames[..] {
                        [.., caller, Frame { role: Role::Call, is_watched: false, .. }] if !wants_detail => {
                            (pc, fp) = (caller.pc as usize, caller.fp as usize);
                            frames.pop();
                        }
                        _ => break 'run Exit::Return,
                    }
                };
            }

            let instr = sure!(instrs.get(pc));
            pc += 1;
            fuel -= 1;
            match *instr {
                Instr::Const { to, value } => set!(to, value),
                Instr::Move { to, from } => set!(to, get!(from)),
                Instr::Extend { to, from, width } => set!(to, width.extend(get!(from))),
                Instr::Copy { to, from, size } => copy!(at!(to), at!(from), size),
                Instr::Zero { to, size } => {
                    fuel -= (u32::from(size) / BYTES_PER_STEP) as i32;
                    sure!(memory::clear(bytes, at!(to), size.into()));
                }
                Instr::Address { to, of } => set!(to, at!(of) as i64),
                Instr::Add32 { to, a, b } => set!(to, (get!(a) as i32).wrapping_add(get!(b) as i32).into()),
                Instr::Add64 { to, a, b } => set!(to, get!(a).wrapping_add(get!(b))),
                Instr::Subtract32 { to, a, b } => set!(to, (get!(a) as i32).wrapping_sub(get!(b) as i32).into()),
                Instr::Multiply32 { to, a, b } => set!(to, (get!(a) as i32).wrapping_mul(get!(b) as i32).into()),
                Instr::AddConst32 { to, a, value } => set!(to, (get!(a) as i32).wrapping_add(value).into()),
                Instr::Arithmetic { to, a, b, op, number } => {
                    fuel -= 1;
                    set!(to, checked!(arithmetic::compute(op, number, get!(a), get!(b))));
                }
                Instr::Compare { to, a, b, test, number } => {
                    set!(to, arithmetic::compare(test, number, get!(a), get!(b)).into());
                }
                Instr::Convert { to, from, source, target, overflow } => {
                    let saturates = settings.saturating_conversions;
                    fuel -= 1;
                    set!(to, checked!(arithmetic::convert(get!(from), source, target, overflow, saturates)));
                }
                Instr::UnsignedToFloat { to, from, source } => {
                    set!(to, arithmetic::double_bits(arithmetic::unsigned(source, get!(from)) as f64));
                }
                Instr::Offset { to, base, index, size } => {
                    set!(to, get!(base).wrapping_add(get!(index).wrapping_mul(size.into())));
                }

                Instr::Jump { by } => jump_if!(true, by),
                Instr::JumpIfZero { a, by } => jump_if!(get!(a) == 0, by),
                Instr::JumpUnlessZero { a, by } => jump_if!(get!(a) != 0, by),
                Instr::JumpIfLess { a, b, by } => jump_if!(get!(a) < get!(b), by),
                Instr::JumpIf { a, b, test, number, by } => {
                    jump_if!(arithmetic::compare(test, number, get!(a), get!(b)), by);
                }
                Instr::JumpIfConst { a, value, test, by } => {
                    jump_if!(arithmetic::compare_integers(test, get!(a), value.into()), by);
                }
                Instr::Switch { a, cases } => pc += (get!(a) as u32).min(cases) as usize,
                Instr::CallFinally { state, by } => {
                    set!(state, pc as i64);
                    set!(state + 8, 0);
                    jump_if!(true, by);
                }

                Instr::Load { to, base, offset, width } => set!(to, width.extend(word!(address!(base, offset)))),
                Instr::LoadWord { to, base, offset } => set!(to, word!(address!(base, offset))),
                Instr::Load32 { to, base, offset } => set!(to, (word!(address!(base, offset)) as i32).into()),
                Instr::LoadStruct { to, base, offset, size } => copy!(at!(to), address!(base, offset), size),
                Instr::Store { base, from, offset, width } => {
                    let (address, value) = (address!(base, offset), get!(from));
                    sure!(memory::store(bytes, address, width, value));
                    wrote!(base, address, 1);
                }
                Instr::StoreReference { base, from, offset, in_object } => {
                    let (address, value) = (address!(base, offset), get!(from));
                    sure!(memory::store(bytes, address, Width::Word, value));
                    if wants_detail {
                        let holder = if in_object { (address as u32).wrapping_sub(offset) } else { 0 };
                        break Exit::Stored { holder, value: value as u32 };
                    }
                    wrote!(base, address, 1);
                }
                Instr::StoreStruct { base, from, offset, size } => {
                    let address = address!(base, offset);
                    copy!(address, at!(from), size);
                    wrote!(base, address, size.into());
                }
                Instr::Clear { base, size } => {
                    fuel -= (size / BYTES_PER_STEP) as i32;
                    let address = address!(base, 0);
                    sure!(memory::clear(bytes, address, size as usize));
                    wrote!(base, address, size);
                }
                Instr::FieldAddress { to, base, offset } => set!(to, address!(base, offset) as i64),
                Instr::ElementAddress { to, array, index, size } => set!(to, element!(array, index, size) as i64),
                Instr::LoadElement { to, array, index, size, width } => {
                    set!(to, width.extend(word!(element!(array, index, size.into()))));
                }
                Instr::StoreElement { array, index, from, size, width } => {
                    let (address, value) = (element!(array, index, size.into()), get!(from));
                    sure!(memory::store(bytes, address, width, value));
                    wrote!(array, address, 1);
                }
                Instr::StoreReferenceElement { array, index, from } => {
                    let (address, array, value) = (element!(array, index, 8), get!(array) as u32, get!(from) as u32);
                    let class = sure!(heap.classes.get(word!(array as usize) as u32 as usize));
                    if wants_detail
                        || reports_writes
                        || (value != 0 && word!(value as usize) as u32 != class.last_stored)
                    {
                        break Exit::StoreElement { array, address: address as u32, value };
                    }
                    sure!(memory::store(bytes, address, Width::Word, value.into()));
                }
                Instr::Cast { to, from, site, throws } => {
                    let object = get!(from) as u32;
                    let passes = object == 0 || sighting!(site, word!(object as usize) as u32) != 0;
                    if throws && !passes {
                        break Exit::FailedCast { object, site };
                    }
                    set!(to, if passes { object.into() } else { 0 });
                }
                Instr::Unbox { to, from, class } => {
                    let object = address!(from, 0);
                    if word!(object) as u32 != class {
                        break Exit::Unbox { to, object: object as u32, class };
                    }
                    set!(to, object as i64 + i64::from(FIELDS));
                }

                Instr::Call { base, routine, checks_this } => {
                    if checks_this && get!(base) == 0 {
                        break Exit::Fault(Fault::NullReference);
                    }
                    call!(routine, at!(base), at!(base));
                }
                Instr::CallVirtual { base, site } => {
                    let this = address!(base, 0);
                    let routine = sighting!(site, word!(this) as u32);
                    if program.routines[routine as usize].unboxes_this {
                        set!(base, this as i64 + i64::from(FIELDS));
                    }
                    call!(routine, at!(base), at!(base));
                }
                Instr::CallDelegate { base, site } => {
                    let delegate = address!(base, 0);
                    let routine = sighting!(site, word!(delegate + DELEGATE_FUNCTION as usize) as u32);
                    let (target, callee) =
                        (word!(delegate + DELEGATE_TARGET as usize), &program.routines[routine as usize]);
                    // A static method without a target takes the arguments that follow the delegate.
                    let skipped = if callee.is_static && target == 0 { 8 } else { 0 };
                    set!(base, if callee.unboxes_this { target.wrapping_add(FIELDS.into()) } else { target });
                    call!(routine, at!(base) + skipped, at!(base));
                }
                Instr::Return => finish!(),
                Instr::ReturnWord { from } => {
                    let (result, value) = (sure!(frames.last()).result, get!(from));
                    sure!(memory::store(bytes, result as usize, Width::Word, value));
                    finish!();
                }
                Instr::ReturnStruct { from, size } => {
                    copy!(sure!(frames.last()).result as usize, at!(from), size);
                    finish!();
                }
                Instr::Slow(slow) => break Exit::Slow(slow),
            }
        };
        if let Some(top) = frames.last_mut() {
            top.pc = pc as u32;
        }
        self.steps += (i64::from(allowed) - i64::from(fuel)) as u64;
        exit
    }
}
