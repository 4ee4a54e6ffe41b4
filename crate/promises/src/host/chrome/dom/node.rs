//! What every node can do, what those with children can, and the nodes that have no tag: text and fragments.

use super::tree::{Kind, Node};
use super::{lists, or_null, refuse, selectors};
use crate::host::web::event_target::EVENT_TARGET;
use crate::host::web::interface::Member::{self, Accessor, Constant, Custom, Getter, Method};
use crate::host::web::interface::{self, Interface};
use cutaway_js::{Call, Completion, Value};

pub static NODE: Interface = Interface {
    name: "Node",
    parent: Some(&EVENT_TARGET),
    construct: None,
    members: &[
        Constant("ELEMENT_NODE", Kind::Element as u32),
        Constant("TEXT_NODE", Kind::Text as u32),
        Getter("nodeType", |call| Ok((Node::this(call)?.kind as u32).into())),
        Getter("nodeName", name),
        Getter("parentNode", |call| or_null(Node::this(call)?.parent())),
        Getter("parentElement", |call| or_null(Node::this(call)?.parent().filter(Node::is_element))),
        Getter("childNodes", |call| Node::this(call).map(lists::child_nodes)),
        Getter("firstChild", |call| or_null(Node::this(call)?.child(0))),
        Getter("lastChild", |call| {
            Node::this(call).and_then(|node| or_null(node.child(node.child_count().wrapping_sub(1))))
        }),
        Getter("previousSibling", |call| or_null(Node::this(call)?.sibling(-1))),
        Getter("nextSibling", |call| or_null(Node::this(call)?.sibling(1))),
        Getter("isConnected", |call| {
            Ok(Node::this(call)?.lineage().iter().any(|node| node.kind == Kind::Document).into())
        }),
        Accessor("textContent", text_content, set_text_content),
        Method("hasChildNodes", 0, |call| Ok((Node::this(call)?.child_count() > 0).into())),
        Method("contains", 1, |call| {
            let node = Node::this(call)?;
            Ok(Node::of(&call[0]).is_some_and(|other| node.contains(&other)).into())
        }),
        Method("appendChild", 1, |call| {
            Node::this(call)?.insert(&[Node::argument(call, "Node")?], None).map(|_| call[0].clone())
        }),
        Method("insertBefore", 2, |call| {
            let (parent, node) = (Node::this(call)?, Node::argument(call, "Node")?);
            let before = call[1].clone().present().map(|before| child(&parent, &before)).transpose()?;
            parent.insert(&[node], before).map(|_| call[0].clone())
        }),
        Method("removeChild", 1, |call| {
            child(&Node::this(call)?, &Node::argument(call, "Node")?.object)?.remove();
            Ok(call[0].clone())
        }),
        Method("replaceChild", 2, |call| {
            let node = Node::argument(call, "Node")?;
            child(&Node::this(call)?, &call[1])?.replace_with(&[node]).map(|_| call[1].clone())
        }),
    ],
};

/// For a node that can have children.
pub static PARENT_MEMBERS: &[Member] = &[
    Getter("children", |call| Node::this(call).map(lists::child_elements)),
    Getter("childElementCount", |call| Ok(Node::this(call)?.element_count().into())),
    Getter("firstElementChild", |call| or_null(Node::this(call)?.child_element(0))),
    Getter("lastElementChild", |call| {
        Node::this(call).and_then(|node| or_null(node.child_element(node.element_count().wrapping_sub(1))))
    }),
    Method("append", 0, |call| Node::this(call)?.insert(&nodes_or_texts(call)?, None)),
    Method("prepend", 0, |call| {
        let (node, nodes) = (Node::this(call)?, nodes_or_texts(call)?);
        node.insert(&nodes, node.child(0))
    }),
    Method("replaceChildren", 0, |call| Node::this(call)?.replace_children(&nodes_or_texts(call)?)),
    Method("querySelector", 1, |call| or_null(selectors::query(call)?.into_iter().next())),
    Method("querySelectorAll", 1, |call| selectors::query(call).map(lists::node_list)),
    Method("getElementsByTagName", 1, |call| selectors::live_query(call, "")),
    Method("getElementsByClassName", 1, |call| selectors::live_query(call, ".")),
];

/// For a node that can have a parent.
pub static CHILD_MEMBERS: &[Member] = &[
    Method("remove", 0, |call| {
        Node::this(call)?.remove();
        Ok(Value::UNDEFINED)
    }),
    Method("replaceWith", 0, |call| Node::this(call)?.replace_with(&nodes_or_texts(call)?)),
    Method("before", 0, |call| insert_beside(call, 0)),
    Method("after", 0, |call| insert_beside(call, 1)),
];

pub static TEXT: Interface = Interface {
    name: "Text",
    parent: Some(&NODE),
    construct: Some(|call, _| Ok(text(if call[0].is_undefined() { String::new() } else { call[0].to_text()? }).object)),
    members: &[
        Accessor("data", text_content, set_text_content),
        Accessor("nodeValue", text_content, set_text_content),
        Custom(|prototype| interface::include(prototype, CHILD_MEMBERS)),
    ],
};

pub static FRAGMENT: Interface = Interface {
    name: "DocumentFragment",
    parent: Some(&NODE),
    construct: Some(|_, _| Ok(fragment().object)),
    members: &[Custom(|prototype| interface::include(prototype, PARENT_MEMBERS))],
};

pub fn fragment() -> Node {
    Node::new(&FRAGMENT.prototype(), Kind::Fragment, "#document-fragment")
}

pub fn text(text: String) -> Node {
    let node = Node::new(&TEXT.prototype(), Kind::Text, "#text");
    node.text.replace(text);
    node
}

pub fn name(call: &Call) -> Completion {
    let node = Node::this(call)?;
    Ok(if node.is_element() { node.name.to_ascii_uppercase() } else { node.name.clone() }.into())
}

pub fn text_content(call: &Call) -> Completion {
    let node = Node::this(call)?;
    Ok(if node.kind == Kind::Document { Value::NULL } else { node.text_content().into() })
}

pub fn set_text_content(call: &Call) -> Completion {
    let (node, content) = (Node::this(call)?, if call[0].is_nullish() { String::new() } else { call[0].to_text()? });
    match node.kind {
        Kind::Text => {
            node.set_text(content);
            Ok(Value::UNDEFINED)
        }
        _ => node.replace_children((!content.is_empty()).then(|| text(content)).as_slice()),
    }
}

fn child(parent: &Node, object: &Value) -> Completion<Node> {
    let child = Node::of(object).filter(|child| child.parent().is_some_and(|other| other.is(parent)));
    child.map_or_else(|| refuse("NotFoundError", "The node is not a child of this one"), Ok)
}

fn nodes_or_texts(call: &Call) -> Completion<Vec<Node>> {
    call.args.iter().map(|arg| Node::of(arg).map_or_else(|| arg.to_text().map(text), Ok)).collect()
}

fn insert_beside(call: &Call, offset: isize) -> Completion {
    let (node, nodes) = (Node::this(call)?, nodes_or_texts(call)?);
    node.parent().map_or(Ok(Value::UNDEFINED), |parent| parent.insert(&nodes, node.sibling(offset)))
}
