//! Counted loops, in closed form.
//!
//! One turn of the running loop is followed with symbols: each value is a sum of multiples of what some cells of memory
//! held when the turn began. If every cell that matters stays the same, steps by a constant, or adds up such steppers,
//! the state after any number of turns has a formula. The loop then jumps ahead to just before the first turn in which
//! some branch would go the other way, and the interpreter takes over. Calls are followed, so accessors are no obstacle.

use super::arithmetic::compare_integers;
use super::memory::FIRST_ADDRESS;
use super::{Event, Machine};
use crate::code::{Instr, Number, Slot, Width};
use cutaway_il::{Arithmetic, Comparison, Overflow};
use std::collections::BTreeMap;

const LONGEST_TURN: usize = 200;
/// Shorter loops are cheaper to run.
const FEWEST_TURNS: i128 = 1000;

/// A constant plus multiples of cells, by address, wrapping at 64 bits.
#[derive(Clone, Debug, Default, PartialEq)]
struct Sum {
    constant: i64,
    terms: BTreeMap<u32, i64>,
    /// Only its low 32 bits count, and a slot holds their sign extension.
    is_narrow: bool,
}

impl Sum {
    fn constant(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }

    fn plus(mut self, other: &Self, times: i64) -> Self {
        self.constant = self.constant.wrapping_add(other.constant.wrapping_mul(times));
        for (&cell, &factor) in &other.terms {
            let term = self.terms.entry(cell).or_default();
            *term = term.wrapping_add(factor.wrapping_mul(times));
        }
        self.terms.retain(|_, factor| *factor != 0);
        self
    }

    fn with(&self, cell: impl Fn(u32) -> i64) -> i64 {
        self.terms.iter().fold(self.constant, |sum, (&at, factor)| sum.wrapping_add(cell(at).wrapping_mul(*factor)))
    }
}

/// One turn of a loop, followed with symbols.
struct Turn<'m, 'a> {
    machine: &'m Machine<'a>,
    /// The cells that were read before being written, with their values when the turn began.
    initial: BTreeMap<u32, i64>,
    /// The width that each cell was written with, and its new value.
    written: BTreeMap<u32, (Width, Sum)>,
    /// Sums that must not change, because they served as an address or a factor.
    fixed: Vec<Sum>,
    /// Narrow sums that were widened, so must not wrap.
    widened: Vec<Sum>,
    tests: Vec<(Sum, Comparison, Sum)>,
    jumps: Vec<usize>,
    calls: Vec<u32>,
}

impl Turn<'_, '_> {
    fn now(&self, sum: &Sum) -> i64 {
        let value = sum.with(|cell| self.initial[&cell]);
        if sum.is_narrow { Width::I32.extend(value) } else { value }
    }

    fn read(&mut self, address: u32, width: Width) -> Option<Sum> {
        let is_narrow = width == Width::I32;
        match self.written.get(&address) {
            Some((stored, sum)) if is_narrow || (*stored, width) == (Width::Word, Width::Word) => {
                Some(Sum { is_narrow: is_narrow || sum.is_narrow, ..sum.clone() })
            }
            None if is_narrow || width == Width::Word => {
                self.initial.insert(address, self.machine.memory.word(address));
                Some(Sum { constant: 0, terms: [(address, 1)].into(), is_narrow })
            }
            _ => None,
        }
    }

    /// A word in the upper half of another cell would be two names for the same bytes.
    fn write(&mut self, address: u32, width: Width, sum: Sum) -> Option<()> {
        let is_whole = if width == Width::Word { address.is_multiple_of(8) } else { width == Width::I32 };
        (is_whole && address.is_multiple_of(4)).then(|| _ = self.written.insert(address, (width, sum)))
    }

    fn wide(&mut self, sum: Sum) -> Sum {
        if !sum.is_narrow {
            return sum;
        }
        let wide = Sum { is_narrow: false, ..sum.clone() };
        let correction = self.now(&sum).wrapping_sub(self.now(&wide));
        self.widened.push(sum);
        wide.plus(&Sum::constant(correction), 1)
    }

