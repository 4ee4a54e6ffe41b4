//! What the inner loop leaves to be done.

use super::arithmetic::Fault;
use super::calls::Role;
use super::fast::Exit;
use super::objects::{DELEGATE_FUNCTION, DELEGATE_TARGET};
use super::{Event, Machine, Object, Stop};
use crate::code::{Instr, Slot, Slow, Width};
use crate::refusal::{unsupported, wild_access};
use crate::{ARRAY_ELEMENTS, FIELDS, Method, Shape, Storage, Ty};
use cutaway_il::{Op, Refusal};

/// The most elements that an array may have.
const MAX_LENGTH: i64 = 0x7FFF_FFC7;
const STEPS_PER_EXIT: u64 = 4;

impl Machine<'_> {
    pub(super) fn slot_address(&mut self, slot: Slot) -> u32 {
        self.frame().fp + u32::from(slot)
    }

    pub(super) fn get(&mut self, slot: Slot) -> i64 {
        let address = self.slot_address(slot);
        self.memory.word(address)
    }

    fn set(&mut self, slot: Slot, value: u32) -> Result<(), Stop> {
        let address = self.slot_address(slot);
        Ok(self.memory.set_word(address, value)?)
    }

    /// Sets a slot to a value that this instruction will always give.
    fn set_for_good(&mut self, to: Slot, value: u32) -> Result<(), Stop> {
        let pc = self.frame().pc as usize;
        self.program.instrs[pc - 1] = Instr::Const { to, value: value.into() };
        self.set(to, value)
    }

    pub(super) fn handle(&mut self, exit: Exit) -> Result<(), Stop> {
        self.steps += STEPS_PER_EXIT;
        match exit {
            Exit::OutOfSteps => {}
            Exit::Slow(slow) => self.run_slow(slow)?,
            Exit::Fault(fault) => self.raise(fault)?,
            Exit::WildAccess => return Err(wild_access().into()),
            Exit::Unseen { site, key } => self.learn(site, key)?,
            Exit::FailedCast { object, site } => {
                self.fail_cast(object, Ty(self.program.sites[site as usize].subject))?
            }
            Exit::Unbox { to, object, class } => {
                if self.check_unbox(object, class)? {
                    self.set(to, object + FIELDS)?;
                }
            }
            Exit::StoreElement { array, address, value } => self.store_element(array, address, value)?,
            Exit::Stored { holder, value } => self.note_store(holder, value),
            Exit::Wrote { holder, address, size } => self.note_write(holder, address, size),
            Exit::Call { routine, arguments, result } => self.push_frame(routine, arguments, result, Role::Call)?,
            Exit::Return => self.pop_frame(),
        }
        Ok(())
    }

    fn note_store(&mut self, holder: u32, value: u32) {
        self.note_detail(Event::Stored { holder: Object::at(holder), target: Object::at(value) });
    }

    fn target_of(&mut self, receiver: Ty, declared: Method) -> Result<u32, Refusal> {
        let missing =
            || unsupported(&format!("`{}` on a `{}`", self.loader.method_name(declared), self.loader.name(receiver)));
        let target = self.loader.dispatch(receiver, declared).ok_or_else(missing)?;
        Ok(self.routine(target))
    }

    fn learn(&mut self, site: u32, key: u32) -> Result<(), Refusal> {
        self.frame().pc -= 1;
        let (pc, subject) = (self.frame().pc as usize, self.program.sites[site as usize].subject);
        let receiver = self.heap.classes.get(key as usize).filter(|_| key != 0).map(|class| class.ty);
        let answer = match (self.program.instrs[pc], receiver) {
            (Instr::CallDelegate { .. }, _) if (1..self.program.routines.len()).contains(&(key as usize)) => key,
            (Instr::Cast { .. }, Some(receiver)) => self.loader.is_assignable(receiver, Ty(subject)).into(),
            (Instr::CallVirtual { .. }, Some(receiver)) => self.target_of(receiver, Method(subject))?,
            _ => return Err(wild_access()),
        };
        self.steps += 100;
        self.program.sites[site as usize].learn(key, answer);
        Ok(())
    }

    fn fail_cast(&mut self, object: u32, target: Ty) -> Result<(), Stop> {
        let target = self.type_object(target)?;
        self.call_helper("InvalidCast", &[object.into(), target.into()])
    }

    /// Whether a box holds this class, or throws. An enum and its underlying type pass for each other.
    fn check_unbox(&mut self, object: u32, class: u32) -> Result<bool, Stop> {
        let (held, wanted) = (self.class_at(object)?.ty, self.heap.classes[class as usize].ty);
        let storage = self.loader.storage(wanted);
        let passes = held == wanted || (matches!(storage, Storage::Scalar(_)) && self.loader.storage(held) == storage);
        if !passes {
            self.fail_cast(object, wanted)?;
        }
        Ok(passes)
    }

    fn unbox_nullable(&mut self, to: Slot, object: u32, class: u32) -> Result<(), Stop> {
        let nullable = &self.heap.classes[class as usize];
        let (size, (value, offset)) = (nullable.size, nullable.nullable.ok_or_else(wild_access)?);
        if object != 0 && self.memory.half(object) != value {
            return self.fail_cast(object, nullable.ty);
        }
        let address = self.slot_address(to);
        self.memory.clear(address, size)?;
        if object != 0 {
            self.memory.store(address, Width::U8, 1)?;
            self.memory.copy(address + offset, object + FIELDS, self.heap.classes[value as usize].size)?;
        }
        Ok(())
    }

    fn store_element(&mut self, array: u32, address: u32, value: u32) -> Result<(), Stop> {
        if value != 0 {
            let element = self.loader.element(self.class_at(array)?.ty).ok_or_else(wild_access)?;
            if !self.loader.is_assignable(self.class_at(value)?.ty, element) {
                return self.raise(Fault::ArrayTypeMismatch);
            }
            self.heap.classes[self.memory.half(array) as usize].last_stored = self.memory.half(value);
            self.steps += 10;
        }
        self.note_store(array, value);
        self.note_write(array, address, 1);
        Ok(self.memory.set_word(address, value)?)
    }

    /// Makes an array with the lengths that start at `lengths`.
    fn make_array(&mut self, to: Slot, lengths: Slot, class: u32, rank: u8) -> Result<(), Stop> {
        let mut total = 1i64;
        for dimension in 0..Slot::from(rank) {
            let length = self.get(lengths + 8 * dimension);
            if length < 0 {
                return self.raise(Fault::Overflow);
            }
            total = total.saturating_mul(length);
        }
        if total > MAX_LENGTH {
            return self.raise(Fault::OutOfMemory);
        }
        let array = self.allocate_array(class, total as u32)?;
        for dimension in (0..Slot::from(rank)).filter(|_| rank > 1) {
            let length = self.get(lengths + 8 * dimension);
            self.memory.store(array + ARRAY_ELEMENTS + 4 * u32::from(dimension), Width::I32, length)?;
        }
        self.set(to, array)
    }

    fn grid_address(&mut self, at: Slot, rank: u8, size: u32) -> Result<(), Stop> {
        let grid = self.get(at) as u32;
        if grid == 0 {
            return self.raise(Fault::NullReference);
        }
        let (bounds, mut element) = (grid.wrapping_add(ARRAY_ELEMENTS), 0u32);
        for dimension in 0..Slot::from(rank) {
            let length = self.memory.half(bounds.wrapping_add(4 * u32::from(dimension)));
            let index = self.get(at + 8 + 8 * dimension);
            if index as u64 >= length.into() {
                return self.raise(Fault::IndexOutOfRange);
            }
            element = element.wrapping_mul(length).wrapping_add(index as u32);
        }
        self.set(at, bounds.wrapping_add(8 * u32::from(rank)).wrapping_add(element.wrapping_mul(size)))
    }

    /// Takes the text or the bytes that one of the running body's instructions holds, and puts them in memory.
    fn data_of(&mut self, instruction: u32, into: Option<u32>) -> Result<u32, Refusal> {
        let frame = *self.frame();
        match &self.code_in(&frame).body.instructions[instruction as usize].op {
            Op::String(text) => self.literal(text),
            Op::InitializeArray(data) | Op::ConstantSpan(_, data) => {
                let address = into.map_or_else(|| self.memory.claim(data.len() as u64 + 1), Ok)?;
                self.memory.write(address, data).map(|()| address)
            }
            _ => Err(wild_access()),
        }
    }

    fn load_static(&mut self, to: Slot, owner: Ty, index: u16) -> Result<(), Stop> {
        let depth = self.thread.frames.len() - 1;
        if !self.initialize(owner)? {
            // This instruction runs again after the static constructor.
            if self.thread.frames[depth + 1].role != Role::Call {
                self.thread.frames[depth].pc -= 1;
            }
            return Ok(());
        }
        let address = self.static_address(owner, index)?;
        self.steps += 10;
        let is_settled = !self.thread.frames.iter().rev().take(4).any(|frame| frame.role != Role::Call);
        if is_settled && !self.is_thread_static(owner, index) {
            self.set_for_good(to, address)
        } else {
            self.set(to, address)
        }
    }

    fn new_delegate(&mut self, at: Slot, class: u32) -> Result<(), Stop> {
        let (target, function) = (self.get(at), self.get(at + 8));
        let delegate = self.allocate_instance(class)?;
        self.memory.set_word(delegate + DELEGATE_TARGET, target)?;
        self.memory.set_word(delegate + DELEGATE_FUNCTION, function)?;
        if target != 0 {
            self.note_store(delegate, target as u32);
        }
        self.set(at, delegate)
    }

    fn racing_store(&mut self, base: Slot, from: Slot, offset: u32, width: Width) -> Result<(), Stop> {
        let (pc, address, value) = (self.frame().pc as usize, self.get(base) as u32, self.get(from));
        if self.give_way()? {
            self.program.instrs[pc - 1] = Instr::Store { base, from, offset, width };
            return Ok(());
        }
        match address {
            0 => self.raise(Fault::NullReference),
            _ => Ok(self.memory.store(address.wrapping_add(offset), width, value)?),
        }
    }

    fn run_slow(&mut self, slow: Slow) -> Result<(), Stop> {
        match slow {
            Slow::New { to, class } => {
                let object = self.allocate_instance(class)?;
                self.set(to, object)
            }
            Slow::Text { to, instruction } | Slow::StaticData { to, instruction } => {
                let address = self.data_of(instruction, None)?;
                self.set_for_good(to, address)
            }
            Slow::Static { to, owner, index } => self.load_static(to, owner, index),
            Slow::TypeOf { to, ty } => {
                let object = self.type_object(ty)?;
                self.set_for_good(to, object)
            }
            Slow::Function { to, method } => {
                let routine = self.routine(method);
                self.set_for_good(to, routine)
            }
            Slow::VirtualFunction { to, object, method } => match self.get(object) as u32 {
                0 => self.raise(Fault::NullReference),
                object => {
                    let routine = self.target_of(self.class_at(object)?.ty, method)?;
                    self.set(to, routine)
                }
            },
            Slow::NewDelegate { at, class } => self.new_delegate(at, class),
            Slow::NewArray { to, length, class } => self.make_array(to, length, class, 1),
            Slow::NewGrid { at, class } => match self.loader.info(self.heap.classes[class as usize].ty).shape {
                Shape::Array(_, rank) => self.make_array(at, at, class, rank),
                _ => Err(wild_access().into()),
            },
            Slow::GridAddress { at, rank, size } => self.grid_address(at, rank, size),
            Slow::InitializeArray { array, instruction } => {
                let array = self.get(array) as u32;
                let elements = array + self.loader.elements_offset(self.class_at(array)?.ty);
                Ok(self.data_of(instruction, Some(elements)).map(drop)?)
            }
            Slow::CheckArrayType { array, class } => match self.get(array) as u32 {
                array if array != 0 && self.memory.half(array) != class => self.raise(Fault::ArrayTypeMismatch),
                _ => Ok(()),
            },
            Slow::Box { to, from, class, indirect } => {
                let address = if indirect { self.get(from) as u32 } else { self.slot_address(from) };
                let object = self.box_value(class, address)?;
                self.set(to, object)
            }
            Slow::UnboxNullable { to, from, class } => {
                let object = self.get(from) as u32;
                self.unbox_nullable(to, object, class)
            }
            Slow::StackAllocate { to, size } => {
                let size = u32::try_from(self.get(size)).unwrap_or(u32::MAX);
                let address = self.stack_allocate(size)?;
                self.set(to, address)
            }
            Slow::Throw { from } => match self.get(from) as u32 {
                0 => self.raise(Fault::NullReference),
                exception => self.throw(exception),
            },
            Slow::EndFinally { state } => self.end_finally(state),
            Slow::EndFilter { from } => {
                let accepts = self.get(from) != 0;
                self.end_filter(accepts)
            }
            Slow::RacingStore { base, from, offset, width } => self.racing_store(base, from, offset, width),
            Slow::ReportedLoad => self.reported_load(),
            Slow::Native => self.run_native(),
        }
    }
}
