//! Every recorded benchmark, on every configuration that it was recorded on, with and without tiering.
//!
//! The answers that differ must be exactly those of `known-misses.txt`.

mod support;

use cutaway_report::Status;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use support::{compare, corpus, corpus_folder};

/// `snippet | case | runtimes`, for each case that is off on some runtime, with the figures.
fn misses(name: &str, source: &str) -> BTreeMap<String, String> {
    let recordings: Map<String, Value> =
        serde_json::from_slice(&fs::read(corpus_folder().join(format!("{name}.json"))).unwrap()).unwrap();
    let runtimes: Vec<_> = recordings.keys().flat_map(|id| [id.clone(), format!("{id}-tiered")]).collect();
    let mut found: BTreeMap<&str, (Vec<&str>, Vec<String>)> = BTreeMap::new();
    for (runtime, column) in runtimes.iter().zip(compare(&runtimes, source).columns) {
        let id = runtime.trim_end_matches("-tiered");
        for (case, recorded) in recordings[id]["benchmarks"].as_object().unwrap() {
            let is_tiered = id == runtime;
            let bytes = recorded.get("tieredBytes").filter(|_| is_tiered).unwrap_or(&recorded["bytes"]).as_f64();
            let ours = column.report.facts.benchmarks.get(case);
            let result = ours.and_then(|ours| ours.result.as_deref());
            // With stack allocation, .NET Core 3.1 reads fields that it never zeroed.
            // A declined case has no bytes either, so it must be listed.
            let is_comparable = id != "net3.1+stackalloc" && column.report.status != Status::Unsupported;
            if let Some(real) = recorded["result"].as_str().filter(|_| is_comparable) {
                assert_eq!(result, Some(real), "{name} {case} on {runtime}: {:?}", column.report.diagnostics);
            }
            if ours.map(|ours| ours.bytes) != bytes && !(is_tiered && recorded["unstable"] == true) {
                let (runtimes, figures) = found.entry(case).or_default();
                runtimes.push(runtime);
                figures.push(format!("real {bytes:?}, ours {:?}", ours.map(|ours| ours.bytes)));
            }
        }
    }
    found
        .into_iter()
        .map(|(case, (on, figures))| (format!("{name} | {case} | {}", on.join(" ")), figures.join("; ")))
        .collect()
}

#[test]
fn every_answer_is_the_recorded_one_or_a_known_miss() {
    let snippets = corpus();
    assert!(!snippets.is_empty(), "no recordings were found");
    let found: BTreeMap<_, _> = snippets.iter().flat_map(|(name, source)| misses(name, source)).collect();
    let listed = include_str!("known-misses.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let known: BTreeSet<_> =
        listed.filter(|line| snippets.iter().any(|(name, _)| line.starts_with(&format!("{name} |")))).collect();
    let new = found
        .iter()
        .filter(|(miss, _)| !known.contains(miss.as_str()))
        .map(|(miss, figures)| format!("not listed: {miss}\n  {figures}"));
    let gone = known.iter().filter(|miss| !found.contains_key(**miss)).map(|miss| format!("no longer a miss: {miss}"));
    let faults: Vec<_> = new.chain(gone).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