    fn fix(&mut self, sum: Sum) -> i64 {
        let value = self.now(&sum);
        self.fixed.push(sum);
        value
    }

    fn address(&mut self, slot: u32, offset: u32) -> Option<u32> {
        let base = self.read(slot, Width::Word)?;
        Some(self.fix(base) as u32).filter(|&base| base >= FIRST_ADDRESS)?.checked_add(offset)
    }

    fn combine(&mut self, op: Arithmetic, number: Number, a: u32, b: u32) -> Option<Sum> {
        let (mut a, mut b) = (self.read(a, Width::Word)?, self.read(b, Width::Word)?);
        if number == Number::I64 {
            (a, b) = (self.wide(a), self.wide(b));
        }
        let sum = match op {
            _ if matches!(number, Number::F32 | Number::F64) => return None,
            Arithmetic::Add(Overflow::Wrap) => a.plus(&b, 1),
            Arithmetic::Subtract(Overflow::Wrap) => a.plus(&b, -1),
            Arithmetic::Multiply(Overflow::Wrap) if a.terms.is_empty() => Sum::default().plus(&b, a.constant),
            Arithmetic::Multiply(Overflow::Wrap) => Sum::default().plus(&a, self.fix(b)),
            _ => return None,
        };
        Some(Sum { is_narrow: number == Number::I32, ..sum })
    }

    fn test(&mut self, a: Sum, test: Comparison, b: Sum) -> bool {
        let holds = compare_integers(test, self.now(&a), self.now(&b));
        let (a, b) = (self.wide(a), self.wide(b));
        self.tests.push((a, test, b));
        holds
    }

    /// Follows instructions until control is back where it began.
    fn follow(&mut self, start: usize, mut fp: u32, limit: u32) -> Option<()> {
        use {Arithmetic::*, Overflow::Wrap, Width::Word};
        let (program, mut pc, mut callers) = (&self.machine.program, start, Vec::new());
        for _ in 0..LONGEST_TURN {
            let (instr, frame) = (*program.instrs.get(pc)?, fp);
            let at = |slot: Slot| frame + u32::from(slot);
            pc += 1;
            let mut jump = None;
            let result = match instr {
                Instr::Const { to, value } => Some((to, Sum::constant(value))),
                Instr::Move { to, from } => Some((to, self.read(at(from), Word)?)),
                Instr::Extend { to, from, width: Width::U32 } => {
                    let narrow = self.read(at(from), Width::I32)?;
                    self.test(narrow.clone(), Comparison::GreaterOrEqual, Sum::default()).then_some(())?;
                    Some((to, self.wide(narrow)))
                }
                Instr::Extend { to, from, width } => Some((to, self.read(at(from), width)?)),
                Instr::Address { to, of } => Some((to, Sum::constant(at(of).into()))),
                Instr::Add32 { to, a, b } => Some((to, self.combine(Add(Wrap), Number::I32, at(a), at(b))?)),
                Instr::Add64 { to, a, b } => Some((to, self.combine(Add(Wrap), Number::I64, at(a), at(b))?)),
                Instr::Subtract32 { to, a, b } => Some((to, self.combine(Subtract(Wrap), Number::I32, at(a), at(b))?)),
                Instr::Multiply32 { to, a, b } => Some((to, self.combine(Multiply(Wrap), Number::I32, at(a), at(b))?)),
                Instr::Arithmetic { to, a, b, op, number } => Some((to, self.combine(op, number, at(a), at(b))?)),
                Instr::AddConst32 { to, a, value } => {
                    Some((to, self.read(at(a), Width::I32)?.plus(&Sum::constant(value.into()), 1)))
                }
                Instr::Compare { to, a, b, test, number: Number::I32 | Number::I64 } => {
                    let (a, b) = (self.read(at(a), Word)?, self.read(at(b), Word)?);
                    Some((to, Sum::constant(self.test(a, test, b).into())))
                }
                Instr::LoadWord { to, base, offset } | Instr::Load32 { to, base, offset } => {
                    let address = self.address(at(base), offset)?;
                    Some((to, self.read(address, if let Instr::Load32 { .. } = instr { Width::I32 } else { Word })?))
                }
                Instr::FieldAddress { to, base, offset } => {
                    Some((to, Sum::constant(self.address(at(base), offset)?.into())))
                }
                Instr::Store { base, from, offset, width } => {
                    let (address, value) = (self.address(at(base), offset)?, self.read(at(from), Word)?);
                    self.write(address, width, value)?;
                    None
                }
                Instr::Zero { to, size } => {
                    (0..size.min(256))
                        .step_by(8)
                        .try_for_each(|offset| self.write(at(to + offset), Word, Sum::default()))?;
                    (size <= 256).then_some(None)?
                }
                Instr::Call { base, routine, checks_this } => {
                    let callee = &program.routines[routine as usize];
                    if !callee.is_ready || callee.is_watched || at(base) + callee.frame_bytes > limit {
                        return None;
                    }
                    if checks_this {
                        self.address(at(base), 0)?;
                    }
                    callers.push((pc, fp));
                    self.calls.push(routine);
                    (pc, fp) = (callee.entry as usize, at(base));
                    None
                }
                Instr::Return | Instr::ReturnWord { .. } => {
                    (pc, fp) = callers.pop()?;
                    if let Instr::ReturnWord { from } = instr { Some((0, self.read(at(from), Word)?)) } else { None }
                }
                _ => {
                    jump = self.branch(instr, frame)?;
                    None
                }
            };
            if let Some((to, sum)) = result {
                self.write(at(to), Word, sum)?;
            }
            if let Some(by) = jump {
                self.jumps.push(pc - 1);
                pc = pc.wrapping_add_signed(by as isize);
            }
            if pc == start && callers.is_empty() {
                return Some(());
            }
        }
        None
    }

