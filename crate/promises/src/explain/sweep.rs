//! Every runtime, in runs of neighbours that agree, with the change at each boundary.

use super::{Run, cause, moving_line, parting_line};
use crate::run;
use crate::runtime::{self, RUNTIMES, Setup};
use cutaway_report::{Boundary, Change, Group, Spelling, Status, Sweep, Tone, prose};

pub fn sweep(source: &str, like: &Spelling) -> Sweep {
    let mut runs: Vec<_> =
        RUNTIMES.iter().map(|runtime| Run::aside(source, Setup { runtime, ..run::setup_for(like) })).collect();
    // In order of V8 if the hosts agree, so that each change appears once. Otherwise each host has a line of its own.
    let boundaries = |runs: &[&Run]| runs.windows(2).filter(|pair| pair[0].answer() != pair[1].answer()).count();
    let mut by_engine: Vec<_> = runs.iter().collect();
    by_engine.sort_by_key(|run| run.setup.runtime.engine_order());
    if boundaries(&by_engine) < boundaries(&runs.iter().collect::<Vec<_>>()) {
        runs.sort_by_key(|run| run.setup.runtime.engine_order());
    }

    let alike: Vec<_> = runs.chunk_by(|first, second| first.answer() == second.answer()).collect();
    let completed: Vec<_> =
        alike.iter().map(|group| &group[0]).filter(|run| run.report.status == Status::Complete).collect();
    let catalog = runtime::catalog();
    let groups = alike.iter().enumerate().map(|(index, group)| {
        let (summary, tone) = summary(&group[0], &completed);
        let previous = index.checked_sub(1).and_then(|index| alike[index].last());
        Group {
            runtimes: group
                .iter()
                .map(|run| catalog.spell(&Spelling { id: run.setup.runtime.id, ..like.clone() }))
                .collect(),
            title: title(group),
            summary,
            tone,
            boundary: previous.map(|previous| boundary(source, previous, &group[0])),
        }
    });
    Sweep { groups: groups.collect() }
}

/// `Node 10, 11 · Chrome 71`, `Node 12 to 26`.
fn title(group: &[Run]) -> String {
    let families = ["Node", "Chrome"].into_iter().filter_map(|family| {
        let releases: Vec<_> = group.iter().filter_map(|run| run.setup.runtime.name.strip_prefix(family)).collect();
        match releases.as_slice() {
            [] => None,
            [first, _, .., last] => Some(format!("{family}{first} to{last}")),
            few => Some(format!("{family}{}", few.join(","))),
        }
    });
    families.collect::<Vec<_>>().join(" · ")
}

fn summary(run: &Run, completed: &[&Run]) -> (String, Tone) {
    let own = completed.iter().position(|other| std::ptr::eq(*other, run));
    if let (Some(own), Some((line, positions))) = (own, moving_line(completed)) {
        let place = match positions[own] {
            0 => "first".to_owned(),
            position if position + 1 == run.output().len() => "last".to_owned(),
            position => format!("on line {}", position + 1),
        };
        let tone = if positions.iter().any(|&other| other < positions[own]) { Tone::Extra } else { Tone::Fast };
        return (format!("{} {place}", prose::code(line)), tone);
    }
    let line = parting_line(completed).and_then(|index| run.output().get(index));
    let text = match (run.report.status, line, &run.report.facts.uncaught) {
        (Status::Invalid, ..) => "syntax error".to_owned(),
        (Status::Unsupported, ..) => "not modelled".to_owned(),
        (Status::Limit, ..) => "too long to sweep".to_owned(),
        (_, Some(line), _) => format!("prints {}", prose::code(line)),
        (_, None, Some(error)) => format!("throws {}", prose::code(error.split(':').next().unwrap_or_default())),
        (_, None, None) => format!("prints {}", prose::count(run.output().len() as u32, "line")),
    };
    (text, Tone::Neutral)
}

fn boundary(source: &str, before: &Run, after: &Run) -> Boundary {
    let mut changes: Vec<_> = cause::causes(source, before, after).iter().map(|behaviour| behaviour.change()).collect();
    if changes.is_empty() {
        let missing = before.diagnostic("missing-builtin").filter(|_| {
            after
                .diagnostic("missing-builtin")
                .is_none_or(|next| Some(next.span) != before.diagnostic("missing-builtin").map(|it| it.span))
        });
        let name = missing.and_then(|diagnostic| diagnostic.message.split('`').nth(1));
        let title = match name {
            _ if before.setup.runtime.host != after.setup.runtime.host => "a different host".to_owned(),
            _ if !before.has_answer() || !after.has_answer() => "the model has no answer for one side".to_owned(),
            Some(name) => format!("adds `{name}`"),
            None => "its library differs".to_owned(),
        };
        changes.push(Change { release: after.setup.runtime.name.to_owned(), title, url: None });
    }
    Boundary { changes }
}
