//! Reports reads and writes of the memory that threads share.
//!
//! Loads are too common to test a setting at each, so a run that wants them is linked with a slow instruction instead.

use super::arithmetic::Fault;
use super::memory::FIRST_ADDRESS;
use super::{Event, Machine, Object, Stop};
use crate::code::{Instr, Width};
use crate::refusal::wild_access;
use crate::{ARRAY_ELEMENTS, FIELDS};

/// A struct is reported in pieces of this size, so that an access to it meets one to its fields.
const PIECE: usize = 4;
const MAX_PIECES: usize = 16;

pub fn is_load(instr: Instr) -> bool {
    use Instr::*;
    matches!(instr, Load { .. } | LoadWord { .. } | Load32 { .. } | LoadStruct { .. } | LoadElement { .. })
}

impl Machine<'_> {
    fn report(&mut self, address: u32, size: u32, event: &dyn Fn(u32) -> Event) {
        if !self.thread.segments.iter().any(|stack| stack.contains(&address)) {
            self.events.extend((address..address.saturating_add(size)).step_by(PIECE).take(MAX_PIECES).map(event));
        }
    }

    /// The size of anything but a struct may be given as 1.
    pub(super) fn note_write(&mut self, holder: u32, address: u32, size: u32) {
        if self.settings.reports_writes {
            self.report(address, size, &|address| Event::Wrote { holder: Object::at(holder), address });
        }
    }

    /// Runs the load that the current instruction stands in for.
    pub(super) fn reported_load(&mut self) -> Result<(), Stop> {
        let frame = *self.frame();
        let position = frame.pc - self.program.routines[frame.routine as usize].entry - 1;
        // A struct has a size instead of a width.
        let (to, base, offset, width) = match self.code_in(&frame).instrs[position as usize] {
            Instr::Load { to, base, offset, width } => (to, base, offset, Ok(width)),
            Instr::LoadWord { to, base, offset } => (to, base, offset, Ok(Width::Word)),
            Instr::Load32 { to, base, offset } => (to, base, offset, Ok(Width::I32)),
            Instr::LoadStruct { to, base, offset, size } => (to, base, offset, Err(u32::from(size))),
            Instr::LoadElement { to, array, index, size, width } => {
                let (elements, index) = (self.get(array) as u32, self.get(index) as u64);
                if elements >= FIRST_ADDRESS && index >= self.memory.half(elements.wrapping_add(FIELDS)).into() {
                    return self.raise(Fault::IndexOutOfRange);
                }
                (to, array, ARRAY_ELEMENTS.wrapping_add((index as u32).wrapping_mul(size.into())), Ok(width))
            }
            _ => return Err(wild_access().into()),
        };
        let (to, base) = (self.slot_address(to), self.get(base) as u32);
        if base < FIRST_ADDRESS {
            return self.raise(Fault::NullReference);
        }
        let address = base.wrapping_add(offset);
        self.report(address, width.err().unwrap_or(1), &Event::Read);
        Ok(match width {
            Ok(width) => self.memory.set_word(to, width.extend(self.memory.word(address))),
            Err(size) => self.memory.copy(to, address, size),
        }?)
    }

    pub fn word_at(&self, address: u32) -> i64 {
        self.memory.word(address)
    }

    /// The word at an address, taken for a reference. It may be none, so it is only good for comparing.
    pub fn reference_at(&self, address: u32) -> Option<Object> {
        Object::at(self.memory.half(address))
    }
}
