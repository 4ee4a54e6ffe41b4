//! A host's class as a table of members. Its objects are made when a run first needs them.

use super::misuse;
use crate::{host, intrinsics, names};
use cutaway_js::{self as js, Attributes, Call, Completion, Value};
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

pub type Body = fn(&Call) -> Completion;

pub struct Interface {
    pub name: &'static str,
    pub parent: Option<&'static Interface>,
    /// Takes the prototype for the new object. `None` if only the host makes these.
    pub construct: Option<fn(&Call, &Value) -> Completion>,
    pub members: &'static [Member],
}

pub enum Member {
    /// With the number of arguments that it requires.
    Method(&'static str, u32, Body),
    Static(&'static str, u32, Body),
    Getter(&'static str, Body),
    Accessor(&'static str, Body, Body),
    Constant(&'static str, u32),
    /// Adds anything else to the prototype.
    Custom(fn(&Value)),
}

/// Each interface in use, with its prototype and its constructor.
#[derive(Default)]
struct Made(RefCell<Vec<(&'static Interface, Value, Value)>>);

/// Makes globals of those interfaces that the snippet mentions.
pub fn expose(global: &Value, interfaces: &[&'static Interface]) {
    let mentioned = names::mentioned("global");
    for &interface in interfaces.iter().filter(|interface| mentioned.contains(&interface.name)) {
        global.lazy(interface.name, || Ok(interface.constructor()));
    }
}

/// Makes globals of those functions that the snippet mentions. Each has the number of arguments that it requires.
pub fn expose_functions(global: &Value, functions: &[(&'static str, u32, Body)]) {
    let mentioned = names::mentioned("global");
    for &(name, required, body) in functions.iter().filter(|(name, ..)| mentioned.contains(name)) {
        global.put(name, function(name, required, body));
    }
}

/// The Rust data of the object that a member is called on.
pub fn this<T: 'static>(call: &Call) -> Completion<Rc<T>> {
    call.this.payload().map_or_else(illegal_invocation, Ok)
}

pub fn illegal_invocation<T>() -> Completion<T> {
    if super::is_node() {
        misuse("ERR_INVALID_THIS", "`this` is of the wrong type")
    } else {
        js::type_error("Illegal invocation")
    }
}

fn function(name: &'static str, required: u32, body: Body) -> Value {
    js::function(name, required, move |call| match call.args.len() < required as usize {
        true => misuse("ERR_MISSING_ARGS", &format!("`{name}` needs more arguments")),
        false => body(call),
    })
}

/// Adds members that several interfaces share.
pub fn include(prototype: &Value, members: &[Member]) {
    members.iter().for_each(|member| member.define(prototype, &prototype.known("constructor")));
}

fn accessor(holder: &Value, name: &str, getter: Body, setter: Option<Body>) {
    let setter = setter.map(|setter| js::function(name, 1, setter)).unwrap_or_default();
    holder.define_accessor(name, js::function(name, 0, getter), setter, Attributes::PLAIN);
}

/// Gives a prototype the method by which Node's console prints its objects.
pub fn inspect_with(prototype: &Value, body: Body) {
    if super::is_node() {
        prototype.hide(&host::console::custom_key(), js::function("", 2, body));
    }
}

/// An ordinary object that prints with these fields, under the name of `object`'s class.
pub fn likeness(object: &Value, fields: &[&str]) -> Completion {
    let prototype = js::object();
    js::constructor(&object.get("constructor")?.get("name")?.to_text()?, 0, &prototype, |_| Ok(Value::UNDEFINED));
    let likeness = js::object_with(&prototype);
    for &field in fields {
        likeness.put(field, object.get(field)?);
    }
    Ok(likeness)
}

impl Interface {
    pub fn prototype(&'static self) -> Value {
        self.objects().0
    }

    pub fn constructor(&'static self) -> Value {
        self.objects().1
    }

    /// For the few classes that are not the web's: they have no `Symbol.toStringTag`.
    pub fn untag(prototype: &Value) {
        prototype.delete(&intrinsics::get().symbols.to_string_tag);
    }

    pub fn instance(&'static self, data: Rc<dyn Any>) -> Value {
        js::instance(&self.prototype(), data)
    }

    fn objects(&'static self) -> (Value, Value) {
        let made = js::state::<Made>();
        if let Some((_, prototype, constructor)) = made.0.borrow().iter().find(|made| std::ptr::eq(made.0, self)) {
            return (prototype.clone(), constructor.clone());
        }
        let prototype = self.parent.map_or_else(js::object, |parent| js::object_with(&parent.prototype()));
        let constructor = js::constructor(self.name, 0, &prototype, |call| self.construct_for(call));
        self.parent.inspect(|parent| constructor.set_prototype(&parent.constructor()));
        made.0.borrow_mut().push((self, prototype.clone(), constructor.clone()));
        intrinsics::tag(&prototype, self.name);
        include(&prototype, self.members);
        // An abstract interface is not recorded: those that inherit from it answer for its names.
        for (object, suffix, witness) in [(&prototype, ".prototype", "constructor"), (&constructor, "", "prototype")] {
            let owner = format!("host/{}{suffix}", self.name);
            if names::exists(&owner, witness) {
                names::conform(object, &owner);
            }
        }
        (prototype, constructor)
    }

    fn construct_for(&'static self, call: &Call) -> Completion {
        match (self.construct, call.new_target) {
            (Some(construct), Some(target)) => construct(call, &intrinsics::prototype_for(target, &self.prototype())?),
            (_, None) => js::type_error(&crate::errors::unworded(&format!("`{}` needs `new`", self.name))),
            (None, _) => misuse("ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor"),
        }
    }
}

impl Member {
    fn define(&self, prototype: &Value, constructor: &Value) {
        match *self {
            Self::Method(name, required, body) => prototype.hide(name, function(name, required, body)),
            Self::Static(name, required, body) => constructor.hide(name, function(name, required, body)),
            Self::Getter(name, getter) => accessor(prototype, name, getter, None),
            Self::Accessor(name, getter, setter) => accessor(prototype, name, getter, Some(setter)),
            Self::Constant(name, value) => {
                [prototype, constructor].iter().for_each(|holder| holder.define(name, value, Attributes::READ_ONLY));
            }
            Self::Custom(define) => define(prototype),
        }
    }
}
