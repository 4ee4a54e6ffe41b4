//! What the search for lost updates knows at one point of a function.

use crate::tree::VariableId;
use cutaway_report::ByteSpan;

const MAX_READS: usize = 16;

#[derive(Clone, PartialEq)]
pub struct Read {
    pub path: String,
    pub span: ByteSpan,
    /// The first suspension since, that no lock covered.
    pub suspension: Option<ByteSpan>,
    /// A lock has been held ever since, and this is the first suspension under it.
    pub covered: Option<Option<ByteSpan>>,
}

#[derive(Clone, Default)]
pub struct Value {
    /// For an object that others can reach: how.
    pub path: Option<String>,
    pub reads: Vec<Read>,
    pub is_constant: bool,
}

#[derive(Clone, Default)]
pub struct State {
    /// By the depth of the call that they belong to.
    pub variables: std::collections::BTreeMap<(usize, VariableId), Value>,
    /// Operands that wait for the rest of their expression.
    pub operands: Vec<Value>,
    /// What the conditions that led here have read.
    pub checks: Vec<Read>,
    pub locks: u32,
    pub has_left: bool,
}

pub fn add_reads(reads: &mut Vec<Read>, more: impl IntoIterator<Item = Read>) {
    for read in more {
        if !reads.contains(&read) && reads.len() < MAX_READS {
            reads.push(read);
        }
    }
}

impl State {
    pub fn reads(&mut self) -> impl Iterator<Item = &mut Read> {
        self.variables.values_mut().chain(&mut self.operands).flat_map(|value| &mut value.reads).chain(&mut self.checks)
    }

    pub fn join(&mut self, other: State) {
        if self.has_left {
            *self = other;
        } else if !other.has_left {
            for (key, value) in other.variables {
                add_reads(&mut self.variables.entry(key).or_insert(value.clone()).reads, value.reads);
            }
            self.operands
                .iter_mut()
                .zip(other.operands)
                .for_each(|(own, theirs)| add_reads(&mut own.reads, theirs.reads));
            add_reads(&mut self.checks, other.checks);
            self.locks = self.locks.max(other.locks);
        }
    }
}
