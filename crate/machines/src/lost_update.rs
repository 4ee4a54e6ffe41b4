//! Puts a lost update into words, with an order of two calls that loses it.

use crate::overwrites::Overwrite;
use crate::schema::{InterleavedAction, LostUpdate};
use cutaway_report::{Diagnostic, Severity, Source, Span, prose};

pub fn explain(source: &Source, found: &cutaway_csharp::LostUpdate) -> (Diagnostic, LostUpdate) {
    let name = prose::code(&found.name);
    let [read, suspension, write] = [found.read, found.suspension, found.write].map(|span| source.span(span));
    let message = format!(
        "{name} is read on line {}, before the await on line {}, and written after it. If two calls overlap, both read \
         the same value, and the later write undoes the earlier.",
        read.line, suspension.line
    );
    let hint = "Read it after the await, or hold a `SemaphoreSlim` from the read to the write.";
    let actions = [
        (0, read, format!("reads {name}")),
        (0, suspension, "suspends".into()),
        (1, read, format!("reads the same {name}")),
        (1, suspension, "suspends".into()),
        (0, write, format!("resumes and writes {name}")),
        (1, write, "resumes and overwrites it: the first write is lost".into()),
    ];
    warn(message, hint, write, &actions)
}

/// For an update that only the program's own run shows to be lost.
pub fn explain_overwrite(source: &Source, found: &Overwrite) -> (Diagnostic, LostUpdate) {
    let [read, suspension, change, write] =
        [found.read, found.suspension, found.change, found.write].map(|span| source.span(span));
    let message = format!(
        "In this run, this undoes a change made on line {}. That came after the read on line {}, and the call does not \
         read the state again before it overwrites it.",
        change.line, read.line
    );
    let hint = "Read it again after the await, or let all that change it share one `SemaphoreSlim`.";
    let actions = [
        (0, read, "reads the state".into()),
        (0, suspension, "suspends".into()),
        (1, change, "changes the state".into()),
        (0, write, "resumes and overwrites it: the change is lost".into()),
    ];
    warn(message, hint, write, &actions)
}

fn warn(message: String, hint: &str, write: Span, actions: &[(u32, Span, String)]) -> (Diagnostic, LostUpdate) {
    let interleaving =
        actions.iter().cloned().map(|(call, span, text)| InterleavedAction { call, span, text }).collect();
    let diagnostic =
        Diagnostic { severity: Severity::Warning, code: "lost-update", message, hint: Some(hint.into()), span: write };
    (diagnostic, LostUpdate { span: write, interleaving })
}

/// For a suspected update that the program's own run has cleared.
pub fn note_harmless(source: &Source, found: &cutaway_csharp::LostUpdate) -> Diagnostic {
    let message = format!(
        "{} is read before the await on line {} and written after it. In this run that undoes no other change, \
         so no update is lost.",
        prose::code(&found.name),
        source.span(found.suspension).line
    );
    let hint = Some("That holds only while no two calls on the same state overlap.".into());
    Diagnostic { severity: Severity::Info, code: "write-after-await", message, hint, span: source.span(found.write) }
}
