//! Charges for multiplying, dividing and printing BigInts, whose time is the product of two lengths.
//!
//! QuickJS does each in one step, but allocates first. The allocator can thus charge for the step, or refuse it.

use crate::{Completion, Value, budget};
use rquickjs_sys as sys;
use std::cell::Cell;
use std::ffi::c_void;

const LIMB_BYTES: usize = 4;
const MAX_LIMBS: usize = 1 << 15;
/// What QuickJS puts before each block. A BigInt follows it with its count of limbs, and then the limbs.
const HEADER_BYTES: usize = 8;
const PRODUCTS_PER_UNIT: u64 = 64;
const DIVISIONS_PER_UNIT: u64 = 24;
/// Work with a shorter factor is covered by the charge for the result's memory.
const MIN_FACTOR_LIMBS: u64 = 4;

thread_local! {
    /// The length of the right operand of the operator in progress.
    static FACTOR_LIMBS: Cell<u64> = const { Cell::new(0) };
    /// The latest block and its size, unless anything has been freed or moved since.
    static LATEST: Cell<Option<(*const c_void, usize)>> = const { Cell::new(None) };
}

impl Value {
    /// How many 32-bit limbs a BigInt has on the heap. Anything else has none.
    fn limbs(&self) -> u64 {
        // SAFETY: the handle is live, and QuickJS's `JSBigInt` starts with its length.
        unsafe {
            let is_long = sys::JS_VALUE_GET_NORM_TAG(self.0) == sys::JS_TAG_BIG_INT;
            if is_long { (*sys::JS_VALUE_GET_PTR(self.0).cast::<u32>()).into() } else { 0 }
        }
    }
}

/// Announces the right operand of a `*`, `/` or `%` that runs next.
pub fn charge_factor(factor: &Value) -> Completion<()> {
    let limbs = Some(factor.limbs()).filter(|&limbs| limbs >= MIN_FACTOR_LIMBS).unwrap_or(0);
    FACTOR_LIMBS.set(limbs);
    // A short result comes from QuickJS's own pages, which the allocator does not see.
    crate::charge(limbs.min(PRODUCTS_PER_UNIT))
}

/// Pays for the squarings that gave the result of a `**`.
pub fn charge_power(result: &Value) -> Completion<()> {
    crate::charge(result.limbs().pow(2) / (2 * PRODUCTS_PER_UNIT))
}

pub(crate) fn reset() {
    FACTOR_LIMBS.set(0);
    forget_block();
}

pub(crate) fn note_block(block: *const c_void, size: usize) {
    LATEST.set(Some((block, size)));
}

pub(crate) fn forget_block() {
    LATEST.set(None);
}

/// Pays for the step that a new block of `size` bytes begins, if it begins one. False if the step must not run.
pub(crate) fn admit(size: usize) -> bool {
    let products = FACTOR_LIMBS.take() * (size / LIMB_BYTES).min(MAX_LIMBS) as u64;
    let divisions = printed_limbs(size).map_or(0, |limbs| (limbs as u64).pow(2) / 2);
    let units = products / PRODUCTS_PER_UNIT + divisions / DIVISIONS_PER_UNIT;
    units == 0 || {
        budget::spend(units);
        !budget::halted()
    }
}

/// Printing copies the number, and at once asks for room for its digits, each of which holds one to five bits.
fn printed_limbs(size: usize) -> Option<usize> {
    let (block, block_size) = LATEST.get().filter(|&(_, block_size)| block_size < size)?;
    let limbs = (block_size.checked_sub(HEADER_BYTES)? / LIMB_BYTES).checked_sub(1)?;
    let digits = size.checked_sub(HEADER_BYTES)?;
    let fits = |bits| (32 * (limbs - 1) / bits..=32 * limbs / bits + 3).contains(&digits);
    // SAFETY: the block is live, and has four bytes after its header.
    let stored_length = || unsafe { block.byte_add(HEADER_BYTES).cast::<u32>().read_volatile() };
    ((1..=MAX_LIMBS).contains(&limbs) && (1..=5).any(fits) && stored_length() as usize == limbs).then_some(limbs)
}
