//! Objects whose properties are computed when they are used, and among them the lists of nodes.

use super::or_null;
use super::tree::Node;
use crate::host::web::interface::Interface;
use crate::host::web::interface::Member::{self, Custom, Method};
use crate::{intrinsics, outcome};
use cutaway_js::{self as js, Completion, Value};
use std::rc::Rc;

/// The computed properties of an object. Any other is its prototype's.
pub trait View {
    fn read(&self, key: &str) -> Completion<Option<Value>>;

    /// `None` deletes.
    fn write(&self, _key: &str, _value: Option<String>) -> Completion {
        outcome::unsupported("Writing to this list")
    }
}

struct Nodes(Box<dyn Fn() -> Vec<Node>>);

static NODE_LIST: Interface = Interface {
    name: "NodeList",
    parent: None,
    construct: None,
    members: &[Custom(|prototype| borrow_from_array(prototype, &["forEach", "entries", "keys", "values"])), ITEM],
};

static COLLECTION: Interface = Interface {
    name: "HTMLCollection",
    parent: None,
    construct: None,
    members: &[Custom(|prototype| borrow_from_array(prototype, &[])), ITEM],
};

const ITEM: Member = Method("item", 1, |call| or_null(Node::of(&call.this.get(call[0].to_number()? as u32)?)));

pub fn node_list(nodes: impl Fn() -> Vec<Node> + 'static) -> Value {
    expose(&NODE_LIST.prototype(), Rc::new(Nodes(Box::new(nodes))))
}

pub fn collection(nodes: impl Fn() -> Vec<Node> + 'static) -> Value {
    expose(&COLLECTION.prototype(), Rc::new(Nodes(Box::new(nodes))))
}

/// Makes a list iterable, with these methods of arrays.
pub fn borrow_from_array(prototype: &Value, methods: &[&str]) {
    let array = js::array([]);
    prototype.hide(&intrinsics::get().symbols.iterator, array.known("values"));
    methods.iter().for_each(|&method| prototype.hide(method, array.known(method)));
}

/// The `length` or an element of a list.
pub fn index_into(key: &str, length: usize, item: impl FnOnce(usize) -> Value) -> Option<Value> {
    if key == "length" { Some(length.into()) } else { key.parse().ok().filter(|&index| index < length).map(item) }
}

pub fn expose(prototype: &Value, view: Rc<dyn View>) -> Value {
    let traps = js::object();
    for trap in ["get", "has", "set", "deleteProperty", "ownKeys"] {
        let view = view.clone();
        traps.method(trap, 0, move |call| {
            let key = call[1].as_string();
            let read = || key.as_ref().map_or(Ok(None), |key| view.read(key));
            match (trap, &key) {
                ("get", _) => read()?.map_or_else(|| call[0].get(&call[1]), Ok),
                ("has", _) => Ok((read()?.is_some() || call[0].has(&call[1])?).into()),
                ("set", Some(key)) => view.write(key, Some(call[2].to_text()?)).map(|_| true.into()),
                ("deleteProperty", Some(key)) => view.write(key, None).map(|_| true.into()),
                _ => outcome::unsupported("This use of a DOM collection"),
            }
        });
    }
    js::proxy(&js::instance(prototype, Rc::new(())), &traps)
}

impl View for Nodes {
    fn read(&self, key: &str) -> Completion<Option<Value>> {
        let nodes = self.0();
        js::charge(nodes.len() as u64 / 4).map(|()| index_into(key, nodes.len(), |index| nodes[index].object.clone()))
    }
}
