//! The basic blocks of a method's instructions, before any folding.

use cutaway_il::{Body, HandlerKind, Op};
use std::ops::Range;

pub struct Flow {
    /// The instructions of each block.
    pub blocks: Vec<Range<u32>>,
    /// Whether each block lies between a backward jump and its target. The JIT looks no closer for loops this early.
    pub in_loop: Vec<bool>,
    /// The byte offset of each instruction, then the size of the whole.
    pub offsets: Vec<u32>,
}

impl Flow {
    pub fn of(body: &Body) -> Self {
        let count = body.instructions.len() as u32;
        let mut starts = vec![0, count];
        for (at, instruction) in (0..).zip(&body.instructions) {
            let op = &instruction.op;
            if !is_idle_jump(op, at) && (!op.falls_through() || !op.targets().is_empty()) {
                starts.push(at + 1);
                starts.extend(op.targets());
            }
        }
        for handler in &body.handlers {
            starts.extend([handler.protected.start, handler.protected.end, handler.code.start, handler.code.end]);
            if let HandlerKind::Filter(start) = handler.kind {
                starts.push(start);
            }
        }
        tiny_sort::stable::sort(&mut starts);
        starts.dedup();
        let blocks: Vec<_> = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
        let mut flow = Self { in_loop: vec![false; blocks.len()], blocks, offsets: body.offsets() };
        for (at, instruction) in (0..).zip(&body.instructions) {
            for &target in instruction.op.targets().iter().filter(|&&target| target <= at) {
                flow.mark_loop(target, at);
            }
        }
        flow
    }

    pub fn mark_loop(&mut self, from: u32, to: u32) {
        let (first, last) = (self.block_at(from), self.block_at(to));
        self.in_loop[first..=last].fill(true);
    }

    pub fn block_at(&self, at: u32) -> usize {
        self.blocks.partition_point(|block| block.start <= at).saturating_sub(1)
    }

    pub fn bytes(&self) -> u32 {
        self.offsets[self.offsets.len() - 1]
    }

    pub fn bytes_of(&self, instructions: &Range<u32>) -> u32 {
        self.offsets[instructions.end as usize] - self.offsets[instructions.start as usize]
    }
}

/// A jump to the next instruction ends no block.
pub fn is_idle_jump(op: &Op, at: u32) -> bool {
    *op == Op::Branch(at + 1)
}
