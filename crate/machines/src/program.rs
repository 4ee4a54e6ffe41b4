//! A snippet, compiled for one runtime.

use crate::runtime::{Behaviour, Setup};
use cutaway_clr::{LibraryCache, Loader, Machine};
use cutaway_csharp::{Build, LostUpdate, Races, Settings, StateMachine};
use cutaway_il::{Framework, Refusal};
use cutaway_report::{ByteSpan, Source};

/// .NET Framework has no library of its own here, so its columns show its compiler and its remoting only.
pub const FRAMEWORK: Framework = Framework::Net10;

pub struct Program {
    pub loader: Loader,
    /// In source order.
    pub functions: Vec<StateMachine>,
    pub lost_updates: Vec<LostUpdate>,
    pub idle_reads: Vec<ByteSpan>,
}

impl Program {
    pub fn compile(source: &Source, setup: Setup) -> Result<Self, Refusal> {
        let build = match setup.has(Behaviour::HoistsLiveVariables) {
            false => Build::CSharp5,
            true if setup.is_debug => Build::Debug,
            true => Build::Release,
        };
        let compiled = cutaway_csharp::compile(source.text(), Settings { framework: FRAMEWORK, build })?;
        let (functions, Races { lost_updates, idle_reads }) = (compiled.state_machines().to_vec(), compiled.races());
        Ok(Self { loader: Loader::new(compiled, &LibraryCache::of(FRAMEWORK)), functions, lost_updates, idle_reads })
    }

    /// A fresh machine that may take this many steps.
    pub fn machine(
        &self,
        steps: u64,
        settings: impl FnOnce(cutaway_clr::Settings) -> cutaway_clr::Settings,
    ) -> Machine<'_> {
        let mut machine = Machine::new(&self.loader, settings(cutaway_clr::Settings::of(FRAMEWORK)));
        machine.allow_steps(steps);
        machine
    }
}

/// The stretch of source that a function's code comes from.
pub fn extent(function: &StateMachine) -> ByteSpan {
    let spans = function.listing.iter().filter_map(|line| line.span);
    spans.fold(function.span, |all, span| ByteSpan::new(all.start.min(span.start), all.end.max(span.end)))
}
