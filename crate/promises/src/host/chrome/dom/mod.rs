//! As much of the DOM as questions about order use: a tree to dispatch events through and to observe.
//! Nothing is laid out, drawn or loaded.

mod attributes;
mod document;
mod edits;
mod element;
mod html;
mod lists;
mod node;
mod observer;
mod selectors;
mod tree;

pub use document::{document, document_if_used, ready_state, set_ready_state};

use crate::host::web::{exception, interface};
use crate::names;
use cutaway_js::{self as js, Completion, Value};
use tree::{Kind, Node};

pub fn install(global: &Value) {
    if names::mentioned("global").contains(&"document") {
        global.lazy("document", || Ok(document()));
    }
    interface::expose(
        global,
        &[
            &node::NODE,
            &node::TEXT,
            &element::ELEMENT,
            &element::HTML_ELEMENT,
            &element::MOUSE_EVENT,
            &node::FRAGMENT,
            &observer::OBSERVER,
        ],
    );
}

/// The objects that an event at `target` passes through, from the target up. `None` unless it is a node.
pub fn event_path(target: &Value) -> Option<Vec<Value>> {
    let nodes = Node::of(target)?.lineage();
    let window = nodes.last().filter(|root| root.kind == Kind::Document).map(|_| js::global());
    Some(nodes.into_iter().map(|node| node.object).chain(window).collect())
}

/// Throws a `DOMException` whose real wording is not modelled.
fn refuse<T>(name: &str, message: &str) -> Completion<T> {
    Err(exception::create(name, &crate::errors::unworded(message)))
}

fn or_null(node: Option<Node>) -> Completion {
    Ok(node.map_or(Value::NULL, |node| node.object))
}
