//! An `Rc` of any type. Unlike `Rc<dyn Any>`, it can be cast back without a virtual call, which matters as the engine
//! does so dozens of times per `await`.

use std::any::{Any, TypeId};
use std::rc::Rc;

pub(crate) struct Erased {
    id: TypeId,
    data: Rc<dyn Any>,
}

impl Erased {
    pub fn new(data: Rc<dyn Any>) -> Self {
        Self { id: (*data).type_id(), data }
    }

    #[inline(always)]
    pub fn get<T: 'static>(&self) -> Option<Rc<T>> {
        // SAFETY: the id says that the data is a `T`.
        (self.id == TypeId::of::<T>()).then(|| unsafe { Rc::from_raw(Rc::into_raw(self.data.clone()).cast::<T>()) })
    }
}