    /// If this is a branch, how far it jumps, if it does.
    fn branch(&mut self, instr: Instr, fp: u32) -> Option<Option<i32>> {
        let mut get = |slot: Slot| self.read(fp + u32::from(slot), Width::Word);
        let (a, test, b, by) = match instr {
            Instr::Jump { by } => return Some(Some(by)),
            Instr::JumpIfZero { a, by } => (get(a)?, Comparison::Equal, Sum::default(), by),
            Instr::JumpUnlessZero { a, by } => (get(a)?, Comparison::NotEqual, Sum::default(), by),
            Instr::JumpIfLess { a, b, by } => (get(a)?, Comparison::Less, get(b)?, by),
            Instr::JumpIf { a, b, test, number: Number::I32 | Number::I64, by } => (get(a)?, test, get(b)?, by),
            Instr::JumpIfConst { a, value, test, by } => (get(a)?, test, Sum::constant(value.into()), by),
            _ => return None,
        };
        Some(self.test(a, test, b).then_some(by))
    }

    /// What a cell gains in a turn, unless its new value is anything but its old one plus other cells.
    fn gain(&self, cell: u32) -> Option<Sum> {
        let Some((_, sum)) = self.written.get(&cell) else { return Some(Sum::default()) };
        let mut gain = sum.clone();
        (gain.terms.remove(&cell) == Some(1)).then_some(gain)
    }

    /// What a cell gains in every turn, if that is always the same.
    fn step(&self, cell: u32) -> Option<i64> {
        let gain = self.gain(cell)?;
        gain.terms.keys().all(|other| !self.written.contains_key(other)).then(|| self.now(&gain))
    }

    /// How much a sum of steppers changes in a turn.
    fn slope(&self, sum: &Sum) -> Option<i64> {
        let slope = sum.terms.iter().try_fold(0i64, |slope, (&cell, factor)| {
            Some(slope.wrapping_add(self.step(cell)?.wrapping_mul(*factor)))
        })?;
        Some(if sum.is_narrow { Width::I32.extend(slope) } else { slope })
    }

