//! Nodes and the edits to their tree, each of which tells the observers. Nothing here recurses, as a tree can be deep.

use super::observer::{self, Change, Registration};
use super::refuse;
use crate::host::web::{interface, target};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

/// A node lives outside the engine's heap, so the work budget is what bounds their number.
const WORK_PER_NODE: u64 = 150;

/// Numbered as `nodeType` is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Element = 1,
    Text = 3,
    Document = 9,
    Fragment = 11,
}

#[derive(Clone)]
pub struct Node {
    pub object: Value,
    data: Rc<Data>,
}

/// Relatives are held as objects, so that no tree is a tree of Rust owners.
#[derive(Default)]
pub struct Data {
    pub kind: Kind,
    /// An element's tag in lower case, or `#text` and the like.
    pub name: String,
    pub text: RefCell<String>,
    pub attributes: RefCell<Vec<(String, String)>>,
    pub registrations: RefCell<Vec<Rc<Registration>>>,
    pub is_being_clicked: Cell<bool>,
    /// The `value` of an input, once it has been set.
    pub typed_value: RefCell<Option<String>>,
    /// Its `classList`, `dataset` and `style`, each made once.
    pub views: [OnceCell<Value>; 3],
    parent: RefCell<Value>,
    children: RefCell<Vec<Value>>,
}

impl Deref for Node {
    type Target = Data;

    fn deref(&self) -> &Data {
        &self.data
    }
}

impl Node {
    pub fn new(prototype: &Value, kind: Kind, name: &str) -> Self {
        drop(js::charge(WORK_PER_NODE));
        let data = Rc::new(Data { kind, name: name.to_owned(), ..Data::default() });
        Self { object: target::create(prototype, data.clone()), data }
    }

    pub fn of(object: &Value) -> Option<Self> {
        target::part(object).map(|data| Self { object: object.clone(), data })
    }

    pub fn this(call: &Call) -> Completion<Self> {
        Self::of(call.this).map_or_else(interface::illegal_invocation, Ok)
    }

    /// The first argument of a method of `interface`.
    pub fn argument(call: &Call, interface: &str) -> Completion<Self> {
        Self::of(&call[0]).map(Ok).unwrap_or_else(|| {
            let method = call.callee.get("name")?.to_text()?;
            js::type_error(&format!(
                "Failed to execute '{method}' on '{interface}': parameter 1 is not of type 'Node'."
            ))
        })
    }

    pub fn is(&self, other: &Node) -> bool {
        Rc::ptr_eq(&self.data, &other.data)
    }

    pub fn is_element(&self) -> bool {
        self.kind == Kind::Element
    }

    pub fn parent(&self) -> Option<Node> {
        Self::of(&self.data.parent.borrow())
    }

    pub fn children(&self) -> Vec<Node> {
        let children = self.data.children.borrow();
        if js::charge(1 + children.len() as u64).is_ok() {
            children.iter().filter_map(Self::of).collect()
        } else {
            vec![]
        }
    }

    pub fn child_elements(&self) -> Vec<Node> {
        self.children().into_iter().filter(Node::is_element).collect()
    }

    /// Itself, and then its ancestors.
    pub fn lineage(&self) -> Vec<Node> {
        std::iter::successors(Some(self.clone()), |node| node.parent().filter(|_| js::charge(4).is_ok())).collect()
    }

    /// In document order, without itself.
    pub fn descendants(&self) -> Vec<Node> {
        let (mut found, mut waiting) = (Vec::new(), vec![self.clone()]);
        while let Some(node) = waiting.pop() {
            waiting.extend(node.children().into_iter().rev());
            found.push(node);
        }
        found.split_off(1)
    }

    pub fn contains(&self, other: &Node) -> bool {
        other.lineage().iter().any(|ancestor| ancestor.is(self))
    }

    fn index(&self) -> Option<usize> {
        let parent = self.parent()?;
        let siblings = parent.data.children.borrow();
        siblings.iter().position(|sibling| js::charge(1).is_ok() && sibling.is(&self.object))
    }

    /// The sibling this many places on.
    pub fn sibling(&self, offset: isize) -> Option<Node> {
        Self::of(self.parent()?.data.children.borrow().get(self.index()?.checked_add_signed(offset)?)?)
    }

    pub fn text_content(&self) -> String {
        let texts = std::iter::once(self.clone()).chain(self.descendants());
        texts.map(|node| node.copy_text()).collect()
    }

