//! Sets runs side by side: what differs, where they part, and which upstream change is the cause.

mod cause;
mod comparison;
mod finding;
mod reason;
mod sweep;

pub use comparison::compare;
pub use sweep::sweep;

use crate::run::{self, Effort};
use crate::runtime::{self, Behaviour, Setup};
use crate::schema::{PromisesFacts, PromisesReport};
use cutaway_report::{Diagnostic, Status, Tone};

/// The work allowed to a run that only explains another, so that a long snippet cannot stall the page many times over.
const SIDE_WORK: u64 = run::MAX_WORK / 8;

struct Run {
    setup: Setup,
    /// Which variant of the snippet it ran.
    variant: usize,
    report: PromisesReport,
    consulted: Vec<&'static Behaviour>,
}

impl Run {
    fn new(source: &str, setup: Setup, effort: Effort) -> Self {
        let report = run::run(source, setup, effort);
        Self { setup, variant: 0, report, consulted: runtime::consulted() }
    }

    /// A run for its answer alone.
    fn aside(source: &str, setup: Setup) -> Self {
        Self::new(source, setup, Effort { work: SIDE_WORK, steps_kept: 0 })
    }

    /// What two runs must share to agree. A run that was cut short has no facts to go by.
    fn answer(&self) -> (Status, Option<&PromisesFacts>) {
        (self.report.status, self.has_answer().then_some(&self.report.facts))
    }

    fn has_answer(&self) -> bool {
        matches!(self.report.status, Status::Complete | Status::Invalid)
    }

    fn output(&self) -> &[String] {
        &self.report.facts.output
    }

    fn diagnostic(&self, code: &str) -> Option<&Diagnostic> {
        self.report.diagnostics.iter().find(|diagnostic| diagnostic.code == code)
    }
}

fn parting_line(runs: &[&Run]) -> Option<usize> {
    cutaway_report::parting_line(&runs.iter().map(|run| run.output()).collect::<Vec<_>>())
}

/// A line that all the runs print, some of them later than others.
struct Moved<'a> {
    text: &'a str,
    /// For each run, where the line stands.
    positions: Vec<usize>,
    /// For each run, the phase and tick in which it is printed, if the trace reaches that far.
    times: Vec<Option<(u32, u32)>>,
}

impl<'a> Moved<'a> {
    /// If the runs print the same lines in different orders, the line that moved. Of two that swap places, that is
    /// the one whose own tick changed.
    fn among(runs: &[&'a Run]) -> Option<Self> {
        let from = parting_line(runs)?;
        let sorted = |run: &'a Run| {
            let mut lines: Vec<_> = run.output()[from..].iter().collect();
            tiny_sort::stable::sort(&mut lines);
            lines
        };
        let lines = sorted(runs[0]);
        if runs[1..].iter().any(|run| sorted(run) != lines) {
            return None;
        }
        let candidates = runs.iter().filter_map(|run| Self::find(runs, &run.output()[from], from));
        // Reversed, so that of two lines that move equally, the first column's wins.
        candidates.rev().max_by_key(|moved| {
            (moved.times.iter().any(|time| *time != moved.times[0]), moved.positions.iter().max().copied())
        })
    }

    fn find(runs: &[&Run], text: &'a str, from: usize) -> Option<Self> {
        let position = |run: &&Run| Some(from + run.output()[from..].iter().position(|line| line == text)?);
        let positions = runs.iter().map(position).collect::<Option<Vec<_>>>()?;
        let time = |(run, &position): (&&Run, &usize)| {
            let line = run.report.detail.lines.get(position)?;
            Some((run.report.trace.get(line.step as usize)?.phase, line.tick))
        };
        Some(Self { text, times: runs.iter().zip(&positions).map(time).collect(), positions })
    }

    /// Fast or slow only if the line's own time differs.
    fn tone(&self, run: usize) -> Tone {
        match (self.times.iter().min().copied().flatten(), self.times.iter().max().copied().flatten()) {
            (Some(earliest), Some(latest)) if earliest < latest => {
                if self.times[run] == Some(earliest) {
                    Tone::Fast
                } else {
                    Tone::Extra
                }
            }
            _ => Tone::Neutral,
        }
    }
}
