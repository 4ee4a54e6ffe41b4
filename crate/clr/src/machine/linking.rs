//! Puts translated code into one array, and gives each method, class and call site that it names an index.

use super::Machine;
use super::natives::Native;
use crate::code::{Code, Instr, Slow, code_of};
use crate::refusal::{generic_expansion, wild_access};
use crate::{Method, MethodInfo, Ty};
use cutaway_il::Refusal;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The most names that a type argument may take to spell.
const MAX_WEIGHT: u32 = 100;
const MAX_ROUTINES: usize = 30_000;
/// Translation costs this many steps an instruction, whether or not an earlier run has done it.
const STEPS_TO_TRANSLATE: u64 = 60;

pub struct Routine {
    pub method: Method,
    pub info: Rc<MethodInfo>,
    pub code: Option<Rc<Code>>,
    /// Where its instructions start.
    pub entry: u32,
    pub frame_bytes: u32,
    /// It is installed, and no static constructor has to run first.
    pub is_ready: bool,
    pub is_watched: bool,
    pub is_static: bool,
    /// A virtual call must move `this` from the box to its contents.
    pub unboxes_this: bool,
    pub native: Option<Native>,
    pub entries: u64,
}

/// One answer of a cast, a virtual call or a delegate call.
#[derive(Clone, Copy, Default)]
pub struct Sighting {
    /// The receiver's class, or the delegate's routine. No class or routine has the index 0.
    pub key: u32,
    /// The routine to call, or whether the cast succeeds.
    pub answer: u32,
    pub count: u64,
}

pub struct Site {
    /// The number of the [`Ty`] or the [`Method`] that the instruction names.
    pub subject: u32,
    pub latest: Sighting,
    pub earlier: Vec<Sighting>,
}

impl Site {
    /// Makes `key` the latest sighting, if it is an earlier one.
    pub fn recall(&mut self, key: u32) -> bool {
        let found = self.earlier.iter_mut().find(|sighting| sighting.key == key);
        found.map(|sighting| std::mem::swap(sighting, &mut self.latest)).is_some()
    }

    pub fn learn(&mut self, key: u32, answer: u32) {
        let previous = std::mem::replace(&mut self.latest, Sighting { key, answer, count: 0 });
        self.earlier.extend((previous.key != 0).then_some(previous));
    }
}

#[derive(Default)]
pub struct Program {
    pub instrs: Vec<Instr>,
    /// How often each of `instrs` has jumped.
    pub taken: Vec<u64>,
    pub routines: Vec<Routine>,
    pub routine_ids: FxHashMap<Method, u32>,
    pub sites: Vec<Site>,
    /// What exceptions add to the count of a routine's instruction, and of those that follow from it.
    pub diversions: FxHashMap<(u32, u32), i64>,
}

impl Machine<'_> {
    pub(super) fn routine(&mut self, method: Method) -> u32 {
        if let Some(&id) = self.program.routine_ids.get(&method) {
            return id;
        }
        let info = self.loader.method_info(method);
        // The first routine is listed twice, so that none has the index 0.
        for _ in 0..1 + usize::from(self.program.routines.is_empty()) {
            self.program.routines.push(Routine {
                method,
                is_watched: (self.settings.watches)(self.loader, &info),
                is_static: info.def.is_static,
                unboxes_this: !info.def.is_static && self.loader.is_value_type(info.owner),
                info: info.clone(),
                code: None,
                entry: 0,
                frame_bytes: 0,
                is_ready: false,
                native: None,
                entries: 0,
            });
        }
        let id = self.program.routines.len() as u32 - 1;
        self.program.routine_ids.insert(method, id);
        id
    }

    pub(super) fn install(&mut self, routine: u32) -> Result<Rc<Code>, Refusal> {
        let Routine { method, info, code, .. } = self.program.routines.get(routine as usize).ok_or_else(wild_access)?;
        if let Some(code) = code {
            return Ok(code.clone());
        }
        let is_heavy = info.arguments.iter().chain([&info.owner]).any(|&ty| self.loader.info(ty).weight > MAX_WEIGHT);
        if is_heavy || self.program.routines.len() > MAX_ROUTINES {
            return Err(generic_expansion());
        }
        let (code, races) = (code_of(self.loader, *method)?, self.settings.is_contrary && info.id.in_snippet());
        let reports_reads = (self.settings.reports_reads)(self.loader, *method);
        let entry = self.program.instrs.len() as u32;
        for &instr in &code.instrs {
            let linked = match instr {
                Instr::Store { base, from, offset, width } if races => {
                    Instr::Slow(Slow::RacingStore { base, from, offset, width })
                }
                _ if reports_reads && super::accesses::is_load(instr) => Instr::Slow(Slow::ReportedLoad),
                _ => self.link(instr),
            };
            self.program.instrs.push(linked);
        }
        self.program.taken.resize(self.program.instrs.len(), 0);
        self.steps += STEPS_TO_TRANSLATE * (code.body.instructions.len() as u64 + 10);
        let routine = &mut self.program.routines[routine as usize];
        (routine.entry, routine.frame_bytes, routine.code) = (entry, code.frame_bytes, Some(code.clone()));
        Ok(code)
    }

    fn link(&mut self, mut instr: Instr) -> Instr {
        match &mut instr {
            Instr::Call { routine, .. } => *routine = self.routine(Method(*routine)),
            Instr::Cast { site, .. } | Instr::CallVirtual { site, .. } | Instr::CallDelegate { site, .. } => {
                self.program.sites.push(Site { subject: *site, latest: Sighting::default(), earlier: Vec::new() });
                *site = self.program.sites.len() as u32 - 1;
            }
            Instr::Unbox { class, .. }
            | Instr::Slow(
                Slow::New { class, .. }
                | Slow::NewDelegate { class, .. }
                | Slow::NewArray { class, .. }
                | Slow::NewGrid { class, .. }
                | Slow::CheckArrayType { class, .. }
                | Slow::Box { class, .. }
                | Slow::UnboxNullable { class, .. },
            ) => *class = self.class(Ty(*class)),
            _ => {}
        }
        instr
    }
}
