//! The Rust state that belongs to a run.

use crate::erased::Erased;
use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

const STATE_BUCKETS: usize = 256;
const NO_STATES: [Vec<Erased>; STATE_BUCKETS] = [const { Vec::new() }; STATE_BUCKETS];

thread_local! {
    static STATES: RefCell<[Vec<Erased>; STATE_BUCKETS]> = const { RefCell::new(NO_STATES) };
}

pub(crate) fn drop_all() {
    drop(STATES.replace(NO_STATES));
}

/// The run's one `T`, made on first use and dropped when the run ends.
pub fn state<T: Default + 'static>() -> Rc<T> {
    let mut hasher = LowBits(0);
    TypeId::of::<T>().hash(&mut hasher);
    let bucket = hasher.finish() as usize % STATE_BUCKETS;
    // Nearly every type has a bucket to itself.
    STATES.with_borrow(|buckets| buckets[bucket].first()?.get()).unwrap_or_else(|| {
        let found = find_or_make(bucket, TypeId::of::<T>(), || Rc::new(T::default()));
        found.get().expect("it is filed under its own type")
    })
}

#[cold]
#[inline(never)]
fn find_or_make(bucket: usize, id: TypeId, make: fn() -> Rc<dyn Any>) -> Erased {
    STATES.with_borrow(|buckets| buckets[bucket].iter().find(|state| state.is(id)).cloned()).unwrap_or_else(|| {
        let state = Erased::new(make());
        STATES.with_borrow_mut(|buckets| buckets[bucket].push(state.clone()));
        state
    })
}

/// A `TypeId` is a hash already, so the compiler can work out each type's bucket.
struct LowBits(u64);

impl Hasher for LowBits {
    fn finish(&self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first().copied().unwrap_or_default().into();
    }
}
