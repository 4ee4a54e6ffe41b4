//! Which reads of shared state can have a say in a write. One that is only printed cannot.

use super::Walker;
use super::state::Read;
use crate::tree::Node;
use cutaway_report::ByteSpan;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Uses {
    pub seen: BTreeSet<ByteSpan>,
    /// Those that reach a write, or code that the search does not follow.
    used: BTreeSet<ByteSpan>,
}

impl Uses {
    pub fn add(&mut self, reads: &[Read]) {
        self.used.extend(reads.iter().map(|read| read.span));
    }

    pub fn idle(&self) -> Vec<ByteSpan> {
        self.seen.iter().filter(|span| !self.used.contains(span)).copied().collect()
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
