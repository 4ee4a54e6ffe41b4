//! Several runtimes side by side: what differs, and why.

mod finding;
mod sweep;

pub use sweep::sweep;

use crate::run::{self, Effort};
use crate::runtime::{self, Behaviour, Setup};
use crate::schema::{AsyncReport, MethodAccesses, StateMachine};
use cutaway_report::{Column, Comparison, Lineup, Mark, Row, Source, Span, Status, Tone, align, parting_line, prose};

struct Run {
    setup: Setup,
    title: String,
    report: AsyncReport,
}

fn run_all(source: &Source, setups: impl Iterator<Item = Setup>, mut effort: Effort) -> Vec<Run> {
    let runs = setups.map(|setup| {
        let report = run::run(source, setup, effort);
        effort = effort.after(&report);
        Run { setup, title: runtime::catalog().title(&setup.spelling()), report }
    });
    runs.collect()
}

impl Run {
    fn checks(&self) -> u64 {
        self.report.detail.methods.iter().map(|method| method.counts.remoting_checks).sum()
    }

    /// The first of the methods with the most remoting checks, if any has one.
    fn most_checked(&self) -> Option<&MethodAccesses> {
        let checked = self.report.detail.methods.iter().rev().filter(|method| method.counts.remoting_checks > 0);
        checked.max_by_key(|method| method.counts.remoting_checks)
    }

    /// For each machine, its kind and the names of the variables that it hoists.
    fn shapes(&self) -> Vec<(&'static str, Vec<String>)> {
        let shape = |machine: &StateMachine| {
            let hoisted = machine.variables.iter().filter(|variable| variable.field.is_some());
            let mut names: Vec<_> = hoisted.map(|variable| variable.name.clone()).collect();
            tiny_sort::stable::sort(&mut names);
            (machine.kind, names)
        };
        self.report.detail.machines.iter().map(shape).collect()
    }

    fn behaviour(&self) -> impl PartialEq {
        (self.report.status, self.report.detail.hangs, &self.report.facts.output, &self.report.facts.uncaught)
    }

    fn agrees_with(&self, other: &Self) -> bool {
        self.behaviour() == other.behaviour() && self.checks() == other.checks() && self.shapes() == other.shapes()
    }

    fn why(&self) -> Option<(String, Option<Span>)> {
        if let Some(method) = self.most_checked() {
            let is_async = self.report.facts.state_machines.contains_key(&method.key);
            let rest = if is_async {
                "inside `MoveNext` that is the machine, not the object"
            } else {
                "this is another object"
            };
            let line = method.check_lines.iter().max_by_key(|line| line.checks).map(|line| line.span);
            return Some((
                format!("Only a method's own `this` is exempt from the check for a proxy, and {rest}."),
                line,
            ));
        }
        let rule = match self.setup.has(Behaviour::HoistsLiveVariables) {
            _ if self.report.detail.machines.is_empty() => return None,
            _ if self.report.detail.has_marshal_by_ref && self.setup.has(Behaviour::HasNoRemoting) => {
                "There is no remoting, so deriving from `MarshalByRefObject` changes nothing."
            }
            false => "The C# 5 compiler makes a field of every local, and loads `this` from the machine at each use.",
            true if self.setup.is_debug => {
                "Debug makes the machine a class and every variable a field, so that a debugger can show them."
            }
            true => {
                "Release makes a field only of what must outlive an await, and keeps the machine on the stack until it first suspends."
            }
        };
        Some((rule.into(), None))
    }
}

/// The method's name without its type.
fn short(key: &str) -> String {
    prose::code(key.split_once('.').map_or(key, |(_, name)| name))
}

pub fn compare(lineup: &Lineup) -> Comparison<AsyncReport> {
    let run_variant = |source| run_all(&Source::new(source), lineup.runtimes.iter().map(Setup::of), Effort::full());
    let mut by_variant: Vec<_> =
        lineup.variants.iter().map(|variant| run_variant(variant.source).into_iter()).collect();
    let columns = lineup.columns().zip(lineup.titles(&runtime::catalog()));
    let runs: Vec<_> =
        columns.filter_map(|((variant, _), title)| Some(Run { title, ..by_variant[variant].next()? })).collect();
    let rows = align(&runs.iter().map(|run| run.report.trace.as_slice()).collect::<Vec<_>>());
    let agree = runs.iter().all(|run| run.report.status == Status::Complete && run.agrees_with(&runs[0]));
    let line = parting_line(&runs.iter().map(|run| run.report.facts.output.as_slice()).collect::<Vec<_>>());
    let (finding, first_difference) = (finding::sentence(&runs), first_difference(&runs, &rows, line));
    let columns = runs.into_iter().map(|run| {
        let (why, why_span) = run.why().unzip();
        let mark = line
            .filter(|&line| line < run.report.facts.output.len())
            .map(|line| Mark { line: line as u32, tone: Tone::Neutral });
        Column { title: run.title, report: run.report, why, why_span: why_span.flatten(), mark }
    });
    Comparison { finding, columns: columns.collect(), rows, first_difference, agree }
}

/// The row that prints the first different line; or else the first in a method whose checks or whose machine differ.
fn first_difference(runs: &[Run], rows: &[Row], line: Option<usize>) -> Option<u32> {
    let (column, step) = runs.iter().enumerate().find_map(|(column, run)| {
        let detail = &run.report.detail;
        if let Some(line) = line {
            return Some((column, detail.lines.get(line)?.step));
        }
        let machine = if runs.iter().any(|other| other.checks() != run.checks()) {
            let key = &run.most_checked()?.key;
            detail.machines.iter().position(|machine| machine.key == *key)?
        } else {
            finding::most_unlike_machine(runs)?
        };
        let steps = || (0..).zip(&detail.moments).filter(|(_, moment)| moment.machine == Some(machine as u32));
        Some((column, steps().find(|(_, moment)| moment.is_summary).or(steps().next())?.0))
    })?;
    rows.iter().position(|row| row.steps[column] == Some(step)).map(|row| row as u32)
}