    /// How many turns are sure to go as this one does.
    fn turns_alike(&self) -> Option<i128> {
        // The turns for which a line that starts at `value` stays within a range.
        let within = |value: i128, slope: i128, low: i128, high: i128| match slope {
            0 => i128::MAX,
            1.. => (high - value) / slope,
            _ => (low - value) / slope,
        };
        let line = |sum: &Sum| Some((i128::from(self.now(sum)), i128::from(self.slope(sum)?)));
        self.fixed.iter().all(|sum| self.slope(sum) == Some(0)).then_some(())?;
        // A narrow stepper that is kept in a slot must not wrap either, since later sums read all of that slot.
        let kept = self.written.iter().filter(|(cell, (_, sum))| sum.is_narrow && self.feeds_others(**cell));
        let mut turns = i128::MAX;
        for sum in self.widened.iter().chain(kept.map(|(_, (_, sum))| sum)) {
            let (value, slope) = line(sum)?;
            turns = turns.min(within(value, slope, i32::MIN.into(), i32::MAX.into()));
        }
        for (a, _, b) in &self.tests {
            let (a, b) = (line(a)?, line(b)?);
            // While neither side nor their difference changes sign, no comparison changes, signed or not.
            for (value, slope) in [a, b, (a.0 - b.0, a.1 - b.1)] {
                let (low, high) = match value {
                    0 => (0, 0),
                    1.. => (1, i64::MAX.into()),
                    _ => (i64::MIN.into(), -1),
                };
                turns = turns.min(within(value, slope, low, high));
            }
        }
        (FEWEST_TURNS..1 << 40).contains(&turns).then_some(turns - 1)
    }

    fn feeds_others(&self, cell: u32) -> bool {
        let is_fed = |sum: &Sum| !sum.is_narrow && sum.terms.contains_key(&cell);
        self.written.values().any(|(_, sum)| is_fed(sum)) || self.tests.iter().any(|(a, _, b)| is_fed(a) || is_fed(b))
    }

    /// The value of every cell that carries over, after this many turns. The next real turn rewrites the others.
    fn after(&self, turns: i128) -> Option<Vec<(u32, Width, i64)>> {
        let is_touched = |cell| self.initial.contains_key(&cell) || self.written.contains_key(&cell);
        let overlaps = |(&cell, (width, _)): (&u32, &(Width, Sum))| *width == Width::Word && is_touched(cell + 4);
        if self.written.iter().any(overlaps) {
            return None;
        }
        let carried = self.written.iter().filter(|(cell, _)| self.initial.contains_key(cell));
        let values = carried.map(|(&cell, (width, sum))| {
            let gain = self.gain(cell)?;
            let growth = self.slope(&gain)?.wrapping_mul((turns * (turns - 1) / 2) as i64);
            let value =
                self.initial[&cell].wrapping_add(self.now(&gain).wrapping_mul(turns as i64)).wrapping_add(growth);
            Some((cell, *width, if sum.is_narrow { Width::I32.extend(value) } else { value }))
        });
        values.collect()
    }
}

impl Machine<'_> {
    /// Skips most of the running loop, if it has a closed form.
    pub(super) fn summarise_loop(&mut self) -> Option<()> {
        let frame = *self.thread.frames.last()?;
        let mut turn = Turn {
            machine: self,
            initial: BTreeMap::new(),
            written: BTreeMap::new(),
            fixed: Vec::new(),
            widened: Vec::new(),
            tests: Vec::new(),
            jumps: Vec::new(),
            calls: Vec::new(),
        };
        turn.follow(frame.pc as usize, frame.fp, frame.limit)?;
        let turns = turn.turns_alike()?;
        let (cells, Turn { jumps, calls, .. }) = (turn.after(turns)?, turn);
        for (address, width, value) in cells {
            self.memory.store(address, width, value).ok()?;
        }
        jumps.into_iter().for_each(|jump| self.program.taken[jump] += turns as u64);
        calls.into_iter().for_each(|routine| self.program.routines[routine as usize].entries += turns as u64);
        self.events.push(Event::Summarised(turns as u64));
        Some(())
    }
}
