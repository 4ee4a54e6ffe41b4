//! Sets runs side by side: what differs, where they part, and which upstream change is the cause.

mod cause;
mod comparison;
mod finding;
mod sweep;

pub use comparison::compare;
pub use sweep::sweep;

use crate::run::{self, Effort};
use crate::runtime::{self, Behaviour, Setup};
use crate::schema::{PromisesFacts, PromisesReport};
use cutaway_report::{Diagnostic, Status};

/// The work allowed to a run that only explains another, so that a long snippet cannot stall the page many times over.
const SIDE_WORK: u64 = run::MAX_WORK / 8;

struct Run {
    setup: Setup,
    report: PromisesReport,
    consulted: Vec<&'static Behaviour>,
}

impl Run {
    fn new(source: &str, setup: Setup, effort: Effort) -> Self {
        let report = run::run(source, setup, effort);
        Self { setup, report, consulted: runtime::consulted() }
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

/// The index of the first line on which the outputs differ, if they do.
fn parting_line(runs: &[&Run]) -> Option<usize> {
    let longest = runs.iter().map(|run| run.output().len()).max()?;
    (0..longest).find(|&index| runs.iter().any(|run| run.output().get(index) != runs[0].output().get(index)))
}

/// A line that all the runs print, and that some print later than others: the one that moves furthest.
fn moving_line<'a>(runs: &[&'a Run]) -> Option<(&'a str, Vec<usize>)> {
    let from = parting_line(runs)?;
    let candidates = runs.iter().filter_map(|run| run.output().get(from)).filter_map(|line| {
        let positions =
            runs.iter().map(|run| Some(from + run.output().get(from..)?.iter().position(|other| other == line)?));
        Some((line.as_str(), positions.collect::<Option<Vec<_>>>()?))
    });
    // Reversed, so that of two lines that move equally, the first column's wins.
    candidates.rev().max_by_key(|(_, positions)| positions.iter().max().copied())
}
