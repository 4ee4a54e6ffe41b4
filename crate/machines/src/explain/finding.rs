//! The one sentence above the columns. What is wrong with the code comes first, then what differs.

use super::{Run, short};
use crate::schema::{MethodAccesses, StateMachine};
use cutaway_report::prose::{self, count, group_digits, list};
use cutaway_report::{parting_line, refusal};

pub fn sentence(runs: &[Run]) -> String {
    let Some(first) = runs.first() else { return String::new() };
    let (reports, titles): (Vec<_>, Vec<_>) = runs.iter().map(|run| (&run.report, run.title.clone())).unzip();
    let hang = || Some(reports.iter().find(|report| report.detail.hangs)?.diagnostics.first()?.message.clone());
    (refusal(&reports, &titles))
        .or_else(hang)
        .or_else(|| lost_update(runs))
        .or_else(|| checks(runs))
        .or_else(|| output(runs))
        .or_else(|| fields(runs))
        .unwrap_or_else(|| cost(runs.iter().find(|run| run.setup.runtime.is_recorded).unwrap_or(first), runs))
}

fn titles<'a>(runs: impl Iterator<Item = &'a Run>) -> String {
    list(&runs.map(|run| &run.title).collect::<Vec<_>>())
}

fn lost_update(runs: &[Run]) -> Option<String> {
    let line = runs.iter().find_map(|run| run.report.detail.lost_updates.first())?.span.line;
    let (safe, racing): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.report.detail.lost_updates.is_empty());
    if !safe.is_empty() {
        return Some(format!(
            "Line {line} of {} can lose an update, which {} cannot.",
            titles(racing.into_iter()),
            titles(safe.into_iter())
        ));
    }
    Some(format!("Line {line} can lose an update, on every runtime: its write rests on a read from before an await."))
}

/// `2 remoting checks per iteration`, or the total where no loop accounts for them.
fn check_rate(method: &MethodAccesses) -> String {
    let checks = method.counts.remoting_checks;
    match checks.checked_div(method.turns).filter(|&rate| rate > 0 && method.turns > 1) {
        Some(rate) => format!("{} per iteration", count(rate as u32, "remoting check")),
        None => format!("{} remoting check{}", group_digits(&checks.to_string()), if checks == 1 { "" } else { "s" }),
    }
}

fn checks(runs: &[Run]) -> Option<String> {
    let method = runs.iter().find_map(Run::most_checked)?;
    let (checking, free) = (runs.iter().filter(|run| run.checks() > 0), runs.iter().filter(|run| run.checks() == 0));
    let contrast = free.clone().next().map(|_| format!(", and none on {}", titles(free))).unwrap_or_default();
    Some(format!("{} pays {} on {}{contrast}.", short(&method.key), check_rate(method), titles(checking)))
}

fn output(runs: &[Run]) -> Option<String> {
    let line = parting_line(&runs.iter().map(|run| run.report.facts.output.as_slice()).collect::<Vec<_>>())?;
    Some(format!("The output differs from line {} on.", line + 1))
}

/// The index of the machine that the columns build most differently, judged by the author's own variables.
pub fn most_unlike_machine(runs: &[Run]) -> Option<usize> {
    let shapes: Vec<_> = runs.iter().map(Run::shapes).collect();
    let count = shapes.iter().map(Vec::len).min()?;
    let spread = |&index: &usize| {
        let named = runs.iter().map(|run| {
            let variables = run.report.detail.machines[index].variables.iter();
            variables.filter(|variable| variable.field.is_some() && !variable.name.starts_with('<')).count()
        });
        (named.clone().max().unwrap_or(0) - named.min().unwrap_or(0), std::cmp::Reverse(index))
    };
    (0..count).filter(|&index| shapes.iter().any(|other| other[index] != shapes[0][index])).max_by_key(spread)
}

fn fields(runs: &[Run]) -> Option<String> {
    let index = most_unlike_machine(runs)?;
    let describe = |run: &Run| {
        let machine = &run.report.detail.machines[index];
        format!("a {} of {} on {}", machine.kind, count(machine.fields.len() as u32, "field"), run.title)
    };
    let other = runs.iter().find(|run| run.shapes()[index] != runs[0].shapes()[index])?;
    Some(format!(
        "{} becomes {}, and {}.",
        short(&runs[0].report.detail.machines[index].key),
        describe(&runs[0]),
        describe(other)
    ))
}

/// What the most used machine is, and what a call of it costs.
fn cost(run: &Run, runs: &[Run]) -> String {
    let busiest = |machine: &&StateMachine| (machine.calls_suspended, machine.calls_at_once, machine.fields.len());
    let Some(machine) = run.report.detail.machines.iter().max_by_key(busiest) else {
        return "There is no async method here, so the compiler builds no state machine.".into();
    };
    let shape = format!(
        "{} becomes a {} of {}",
        short(&machine.key),
        machine.kind,
        count(machine.fields.len() as u32, "field")
    );
    let total = |machine: &StateMachine| {
        let bytes = machine.bytes.as_ref()?;
        Some(bytes.suspending.as_ref().map(|parts| parts.iter().map(|part| part.bytes).sum::<u32>()))
    };
    match total(machine) {
        Some(Some(bytes)) => {
            let agrees = |other: &Run| {
                other.report.detail.machines.iter().any(|it| it.key == machine.key && total(it) == total(machine))
            };
            let place = if runs.iter().all(agrees) { String::new() } else { format!(" on {}", run.title) };
            format!("{shape}, and a call that suspends allocates {}{place}.", prose::count(bytes, "byte"))
        }
        Some(None) => format!("{shape}, though it has no await."),
        None => format!("{shape}."),
    }
}
