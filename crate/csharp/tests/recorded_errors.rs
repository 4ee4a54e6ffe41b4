//! Snippets for which Roslyn's errors are recorded, and their look-alikes that compile.

use cutaway_csharp::{Settings, compile};
use cutaway_il::Framework;
use cutaway_report::Status;
use std::collections::BTreeMap;

#[test]
fn ref_safety() {
    refuses_only_what_roslyn_does(include_str!("../../../conformance/csharp-errors/ref-safety.json"));
}

#[test]
fn common_mistakes() {
    refuses_only_what_roslyn_does(include_str!("../../../conformance/csharp-errors/mistakes.json"));
}

#[test]
fn rare_forms_that_compile() {
    refuses_only_what_roslyn_does(include_str!("../../../conformance/csharp-errors/valid.json"));
}

#[test]
fn partial_members() {
    refuses_only_what_roslyn_does(include_str!("../../../conformance/csharp-errors/partial.json"));
}

fn refuses_only_what_roslyn_does(recording: &str) {
    let recorded: BTreeMap<String, Vec<String>> = serde_json::from_str(recording).unwrap();
    let mut misses = Vec::new();
    for (source, codes) in recorded {
        let refusal = compile(&source, Settings::release(Framework::Net10)).err();
        let agrees = refusal.as_ref().map_or(codes.is_empty(), |refusal| {
            // Mistakes that any type can make, such as a missing conversion, cite no code.
            let cited = refusal.message.strip_suffix(").").and_then(|text| text.rsplit('(').next());
            let fits = |code: &String| cited.is_none_or(|cited| cited == code);
            refusal.status == Status::Invalid && refusal.span.is_some() && codes.iter().any(fits)
        });
        if !agrees {
            misses.push(format!("{source}\n  real {codes:?}, ours {:?}", refusal.map(|refusal| refusal.message)));
        }
    }
    assert!(misses.is_empty(), "{}\n{} answers differ", misses.join("\n"), misses.len());
}
