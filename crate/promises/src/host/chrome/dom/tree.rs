//! Nodes, and the ways through their tree. Nothing here recurses, as a tree can be deep.

use crate::host::web::{interface, target};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ops::Deref;
use std::rc::{Rc, Weak};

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
    /// Those that covered it until it was removed, each with the delivery that ends that.
    pub transients: RefCell<Vec<(Weak<Registration>, u32)>>,
    pub is_being_clicked: Cell<bool>,
    /// The `value` of an input, once it has been set.
    pub typed_value: RefCell<Option<String>>,
    /// Its `classList`, `dataset`, `style`, `childNodes` and `children`, each made once.
    pub views: [OnceCell<Value>; 5],
    pub parent: RefCell<Value>,
    pub children: RefCell<VecDeque<Value>>,
    /// How many of the children are not elements.
    pub text_count: Cell<usize>,
    /// Where a child was last found. The next that is looked for is mostly near it, or at an end.
    last_found: Cell<usize>,
}

/// One call of a `MutationObserver`'s `observe`.
pub struct Registration {
    pub observer: Value,
    /// It has lapsed if the observer has been disconnected since.
    pub epoch: u32,
    pub covers_subtree: bool,
    pub watches_children: bool,
    /// If these are watched: whether old values are wanted.
    pub attributes: Option<bool>,
    pub text: Option<bool>,
    pub attribute_filter: Option<Vec<String>>,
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

    pub fn child_count(&self) -> usize {
        self.data.children.borrow().len()
    }

    pub fn child(&self, index: usize) -> Option<Node> {
        Self::of(self.data.children.borrow().get(index)?)
    }

    pub fn element_count(&self) -> usize {
        self.child_count() - self.text_count.get()
    }

    /// Counts only the children that are elements, from the nearer end.
    pub fn child_element(&self, index: usize) -> Option<Node> {
        if self.text_count.get() == 0 {
            return self.child(index);
        }
        let from_end = self.element_count().checked_sub(index.checked_add(1)?)?;
        let places = (0..self.child_count()).take_while(|_| js::charge(1).is_ok());
        let children =
            places.filter_map(|step| self.child(if index <= from_end { step } else { self.child_count() - 1 - step }));
        children.filter(Node::is_element).nth(index.min(from_end))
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

    pub fn index(&self) -> Option<usize> {
        let parent = self.parent()?;
        let siblings = parent.data.children.borrow();
        let (near, count) = (parent.last_found.get(), siblings.len());
        for step in 0..count {
            js::charge(1).ok()?;
            let places = [near + step, near.wrapping_sub(step), step, count - 1 - step];
            if let Some(index) =
                places.into_iter().find(|&index| siblings.get(index).is_some_and(|it| it.is(&self.object)))
            {
                parent.last_found.set(index);
                return Some(index);
            }
        }
        None
    }

    /// The sibling this many places on.
    pub fn sibling(&self, offset: isize) -> Option<Node> {
        self.parent()?.child(self.index()?.checked_add_signed(offset)?)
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

    pub fn attribute(&self, name: &str) -> Option<String> {
        let attributes = self.attributes.borrow();
        let (_, value) = attributes.iter().find(|(other, _)| js::charge(1).is_ok() && other == name)?;
        js::charge(value.len() as u64 / 4).ok().map(|()| value.clone())
    }
}
