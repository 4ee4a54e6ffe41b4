//! An `Rc` of any type. Unlike `Rc<dyn Any>`, it can be cast back without a virtual call, which matters as the engine
//! does so dozens of times per `await`.

use std::any::{Any, TypeId};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Erased {
    id: TypeId,
    data: Rc<dyn Any>,
}

impl Erased {
    pub fn new(data: Rc<dyn Any>) -> Self {
        Self { id: (*data).type_id(), data }
    }

    pub fn is(&self, id: TypeId) -> bool {
        self.id == id
    }

    #[inline(always)]
    pub fn get<T: 'static>(&self) -> Option<Rc<T>> {
        // SAFETY: the id says that the data is a `T`.
        (self.id == TypeId::of::<T>()).then(|| unsafe { Rc::from_raw(Rc::into_raw(self.data.clone()).cast::<T>()) })
    }
}
