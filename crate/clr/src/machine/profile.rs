//! Which way each method went. Only entries and jumps are counted while running; the rest follows from them.

use super::Machine;
use super::linking::Routine;
use crate::code::Instr;
use crate::{Method, Ty};
use cutaway_il::Body;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Everything is by the index of an instruction in the body.
#[derive(Clone, Debug, Default)]
pub struct MethodProfile {
    pub body: Rc<Body>,
    pub entries: u64,
    /// How often each instruction ran.
    pub counts: Vec<u64>,
    /// The instructions that reach a field through the method's own `this`, in order.
    pub through_this: Vec<u32>,
    /// How often control jumped from one instruction to another.
    pub jumps: BTreeMap<(u32, u32), u64>,
    /// The classes that each virtual call and cast met, the most frequent first.
    pub receivers: BTreeMap<u32, Vec<(Ty, u64)>>,
    /// The methods that each delegate call reached, the most frequent first.
    pub targets: BTreeMap<u32, Vec<(Method, u64)>>,
}

impl Machine<'_> {
    /// Forgets the profile, the contexts and the allocations.
    pub fn reset_measurements(&mut self) {
        let program = &mut self.program;
        program.taken.fill(0);
        program.diversions.clear();
        program.routines.iter_mut().for_each(|routine| routine.entries = 0);
        for site in &mut program.sites {
            site.earlier.iter_mut().chain([&mut site.latest]).for_each(|sighting| sighting.count = 0);
        }
        self.contexts.clear();
        let threads = self.scheduler.threads.iter_mut().chain([&mut self.thread]);
        threads.flat_map(|thread| &mut thread.frames).for_each(|frame| frame.context = 0);
    }

    /// The methods that ran since the last reset, in an order that depends only on the run.
    pub fn methods_run(&self) -> impl Iterator<Item = Method> {
        self.program.routines.iter().filter(|routine| routine.entries > 0).map(|routine| routine.method)
    }

    /// What a method did since the last reset, if it ran.
    pub fn profile(&self, method: Method) -> Option<MethodProfile> {
        let id = *self.program.routine_ids.get(&method)?;
        let routine = &self.program.routines[id as usize];
        let code = routine.code.as_ref().filter(|_| routine.entries > 0)?;
        let mut profile = MethodProfile {
            body: code.body.clone(),
            entries: routine.entries,
            through_this: code.through_this.clone(),
            ..MethodProfile::default()
        };
        for &(from, target) in &code.jumps {
            *profile.jumps.entry((code.origins[from as usize], target)).or_default() +=
                self.program.taken[(routine.entry + from) as usize];
        }
        self.derive_counts(id, &mut profile);
        self.gather_sightings(routine, &code.origins, &mut profile);
        Some(profile)
    }

    fn derive_counts(&self, routine: u32, profile: &mut MethodProfile) {
        let instructions = &profile.body.instructions;
        let (mut arriving, mut leaving) = (vec![0i64; instructions.len()], vec![0i64; instructions.len()]);
        for (&(from, to), &count) in &profile.jumps {
            leaving[from as usize] += count as i64;
            arriving[to as usize] += count as i64;
        }
        // A frame that is still there has not got past its instruction.
        let threads = self.scheduler.threads.iter().chain([&self.thread]);
        for frame in threads.flat_map(|thread| &thread.frames).filter(|frame| frame.routine == routine) {
            leaving.get_mut(self.instruction_in(frame) as usize).into_iter().for_each(|count| *count += 1);
        }
        let mut flowing = profile.entries as i64;
        for (index, instruction) in instructions.iter().enumerate() {
            let diverted = self.program.diversions.get(&(routine, index as u32)).copied().unwrap_or(0);
            let count = (flowing + arriving[index] + diverted).max(0);
            profile.counts.push(count as u64);
            flowing = if instruction.op.falls_through() { count - leaving[index] } else { 0 };
        }
    }

    fn gather_sightings(&self, routine: &Routine, origins: &[u32], profile: &mut MethodProfile) {
        for (&instr, &origin) in self.program.instrs[routine.entry as usize..].iter().zip(origins) {
            let (Instr::Cast { site, .. } | Instr::CallVirtual { site, .. } | Instr::CallDelegate { site, .. }) = instr
            else {
                continue;
            };
            let site = &self.program.sites[site as usize];
            let mut seen: Vec<_> = site.earlier.iter().chain([&site.latest]).filter(|it| it.count > 0).collect();
            tiny_sort::stable::sort_by_key(&mut seen, |sighting| (std::cmp::Reverse(sighting.count), sighting.key));
            if seen.is_empty() {
                continue;
            }
            if let Instr::CallDelegate { .. } = instr {
                let targets = seen.iter().map(|it| (self.program.routines[it.key as usize].method, it.count));
                profile.targets.insert(origin, targets.collect());
            } else {
                let receivers = seen.iter().map(|it| (self.heap.classes[it.key as usize].ty, it.count));
                profile.receivers.insert(origin, receivers.collect());
            }
        }
    }
}
