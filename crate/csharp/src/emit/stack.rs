//! Roslyn keeps a local on the evaluation stack, and gives it no slot, if each of its values is written and read at
//! one depth, nests properly among the other such values, and crosses no jump or label on its own.

use crate::tree::VariableId;
use rustc_hash::FxHashMap;

/// Past this many spans, Roslyn stops looking.
const MAX_SPANS: usize = 5000;

/// From one event to a later one, by their numbers.
type Span = (u32, u32);

#[derive(Default)]
pub struct Schedule {
    is_recording: bool,
    clock: u32,
    /// What is on the stack apart from scheduled locals: the local that each value was just read from, if any.
    stack: Vec<Option<VariableId>>,
    usages: FxHashMap<VariableId, Usage>,
    /// Stretches at whose ends the stack must be the same.
    fences: Vec<Span>,
    /// When each label was last jumped to or passed. Those that are passed first need an empty stack.
    labels: FxHashMap<u32, Option<u32>>,
    last_empty: u32,
}

#[derive(Default)]
struct Usage {
    depth: usize,
    /// One for each access. It lasts until the next access if that is a read.
    spans: Vec<Span>,
    is_excluded: bool,
    is_addressed: bool,
    replayed: usize,
}

impl Schedule {
    pub fn recording() -> Self {
        Self { is_recording: true, ..Self::default() }
    }

    pub fn is_recording(&self) -> bool {
        self.is_recording
    }

    fn tick(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// Notes that the stack is now this deep, with perhaps one more value on top.
    pub fn settle(&mut self, depth: usize, top: Option<Option<VariableId>>) {
        self.stack.resize(depth, None);
        self.stack.extend(top);
    }

    pub fn declare(&mut self, id: VariableId) {
        if self.is_recording {
            self.usages.entry(id).or_default().depth = self.stack.len();
        }
    }

    pub fn is_on_stack(&self, id: VariableId) -> bool {
        !self.is_recording && self.usages.get(&id).is_some_and(|usage| !usage.is_excluded)
    }

    /// Something may still point at it after its scope, as a span over it does.
    pub fn is_addressed(&self, id: VariableId) -> bool {
        self.usages.get(&id).is_none_or(|usage| usage.is_addressed)
    }

    pub fn exclude(&mut self, id: VariableId, is_addressed: bool) {
        if let Some(usage) = self.usages.get_mut(&id).filter(|_| self.is_recording) {
            usage.is_excluded = true;
            usage.is_addressed |= is_addressed;
        }
    }

    /// For a local on the stack, returns whether the value is read again. For a write, the value is on the stack.
    pub fn access(&mut self, id: VariableId, is_write: bool) -> Option<bool> {
        let now = self.tick();
        let usage = self.usages.get_mut(&id).filter(|usage| !usage.is_excluded)?;
        if !self.is_recording {
            usage.replayed += 1;
            return usage.spans.get(usage.replayed - 1).map(|span| span.0 != span.1);
        }
        let is_level = self.stack.len() == usage.depth + usize::from(is_write)
            || (!is_write && self.stack.last() == Some(&Some(id)));
        match usage.spans.last_mut() {
            Some(last) if !is_write => last.1 = now,
            _ => usage.is_excluded |= !is_write,
        }
        usage.is_excluded |= !is_level;
        usage.spans.push((now, now));
        None
    }

    pub fn require_empty(&mut self) {
        let now = self.tick();
        self.fences.push((std::mem::replace(&mut self.last_empty, now), now));
    }

    pub fn depart(&mut self, label: u32) {
        self.touch(label, true);
    }

    pub fn arrive(&mut self, label: u32) {
        self.touch(label, false);
    }

    fn touch(&mut self, label: u32, is_jump: bool) {
        let now = self.tick();
        match self.labels.entry(label).or_insert(is_jump.then_some(now)) {
            Some(last) => self.fences.push((std::mem::replace(last, now), now)),
            None => self.require_empty(),
        }
    }

    /// Ends the recording. Short spans are granted first.
    pub fn decide(mut self) -> Self {
        let mut wanted: Vec<(Span, VariableId)> = self
            .usages
            .iter()
            .filter(|(_, usage)| !usage.is_excluded)
            .flat_map(|(id, usage)| usage.spans.iter().map(|span| (*span, *id)))
            .collect();
        tiny_sort::stable::sort_by_key(&mut wanted, |((start, end), _)| (end - start, *end));
        let mut granted: Vec<Span> = Vec::new();
        for ((start, end), id) in wanted.into_iter().filter(|(span, _)| span.0 != span.1) {
            let Some(usage) = self.usages.get_mut(&id).filter(|usage| !usage.is_excluded) else { continue };
            let straddles = |other: &Span| (start < other.0 && other.0 < end) != (start < other.1 && other.1 < end);
            usage.is_excluded =
                granted.len() + self.fences.len() > MAX_SPANS || self.fences.iter().chain(&granted).any(straddles);
            granted.extend((!usage.is_excluded).then_some((start, end)));
        }
        Self { usages: self.usages, ..Self::default() }
    }
}
