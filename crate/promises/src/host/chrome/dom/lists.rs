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

enum Nodes {
    Fixed(Vec<Node>),
    Children(Node),
    Elements(Node),
    Search(Box<dyn Fn() -> Vec<Node>>),
}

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

/// Places among a node's `views`.
const CHILD_NODES: usize = 3;
const CHILDREN: usize = 4;

const ITEM: Member = Method("item", 1, |call| or_null(Node::of(&call.this.get(call[0].to_number()? as u32)?)));

pub fn node_list(nodes: Vec<Node>) -> Value {
    expose(&NODE_LIST.prototype(), Rc::new(Nodes::Fixed(nodes)))
}

pub fn child_nodes(parent: Node) -> Value {
    parent.views[CHILD_NODES]
        .get_or_init(|| expose(&NODE_LIST.prototype(), Rc::new(Nodes::Children(parent.clone()))))
        .clone()
}

pub fn child_elements(parent: Node) -> Value {
    parent.views[CHILDREN]
        .get_or_init(|| expose(&COLLECTION.prototype(), Rc::new(Nodes::Elements(parent.clone()))))
        .clone()
}

/// A list that searches again whenever it is read.
pub fn collection(search: impl Fn() -> Vec<Node> + 'static) -> Value {
    expose(&COLLECTION.prototype(), Rc::new(Nodes::Search(Box::new(search))))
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
        let object = |node: Option<Node>| node.map(|node| node.object).unwrap_or_default();
        let among = |nodes: &[Node]| index_into(key, nodes.len(), |index| nodes[index].object.clone());
        let found = match self {
            Self::Fixed(nodes) => among(nodes),
            Self::Children(parent) => index_into(key, parent.child_count(), |index| object(parent.child(index))),
            Self::Elements(parent) => {
                index_into(key, parent.element_count(), |index| object(parent.child_element(index)))
            }
            Self::Search(search) => among(&search()),
        };
        js::charge(1).map(|()| found)
    }
}
