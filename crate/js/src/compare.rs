//! The module's `memcmp`, through which QuickJS compares strings of one-byte characters. It charges for long ones.

use crate::budget;
use crate::context::live_context;
use std::ffi::c_int;

const BYTES_PER_WORK_UNIT: usize = 256;
const WORD_BYTES: usize = size_of::<u64>();

/// # Safety
/// Both pointers lead to `length` readable bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, length: usize) -> c_int {
    let is_charged = length >= BYTES_PER_WORK_UNIT && live_context().is_some();
    // The next poll may be thousands of comparisons away. No native function runs until then, so the snippet cannot
    // show this answer. Rust calls `memcmp` too, and gets true answers again once the run has stopped.
    if is_charged && budget::is_coasting() {
        return 1;
    }
    let mut at = 0;
    // SAFETY: each read ends within `length`.
    unsafe {
        let word = |bytes: *const u8, at| bytes.add(at).cast::<u64>().read_unaligned();
        while length - at >= WORD_BYTES && word(left, at) == word(right, at) {
            at += WORD_BYTES;
        }
        while at < length && *left.add(at) == *right.add(at) {
            at += 1;
        }
        if is_charged {
            budget::spend((at / BYTES_PER_WORK_UNIT) as u64);
        }
        if at == length { 0 } else { c_int::from(*left.add(at)) - c_int::from(*right.add(at)) }
    }
}
