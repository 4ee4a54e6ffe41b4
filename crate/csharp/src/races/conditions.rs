//! What a condition means to the search: it can decide a write, or make sure that an old value is still current.

use super::state::{Value, add_reads};
use super::{ENTERED, Walker};
use crate::symbols::Type;
use crate::tree::{Kind, Node};
use cutaway_csharp_syntax::tree::Operator;
use cutaway_report::ByteSpan;

const MAX_DECIDED: usize = 1024;

/// Whether a statement ends in a `break`, a `continue` or a `goto`.
fn jumps(statement: &Node) -> bool {
    match statement.kind {
        Kind::Block(_) => statement.children.last().is_some_and(jumps),
        _ => matches!(statement.kind, Kind::Goto(_)),
    }
}

impl Walker<'_> {
    /// Comparing an old value with a new read of the same state is how optimistic code makes sure of it.
    pub(super) fn validate(&mut self, condition: &Value) {
        self.state.locks += u32::from(self.state.locks == 0 && condition.reads.iter().any(|read| read.path == ENTERED));
        let mut stale = condition.reads.iter().filter(|read| read.suspension.is_some());
        if stale.any(|old| condition.reads.iter().any(|new| new.path == old.path && new.suspension.is_none())) {
            let covered = (self.state.locks > 0).then_some(None);
            self.state.reads().for_each(|read| (read.suspension, read.covered) = (None, read.covered.or(covered)));
        }
    }

    /// For a test of equality, the value that it has when the two differ.
    fn value_if_unequal(&self, condition: &Node) -> Option<bool> {
        match &condition.kind {
            Kind::Not => self.value_if_unequal(&condition.children[0]).map(|value| !value),
            Kind::Compare(Operator::Equal) => Some(false),
            Kind::Compare(Operator::NotEqual) => Some(true),
            Kind::Call(method, _) => match &*self.world.method(method.id).name.kind {
                "Equals" | "ReferenceEquals" | "op_Equality" => Some(false),
                name => (name == "op_Inequality").then_some(true),
            },
            _ => None,
        }
    }

    pub(super) fn branch(&mut self, condition: &Node, then: &Node, otherwise: &Node) -> Value {
        let tested = self.visit(condition);
        let outer = self.checks_so_far();
        add_reads(&mut self.state.checks, tested.reads.iter().filter(|read| read.suspension.is_none()).cloned());
        let (before, unequal) = (self.state.clone(), self.value_if_unequal(condition));
        // A setter that goes on only if the value differs has made sure of nothing.
        let is_setter = |side: bool, own: &Node, other: &Node| {
            let is_empty = |node: &Node| matches!(node.kind, Kind::Block(_)) && node.children.is_empty();
            unequal == Some(side) && !jumps(own) && (is_empty(own) || is_empty(other))
        };
        if !is_setter(true, then, otherwise) {
            self.validate(&tested);
        }
        let mut value = self.visit(then);
        let after = std::mem::replace(&mut self.state, before);
        if !is_setter(false, otherwise, then) {
            self.validate(&tested);
        }
        add_reads(&mut value.reads, self.visit(otherwise).reads);
        if then.ty != Type::Void {
            self.uses.add(&tested.reads);
        }
        // The check goes on deciding what runs only if one branch has left.
        let both_go_on = !after.has_left && !self.state.has_left && !jumps(then) && !jumps(otherwise);
        self.state.join(after);
        self.state.checks.retain(|check| !both_go_on || outer.contains(&check.span));
        value
    }

    /// Notes that the checks which led here decide something that others can see.
    pub(super) fn note_effect(&mut self) {
        for check in &self.state.checks {
            // A second place is enough to tell that a check decides more than one thing.
            let places: Vec<_> = self.decided.iter().filter(|it| it.0 == check.span).map(|it| it.1).collect();
            if places.len() < 2 && !places.contains(&self.span) && self.decided.len() < MAX_DECIDED {
                self.decided.push((check.span, self.span));
            }
        }
    }

    pub(super) fn checks_so_far(&self) -> Vec<ByteSpan> {
        self.state.checks.iter().map(|check| check.span).collect()
    }
}
