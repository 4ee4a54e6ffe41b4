//! The columns that the author chose, each with its reason.

use super::{Run, SIDE_WORK, cause, finding, moving_line, parting_line};
use crate::run::{self, Effort};
use crate::runtime::{self, ordering};
use crate::schema::{AwaitRecord, PromisesReport};
use cutaway_report::{Column, Comparison, Mark, Row, Span, Spelling, Status, Tone, align, group_alike};

pub fn compare(source: &str, runtimes: &[Spelling]) -> Comparison<PromisesReport> {
    let mut effort = Effort::FULL;
    let mut runs = Vec::new();
    for spelling in runtimes {
        let run = Run::new(source, run::setup_for(spelling), effort);
        // What ran away in one column nearly always does in the rest, and the author is waiting.
        if run.report.status == Status::Limit {
            effort.work = SIDE_WORK;
        }
        runs.push(run);
    }
    let catalog = runtime::catalog();
    let titles: Vec<_> = runtimes.iter().map(|spelling| catalog.title(spelling)).collect();
    let groups = group_alike(&runs.iter().map(Run::answer).collect::<Vec<_>>());
    let completed: Vec<_> = runs.iter().filter(|run| run.report.status == Status::Complete).collect();

    let reasons: Vec<_> = runs.iter().map(|run| why(source, run, &runs)).collect();
    let marks: Vec<_> = runs.iter().map(|run| mark(run, &completed)).collect();
    let rows = align(&runs.iter().map(|run| run.report.trace.as_slice()).collect::<Vec<_>>());
    let agree = groups.len() <= 1 && runs.iter().all(Run::has_answer);
    let first_difference = if groups.len() > 1 { first_difference(&runs, &rows) } else { None };
    let finding = finding::sentence(&runs, &titles, &groups);

    let columns = runs.into_iter().zip(titles).zip(reasons).zip(marks).map(|(((run, title), reason), mark)| {
        let (why, why_span) = reason.unzip();
        Column { title, report: run.report, why, why_span: why_span.flatten(), mark }
    });
    Comparison { finding, columns: columns.collect(), rows, first_difference, agree }
}

/// The first `await` of `run` that takes a different number of ticks in `other`.
pub(super) fn diverging_await<'a>(run: &'a Run, other: &'a Run) -> Option<(&'a AwaitRecord, &'a AwaitRecord)> {
    let pairs = run.report.detail.awaits.iter().zip(&other.report.detail.awaits);
    pairs.take_while(|(ours, theirs)| ours.span == theirs.span).find(|(ours, theirs)| ours.ticks != theirs.ticks)
}

fn why(source: &str, run: &Run, all: &[Run]) -> Option<(String, Option<Span>)> {
    if let Some(diagnostic) = run.report.diagnostics.first().filter(|_| run.report.status != Status::Complete) {
        return Some((diagnostic.message.clone(), Some(diagnostic.span)));
    }
    let rivals = all.iter().filter(|other| other.report.status == Status::Complete && other.answer() != run.answer());
    let distance = |other: &&Run| runtime::position(other.setup.runtime).abs_diff(runtime::position(run.setup.runtime));
    let Some(rival) = rivals.min_by_key(distance) else {
        let record = all.iter().find_map(|other| diverging_await(run, other)).map(|(ours, _)| ours).or(run
            .report
            .detail
            .awaits
            .first())?;
        return Some((record.reason.clone(), Some(record.span)));
    };
    if let Some(diagnostic) = run.diagnostic("missing-builtin") {
        return Some((diagnostic.message.clone(), Some(diagnostic.span)));
    }
    let Some(&cause) = cause::causes(source, run, rival).first() else {
        return run
            .report
            .facts
            .uncaught
            .as_ref()
            .and(run.diagnostic("uncaught"))
            .map(|diagnostic| (diagnostic.hint.clone().unwrap_or_default(), Some(diagnostic.span)));
    };
    let concerns_await = [&ordering::AWAIT_SKIPS_WRAPPER, &ordering::RESOLVE_ALWAYS_QUEUES].contains(&cause);
    if let Some((record, _)) = diverging_await(run, rival).filter(|_| concerns_await) {
        return Some((record.reason.clone(), Some(record.span)));
    }
    let (has_it, change) = (cause.is_in(run.setup.runtime), cause.change());
    let sentence = cause.contrast.map(|contrast| contrast[usize::from(has_it)].to_owned());
    Some((
        sentence.unwrap_or_else(|| {
            format!("This runtime is from {} a change: {}.", if has_it { "after" } else { "before" }, change.title)
        }),
        None,
    ))
}

fn mark(run: &Run, completed: &[&Run]) -> Option<Mark> {
    let own = completed.iter().position(|other| std::ptr::eq(*other, run))?;
    match moving_line(completed) {
        Some((_, positions)) => {
            let tone = if positions.iter().any(|&other| other < positions[own]) { Tone::Extra } else { Tone::Fast };
            Some(Mark { line: positions[own] as u32, tone })
        }
        None => parting_line(completed)
            .filter(|&line| line < run.output().len())
            .map(|line| Mark { line: line as u32, tone: Tone::Neutral }),
    }
}

/// The first row in which a column prints the line on which they part. If the output is the same, they part at the end.
fn first_difference(runs: &[Run], rows: &[Row]) -> Option<u32> {
    let line = parting_line(&runs.iter().collect::<Vec<_>>());
    let steps = runs.iter().map(|run| match line {
        Some(line) => run.report.detail.lines.get(line).map(|line| line.step),
        None => run.report.step_count.checked_sub(1),
    });
    let steps: Vec<_> = steps.collect();
    let row = rows
        .iter()
        .position(|row| row.steps.iter().zip(&steps).any(|(taken, wanted)| taken.is_some() && taken == wanted));
    row.map(|row| row as u32)
}
