//! QuickJS's allocator. It enforces the memory limit, charges for allocation, and can free everything at once.
//!
//! QuickJS carves small objects out of its own pages, so these functions see few, large blocks.

use crate::bigint;
use crate::budget::{self, Exhausted};
use rquickjs_sys as sys;
use slab::Slab;
use std::alloc::{self, Layout};
use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr::null_mut;

const BYTES_PER_WORK_UNIT: usize = 16;
/// Room beyond the limit in which the engine can build the error that ends the run.
const RESERVE_BYTES: usize = 1 << 20;

const MAX_BYTES_WHEN_HALTED: usize = 16 << 10;
const FIRST_RESERVATION_BYTES: usize = 1 << 20;

pub(crate) const FUNCTIONS: sys::JSMallocFunctions = sys::JSMallocFunctions {
    js_calloc: Some(calloc),
    js_malloc: Some(malloc),
    js_free: Some(free),
    js_realloc: Some(realloc),
    js_malloc_usable_size: Some(usable_size),
};

/// Stands before each block.
#[repr(C, align(8))]
struct Header {
    size: usize,
    key: usize,
}

#[derive(Default)]
struct Heap {
    blocks: Slab<*mut Header>,
    bytes: usize,
    reserved: usize,
    /// The units that each byte of a growing block will cost later, or 0.
    growth_price: u64,
}

thread_local! {
    static HEAP: RefCell<Heap> = RefCell::default();
}

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size_of::<Header>() + size, align_of::<Header>()).expect("sizes are within the limit")
}

/// `JSON.stringify` carries on when its buffer cannot grow, but not when it has no stack.
fn refuse() -> bool {
    budget::withhold_stack();
    false
}

impl Heap {
    fn admit(&mut self, growth: usize) -> bool {
        // QuickJS polls seldom, so a loop over a built-in that allocates much has to be stopped here.
        if budget::halted() && growth > MAX_BYTES_WHEN_HALTED {
            return refuse();
        }
        let reserve = if budget::halted() { RESERVE_BYTES } else { 0 };
        if self.bytes.saturating_add(growth) > budget::limits().memory_bytes + reserve {
            budget::exhaust(Exhausted::Memory);
            return refuse();
        }
        if self.bytes + growth > self.reserved.max(FIRST_RESERVATION_BYTES) {
            // Growing wasm's memory is slow, and its allocator grows it a page at a time unless asked for much at once.
            self.reserved = 2 * (self.bytes + growth);
            drop(std::hint::black_box(Vec::<u8>::with_capacity(self.reserved)));
        }
        budget::spend((growth / BYTES_PER_WORK_UNIT) as u64);
        true
    }

    /// # Safety
    /// `header` is null or was just allocated with `layout(size)`.
    unsafe fn adopt(&mut self, header: *mut Header, size: usize) -> *mut c_void {
        if header.is_null() {
            alloc::handle_alloc_error(layout(size));
        }
        self.bytes += size;
        unsafe {
            header.write(Header { size, key: self.blocks.insert(header) });
            bigint::note_block(header.add(1).cast(), size);
            header.add(1).cast()
        }
    }

    /// # Safety
    /// `block` came from `adopt` and is still live.
    unsafe fn release(&mut self, block: *mut c_void) -> (*mut Header, Layout) {
        let header = unsafe { block.cast::<Header>().sub(1) };
        let Header { size, key } = unsafe { header.read() };
        bigint::forget_block();
        self.blocks.remove(key);
        self.bytes -= size;
        (header, layout(size))
    }
}

/// Runs a built-in whose result will cost `units` for each byte, and ends the run once its buffer is past paying for.
pub fn with_growth_price<T>(units: u64, body: impl FnOnce() -> T) -> T {
    let outer = HEAP.with_borrow_mut(|heap| std::mem::replace(&mut heap.growth_price, units));
    let result = body();
    HEAP.with_borrow_mut(|heap| heap.growth_price = outer);
    result
}

pub(crate) fn free_all() {
    for (_, header) in HEAP.take().blocks {
        // SAFETY: the slab holds exactly the live blocks.
        unsafe { alloc::dealloc(header.cast(), layout((*header).size)) };
    }
}

// SAFETY, for the functions below: QuickJS passes only null or blocks that they returned.

unsafe extern "C" fn malloc(_: *mut c_void, size: sys::size_t) -> *mut c_void {
    let size = size as usize;
    HEAP.with_borrow_mut(|heap| match bigint::admit(size) && heap.admit(size) {
        true => unsafe { heap.adopt(alloc::alloc(layout(size)).cast(), size) },
        false => null_mut(),
    })
}

unsafe extern "C" fn calloc(opaque: *mut c_void, count: sys::size_t, size: sys::size_t) -> *mut c_void {
    let size = count.saturating_mul(size);
    let block = unsafe { malloc(opaque, size) };
    if !block.is_null() {
        unsafe { block.write_bytes(0, size as usize) };
    }
    block
}

unsafe extern "C" fn free(_: *mut c_void, block: *mut c_void) {
    if !block.is_null() {
        let (header, layout) = HEAP.with_borrow_mut(|heap| unsafe { heap.release(block) });
        unsafe { alloc::dealloc(header.cast(), layout) };
    }
}

unsafe extern "C" fn realloc(opaque: *mut c_void, block: *mut c_void, size: sys::size_t) -> *mut c_void {
    if block.is_null() {
        return unsafe { malloc(opaque, size) };
    }
    HEAP.with_borrow_mut(|heap| unsafe {
        if usable_size(block) as u64 * heap.growth_price > budget::remaining() {
            budget::exhaust(Exhausted::Work);
        }
        if !heap.admit(size.saturating_sub(usable_size(block)) as usize) {
            return null_mut();
        }
        let (header, old_layout) = heap.release(block);
        heap.adopt(alloc::realloc(header.cast(), old_layout, layout(size as usize).size()).cast(), size as usize)
    })
}

unsafe extern "C" fn usable_size(block: *const c_void) -> sys::size_t {
    if block.is_null() { 0 } else { unsafe { (*block.cast::<Header>().sub(1)).size as sys::size_t } }
}
