//! What holds of every report, checked on corpus snippets as they are, half typed, and with a piece cut out.

mod support;

use cutaway_promises::Promises;
use cutaway_promises::schema::PromisesReport;
use cutaway_report::{Lab, Status};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use std::fs;

fn snippets() -> Vec<String> {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../conformance/promises")).unwrap();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() != "json").collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn damaged(source: &str, kind: u8, at: Index) -> String {
    let offset = source.floor_char_boundary(at.index(source.len()));
    match kind {
        0 => source.to_owned(),
        1 => source[..offset].to_owned(),
        _ => format!("{}{}", &source[..offset], &source[source.ceil_char_boundary(offset + 1)..]),
    }
}

fn check_consistency(source: &str, report: &PromisesReport) {
    let (detail, steps) = (&report.detail, report.trace.len() as u32);
    let spans = (report.trace.iter().flat_map(|step| step.notes.iter().map(|note| note.span).chain([step.span])))
        .chain(report.diagnostics.iter().map(|diagnostic| diagnostic.span))
        .chain(detail.promises.iter().map(|promise| promise.span))
        .chain(detail.jobs.iter().map(|job| job.span));
    let length = source.encode_utf16().count() as u32;
    for span in spans {
        assert!(span.line >= 1 && span.start <= span.end && span.end <= length, "{span:?}");
    }
    assert!(report.trace.iter().all(|step| !step.reason.is_empty() && !step.label.is_empty()));
    assert!(report.trace.is_sorted_by_key(|step| step.phase) && steps <= report.step_count);
    assert!(report.status == Status::Complete || !report.diagnostics.is_empty());

    let lifetimes = (detail.jobs.iter().map(|job| (job.queued, job.left)))
        .chain(detail.promises.iter().map(|promise| (promise.created, promise.settled.as_ref().map(|end| end.step))))
        .chain(detail.edges.iter().map(|edge| (edge.created, edge.fired)))
        .chain(detail.lines.iter().map(|line| (line.step, None)));
    for (start, end) in lifetimes {
        assert!(start <= end.unwrap_or(start) && end.unwrap_or(start) < steps, "{start} to {end:?} of {steps}");
    }
    assert!(detail.edges.iter().all(|edge| (edge.from.max(edge.to) as usize) < detail.promises.len()));
    if steps == report.step_count {
        assert_eq!(detail.lines.len(), report.facts.output.len());
        assert_eq!(detail.promises.len() as u32, detail.totals.promises);
    }
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn reports_are_consistent_and_repeatable(
        snippet in select(snippets()),
        runtime in select(Promises::catalog().runtimes),
        (kind, at) in (0..3_u8, any::<Index>()),
    ) {
        let source = damaged(&snippet, kind, at);
        let report = support::run(runtime.id, &source);
        check_consistency(&source, &report);
        prop_assert_eq!(report, support::run(runtime.id, &source));
    }
}
