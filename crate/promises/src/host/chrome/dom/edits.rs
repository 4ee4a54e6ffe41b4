//! Changes to nodes and to their tree, each of which tells the observers.

use super::observer::{self, Change};
use super::refuse;
use super::tree::{Kind, Node};
use crate::host::chrome::window;
use crate::outcome;
use cutaway_js::{self as js, Completion, Value};
use rustc_hash::FxHashSet;

impl Node {
    pub fn set_text(&self, text: String) {
        let old = self.text.replace(text);
        observer::notify(self, Change::Text, Some(&old));
    }

    /// `None` removes the attribute.
    pub fn set_attribute(&self, name: &str, value: Option<String>) -> Completion {
        if window::is_handler(name) {
            return outcome::unsupported("An event handler in an attribute");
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
        let index = before.and_then(|before| before.index()).unwrap_or(self.child_count());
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
        self.splice(0, self.child_count(), &nodes);
        Ok(Value::UNDEFINED)
    }

    /// Takes `nodes` from where they are, and the children out of any fragment among them.
    fn adopt(&self, nodes: &[Node]) -> Completion<Vec<Node>> {
        if self.kind == Kind::Document {
            return outcome::unsupported("Changing the document's own children");
        }
        if self.kind == Kind::Text || nodes.iter().any(|node| node.kind == Kind::Document || node.contains(self)) {
            return refuse("HierarchyRequestError", "The node cannot go there");
        }
        let mut adopted = Vec::new();
        for node in nodes {
            js::charge(1)?;
            if node.kind == Kind::Fragment {
                adopted.extend(node.children());
                node.splice(0, node.child_count(), &[]);
            } else {
                node.remove();
                adopted.push(node.clone());
            }
        }
        // A node that is given twice goes in its last place.
        let mut seen = FxHashSet::default();
        adopted.reverse();
        adopted.retain(|node| seen.insert(node.object.identity()));
        adopted.reverse();
        Ok(adopted)
    }

    /// Replaces `count` children from `index` on, as one mutation.
    pub fn splice(&self, index: usize, count: usize, added: &[Node]) {
        let mut children = self.children.borrow_mut();
        drop(js::charge(index.min(children.len() - index) as u64 / 8));
        let siblings = [index.wrapping_sub(1), index + count].map(|index| children.get(index).cloned());
        // With the place brought to the front, each change is at an end.
        children.rotate_left(index);
        let removed: Vec<_> = (0..count).filter_map(|_| Self::of(&children.pop_front()?)).collect();
        added.iter().for_each(|node| children.push_back(node.object.clone()));
        children.rotate_right(index + added.len());
        drop(children);
        for node in &removed {
            node.parent.take();
            self.text_count.update(|count| count - usize::from(!node.is_element()));
        }
        for node in added {
            node.parent.replace(self.object.clone());
            self.text_count.update(|count| count + usize::from(!node.is_element()));
        }
        if !added.is_empty() || !removed.is_empty() {
            observer::notify(self, Change::Children { added, removed: &removed, siblings }, None);
        }
    }
}