    /// A text node's text. Copies are charged, as they are made outside the engine's heap.
    pub fn copy_text(&self) -> String {
        let text = self.text.borrow();
        if js::charge(text.len() as u64 / 4).is_ok() { text.clone() } else { String::new() }
    }

    pub fn set_text(&self, text: String) {
        let old = self.text.replace(text);
        observer::notify(self, Change::Text, Some(&old));
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let attributes = self.attributes.borrow();
        let (_, value) = attributes.iter().find(|(other, _)| js::charge(1).is_ok() && other == name)?;
        js::charge(value.len() as u64 / 4).ok().map(|()| value.clone())
    }

    /// `None` removes the attribute.
    pub fn set_attribute(&self, name: &str, value: Option<String>) -> Completion {
        if super::super::window::is_handler(name) {
            return crate::outcome::unsupported("An event handler in an attribute");
        }
        js::charge((name.len() + value.as_ref().map_or(0, String::len)) as u64 / 4)?;
        let old = self.attribute(name);
        if old.is_some() || value.is_some() {
            observer::notify(self, Change::Attribute(name), old.as_deref());
        }
        let mut attributes = self.attributes.borrow_mut();
        match (attributes.iter().position(|(other, _)| other == name), value) {
            (Some(index), Some(value)) => attributes[index].1 = value,
            (Some(index), None) => drop(attributes.remove(index)),
            (None, value) => attributes.extend(value.map(|value| (name.to_owned(), value))),
        }
        Ok(Value::UNDEFINED)
    }

    pub fn remove(&self) {
        if let Some((parent, index)) = self.parent().zip(self.index()) {
            parent.splice(index, 1, &[]);
        }
    }

    /// Inserts `nodes` before the child `before`, or at the end.
    pub fn insert(&self, nodes: &[Node], mut before: Option<Node>) -> Completion {
        while let Some(moving) = before.as_ref().filter(|before| nodes.iter().any(|node| node.is(before))) {
            before = moving.sibling(1);
        }
        let nodes = self.adopt(nodes)?;
        let index = before.and_then(|before| before.index()).unwrap_or(self.data.children.borrow().len());
        self.splice(index, 0, &nodes);
        Ok(Value::UNDEFINED)
    }

    pub fn replace_with(&self, nodes: &[Node]) -> Completion {
        let Some(parent) = self.parent() else { return Ok(Value::UNDEFINED) };
        if nodes.iter().any(|node| node.is(self)) {
            return parent.insert(nodes, self.sibling(1));
        }
        let nodes = parent.adopt(nodes)?;
        self.index().inspect(|&index| parent.splice(index, 1, &nodes));
        Ok(Value::UNDEFINED)
    }

    pub fn replace_children(&self, nodes: &[Node]) -> Completion {
        let nodes = self.adopt(nodes)?;
        self.splice(0, self.children().len(), &nodes);
        Ok(Value::UNDEFINED)
    }

    /// Takes `nodes` from where they are, and the children out of any fragment among them.
    fn adopt(&self, nodes: &[Node]) -> Completion<Vec<Node>> {
        if self.kind == Kind::Document {
            return crate::outcome::unsupported("Changing the document's own children");
        }
        if self.kind == Kind::Text || nodes.iter().any(|node| node.kind == Kind::Document || node.contains(self)) {
            return refuse("HierarchyRequestError", "The node cannot go there");
        }
        let mut adopted = Vec::new();
        for node in nodes {
            js::charge(adopted.len() as u64)?;
            if node.kind == Kind::Fragment {
                adopted.extend(node.children());
                node.splice(0, node.children().len(), &[]);
            } else {
                node.remove();
                adopted.retain(|earlier: &Node| !earlier.is(node));
                adopted.push(node.clone());
            }
        }
        Ok(adopted)
    }

    /// Replaces `count` children from `index` on, as one mutation.
    pub fn splice(&self, index: usize, count: usize, added: &[Node]) {
        let mut children = self.data.children.borrow_mut();
        drop(js::charge((children.len() - index) as u64 / 8));
        let siblings = [index.wrapping_sub(1), index + count].map(|index| children.get(index).cloned());
        let removed = children.splice(index..index + count, added.iter().map(|node| node.object.clone()));
        let removed: Vec<_> = removed.filter_map(|object| Self::of(&object)).collect();
        drop(children);
        removed.iter().for_each(|node| drop(node.data.parent.take()));
        added.iter().for_each(|node| drop(node.data.parent.replace(self.object.clone())));
        if !added.is_empty() || !removed.is_empty() {
            observer::notify(self, Change::Children { added, removed: &removed, siblings }, None);
        }
    }
}
