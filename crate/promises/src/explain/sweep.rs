//! Every runtime, in runs of neighbours that agree, with the change at each boundary.

use super::{Moved, Run, SIDE_WORK, cause, parting_line};
use crate::names;
use crate::run::{self, Effort};
use crate::runtime::{self, RUNTIMES, Setup};
use cutaway_report::{Boundary, Change, Group, Spelling, Status, Sweep, Tone, group_title, prose};

const TRACED_STEPS: usize = 200;

pub fn sweep(source: &str, like: &Spelling) -> Sweep {
    let mut runs: Vec<_> =
        RUNTIMES.iter().map(|runtime| Run::aside(source, Setup { runtime, ..run::setup_for(like) })).collect();
    // In order of V8 if the hosts agree, so that each change appears once. Otherwise each host has a line of its own.
    let boundaries = |runs: &[&Run]| runs.windows(2).filter(|pair| pair[0].answer() != pair[1].answer()).count();
    let mut by_engine: Vec<_> = runs.iter().collect();
    tiny_sort::stable::sort_by_key(&mut by_engine, |run| run.setup.runtime.engine_order());
    if boundaries(&by_engine) < boundaries(&runs.iter().collect::<Vec<_>>()) {
        tiny_sort::stable::sort_by_key(&mut runs, |run| run.setup.runtime.engine_order());
    }

    let alike: Vec<_> = runs.chunk_by(|first, second| first.answer() == second.answer()).collect();
    // One run of each group is repeated with its trace, for the tick of the line that moves.
    let effort = Effort { work: SIDE_WORK, steps_kept: TRACED_STEPS };
    let traced: Vec<_> = alike
        .iter()
        .map(|group| (alike.len() > 1 && group[0].has_answer()).then(|| Run::new(source, group[0].setup, effort)))
        .collect();
    let leaders: Vec<_> =
        alike.iter().zip(&traced).map(|(group, traced)| traced.as_ref().unwrap_or(&group[0])).collect();
    let completed: Vec<_> = leaders.iter().copied().filter(|run| run.report.status == Status::Complete).collect();
    let clean: Vec<_> = completed.iter().copied().filter(|run| run.report.facts.uncaught.is_none()).collect();
    let catalog = runtime::catalog();
    let groups = alike.iter().enumerate().map(|(index, group)| {
        let (summary, tone) = summary(leaders[index], &completed, &clean);
        let previous = index.checked_sub(1).and_then(|index| alike[index].last());
        Group {
            runtimes: group
                .iter()
                .map(|run| catalog.spell(&Spelling { id: run.setup.runtime.id, ..like.clone() }))
                .collect(),
            title: group_title(
                &group.iter().map(|run| run.setup.runtime.name).collect::<Vec<_>>(),
                &["Node", "Chrome"],
            ),
            summary,
            tone,
            boundary: previous.map(|previous| boundary(source, previous, &group[0])),
        }
    });
    Sweep { groups: groups.collect() }
}

fn summary(run: &Run, completed: &[&Run], clean: &[&Run]) -> (String, Tone) {
    let own = clean.iter().position(|other| std::ptr::eq(*other, run));
    if let (Some(own), Some(moved)) = (own, Moved::among(clean)) {
        let place = match moved.positions[own] {
            0 => "first".to_owned(),
            position if position + 1 == run.output().len() => "last".to_owned(),
            position => format!("as output line {}", position + 1),
        };
        return (format!("{} {place}", prose::code(moved.text)), moved.tone(own));
    }
    let line = parting_line(if own.is_some() { clean } else { completed }).and_then(|index| run.output().get(index));
    let text = match (run.report.status, line, &run.report.facts.uncaught) {
        (Status::Invalid, ..) => "syntax error".to_owned(),
        (Status::Unsupported, ..) => "not modelled".to_owned(),
        (Status::Limit, ..) => "too long to sweep".to_owned(),

        (.., Some(error)) if !clean.is_empty() || line.is_none() => {
            // The kind is enough, unless it is the message that differs.
            let is_only_one = completed.len() == clean.len() + 1;
            format!(
                "throws {}",
                prose::code(if is_only_one { error.split(':').next().unwrap_or_default() } else { error })
            )
        }
        (_, Some(line), _) => format!("prints {}", prose::quote(line)),
        (_, None, _) => format!("prints {}", prose::count(run.output().len() as u32, "line")),
    };
    (text, Tone::Neutral)
}

fn boundary(source: &str, before: &Run, after: &Run) -> Boundary {
    let changes: Vec<_> = cause::causes(source, before, after).iter().map(|behaviour| behaviour.change()).collect();
    Boundary { changes: if changes.is_empty() { vec![unnamed_change(before, after)] } else { changes } }
}

/// For a difference that no behaviour accounts for.
fn unnamed_change(before: &Run, after: &Run) -> Change {
    fn missing(run: &Run) -> Option<&str> {
        run.diagnostic("missing-builtin")?.message.split('`').nth(1)
    }
    // A name that only the other host has is no addition.
    let is_addition = |name: &&str| {
        missing(after) != Some(*name)
            && (before.setup.runtime.host == after.setup.runtime.host || names::is_language(name))
    };
    let added = missing(before).filter(is_addition);
    let (release, title) = match added {
        None if before.setup.runtime.host != after.setup.runtime.host => {
            ("Another host".to_owned(), "other APIs, another loop".to_owned())
        }
        _ if !before.has_answer() || !after.has_answer() => ("Unknown".to_owned(), "one side has no answer".to_owned()),
        Some(name) => (format!("By {}", after.setup.runtime.name), format!("adds `{name}`")),
        None => (format!("By {}", after.setup.runtime.name), "a change in its library".to_owned()),
    };
    Change { release, title, url: None }
}
