//! The document of an empty page.

use super::node::{self, NODE, PARENT_MEMBERS};
use super::tree::{Kind, Node};
use super::{element, or_null, selectors};
use crate::host::web::interface::Member::{Custom, Getter, Method};
use crate::host::web::interface::{self, Interface};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, OnceCell};

#[derive(Default)]
struct Page {
    document: OnceCell<Value>,
    ready_state: Cell<Option<&'static str>>,
}

static DOCUMENT: Interface = Interface {
    name: "HTMLDocument",
    parent: Some(&NODE),
    construct: None,
    members: &[
        Getter("readyState", |_| Ok(ready_state().into())),
        Getter("documentElement", |call| or_null(Node::this(call)?.children().pop())),
        Getter("head", |call| section(call, "head")),
        Getter("body", |call| section(call, "body")),
        Method("createElement", 1, |call| Ok(element::create(&call[0].to_text()?)?.object)),
        Method("createTextNode", 1, |call| Ok(node::text(call[0].to_text()?).object)),
        Method("createDocumentFragment", 0, |_| Ok(node::fragment().object)),
        Method("getElementById", 1, |call| {
            let (id, mut nodes) = (Some(call[0].to_text()?), Node::this(call)?.descendants());
            nodes.retain(|node| node.attribute("id") == id);
            or_null(selectors::remark_if_none(nodes).into_iter().next())
        }),
        Custom(|prototype| {
            interface::include(prototype, PARENT_MEMBERS);
            element::define_handlers(prototype, "host/HTMLDocument.prototype");
        }),
    ],
};

pub fn document() -> Value {
    document_if_used().unwrap_or_else(|| {
        let document = Node::new(&DOCUMENT.prototype(), Kind::Document, "#document");
        if let [Ok(html), Ok(head), Ok(body)] = ["html", "head", "body"].map(element::create) {
            html.splice(0, 0, &[head, body]);
            document.splice(0, 0, &[html]);
        }
        js::state::<Page>().document.get_or_init(|| document.object).clone()
    })
}

pub fn document_if_used() -> Option<Value> {
    js::state::<Page>().document.get().cloned()
}

pub fn ready_state() -> &'static str {
    js::state::<Page>().ready_state.get().unwrap_or("loading")
}

pub fn set_ready_state(ready_state: &'static str) {
    js::state::<Page>().ready_state.set(Some(ready_state));
}

fn section(call: &Call, tag: &str) -> Completion {
    or_null(Node::this(call)?.children().iter().flat_map(Node::children).find(|node| node.name == tag))
}
