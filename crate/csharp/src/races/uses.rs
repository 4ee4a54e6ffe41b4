//! Which reads of shared state can have a say in a write. One that is only printed cannot.

use super::Walker;
use super::state::Read;
use crate::tree::Node;
use cutaway_report::ByteSpan;

/// Each read, in source order, and whether it reaches a write or code that the search does not follow.
#[derive(Default)]
pub struct Uses(Vec<(ByteSpan, bool)>);

impl Uses {
    pub fn note(&mut self, read: ByteSpan, is_used: bool) {
        match self.0.binary_search_by_key(&read, |known| known.0) {
            Ok(position) => self.0[position].1 |= is_used,
            Err(position) => self.0.insert(position, (read, is_used)),
        }
    }

    pub fn add(&mut self, reads: &[Read]) {
        reads.iter().for_each(|read| self.note(read.span, true));
    }

    pub fn idle(&self) -> Vec<ByteSpan> {
        self.0.iter().filter(|(_, is_used)| !is_used).map(|(read, _)| *read).collect()
    }
}

impl Walker<'_> {
    /// A lambda may do anything with the variables that it captures.
    pub(super) fn capture(&mut self, node: &Node) {
        if let Some(value) = node.variable().map(|id| self.key(id)).and_then(|key| self.state.variables.get(&key)) {
            self.uses.add(&value.reads);
        }
        node.children.iter().for_each(|child| self.capture(child));
    }
}
