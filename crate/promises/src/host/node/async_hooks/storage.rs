//! `AsyncLocalStorage`. The engine's context is a frame with one store for each storage, and setting a store makes a
//! new frame, so work that is already scheduled keeps what it had.

use super::resource;
use crate::hooks::{self, Resource};
use crate::host::web::interface::Member::{Custom, Getter, Method, Static};
use crate::host::web::interface::{Interface, this};
use crate::host::web::option;
use crate::runtime::apis;
use cutaway_js::{self as js, Completion, Value};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

struct Storage {
    name: String,
    default: Value,
    /// Where storage is built on hooks, `disable` hides every store until the next one is set.
    is_hidden: Cell<bool>,
}

#[derive(Default)]
struct Frame(RefCell<Vec<(Rc<Storage>, Value)>>);

pub static STORAGE: Interface = Interface {
    name: "AsyncLocalStorage",
    parent: None,
    construct: Some(|call, prototype| {
        let options = if call[0].is_object() && apis::STORAGE_LEAVES_HOOKS.applies() { &call[0] } else { &Value::NULL };
        let name = option(options, "name")?.present().map(|name| name.to_text()).transpose()?.unwrap_or_default();
        let default = option(options, "defaultValue")?;
        Ok(js::instance(prototype, Rc::new(Storage { name, default, is_hidden: Cell::new(false) })))
    }),
    members: &[
        Custom(Interface::untag),
        Getter("name", |call| Ok(this::<Storage>(call)?.name.as_str().into())),
        Method("getStore", 0, |call| Ok(this::<Storage>(call)?.store())),
        Method("enterWith", 0, |call| {
            this::<Storage>(call)?.enter(call[0].clone());
            Ok(Value::UNDEFINED)
        }),
        Method("run", 0, |call| this::<Storage>(call)?.run(&call[0], &call[1], call.rest(2))),
        Method("exit", 0, |call| this::<Storage>(call)?.run(&Value::UNDEFINED, &call[0], call.rest(1))),
        Method("disable", 0, |call| {
            let storage = this::<Storage>(call)?;
            if apis::STORAGE_LEAVES_HOOKS.applies() {
                frame().0.borrow_mut().retain(|(other, _)| !Rc::ptr_eq(other, &storage));
            } else {
                storage.is_hidden.set(true);
            }
            Ok(Value::UNDEFINED)
        }),
        Static("bind", 0, |call| resource::bind(&call[0], &Value::UNDEFINED, &Value::UNDEFINED)),
        Static("snapshot", 0, |_| {
            let run = js::function("", 1, |call| super::call(&call[0], &Value::UNDEFINED, call.rest(1)));
            resource::bind(&run, &Value::UNDEFINED, &Value::UNDEFINED)
        }),
    ],
};

fn frame() -> Rc<Frame> {
    hooks::context().payload().unwrap_or_default()
}

impl Storage {
    fn store(self: &Rc<Self>) -> Value {
        let frame = frame();
        let stores = frame.0.borrow();
        let found = stores.iter().find(|(other, _)| js::charge(1).is_ok() && Rc::ptr_eq(other, self));
        found.filter(|_| !self.is_hidden.get()).map_or(&self.default, |(_, store)| store).clone()
    }

    fn enter(self: &Rc<Self>, store: Value) {
        self.is_hidden.set(false);
        let mut stores = frame().0.borrow().clone();
        drop(js::charge(8 * stores.len() as u64));
        stores.retain(|(other, _)| !Rc::ptr_eq(other, self));
        stores.push((self.clone(), store));
        hooks::set_context(js::instance(&Value::NULL, Rc::new(Frame(stores.into()))));
        if !apis::STORAGE_LEAVES_HOOKS.applies() {
            hooks::switch_on();
            hooks::keep_context();
        }
    }

    fn run(self: &Rc<Self>, store: &Value, callback: &Value, args: &[Value]) -> Completion {
        let (outer, call) = (self.store(), || super::call(callback, &Value::NULL, args));
        if outer.is(store) {
            return call();
        }
        if !apis::STORAGE_RUN_KEEPS_RESOURCE.applies() {
            return Resource::init("AsyncLocalStorage", &js::object(), None).enter(hooks::context(), || {
                self.enter(store.clone());
                call()
            });
        }
        self.enter(store.clone());
        let (result, is_hidden) = (call(), self.is_hidden.get());
        self.enter(outer);
        self.is_hidden.set(is_hidden);
        result
    }
}
