//! No snippet hangs or panics, and every report holds together.

mod support;

use cutaway_escape::schema::{EscapeReport, Place};
use cutaway_report::Status;
use support::{corpus, file, run, table};

#[test]
fn runaway_code_ends_as_a_limit() {
    let runaways = [
        "[Benchmark] public void Run() { while (n != 0) n = n * 3 | 1; }",
        "int Down(int depth) => Down(depth + 1) + 1; [Benchmark] public int Run() => Down(0);",
        "[Benchmark] public void Run() { var all = new List<long[]>(); while (true) all.Add(new long[1000]); }",
        "struct Wrap<T> { } int Grow<T>() => Grow<Wrap<T>>() + 1; [Benchmark] public int Run() => Grow<int>();",
        "[Params(1,2,3,4,5,6,7)] public int A, B, C; [Benchmark] public int Run() => A;",
    ];
    for members in runaways {
        assert_eq!(run("net10", &file("", members)).status, Status::Limit, "{members}");
    }
}

#[test]
fn a_wide_fan_of_tiny_methods_is_compiled_within_bounds() {
    let level = |at: usize| format!("static void F{at}() {{ F{next}(); F{next}(); F{next}(); }}", next = at + 1);
    let levels: String = (0..18).map(level).collect();
    let members = format!(
        "{levels} static void F18() {{ }} [Benchmark] public object Run() {{ if (n < 0) F0(); return new object(); }}"
    );
    assert_eq!(table(&run("net10-tiered", &file("", &members))), [("Run", 24.0)]);
}

#[test]
fn line_endings_and_a_byte_order_mark_change_nothing() {
    let source =
        file("class Zähler { public int Wert; }", "[Benchmark] public int Zählen() => new Zähler { Wert = n }.Wert;");
    let saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    assert_eq!(run("net8", &saved).facts, run("net8", &source).facts);
}

#[test]
fn every_prefix_of_a_snippet_gives_a_report() {
    let source = include_str!("../../../playground-examples/escape/never-leaves.cs");
    for end in (0..source.len()).step_by(3) {
        let report = run("net10", &source[..end]);
        assert!(report.status == Status::Complete || !report.diagnostics.is_empty());
    }
}

fn check_references(report: &EscapeReport, length: u32) {
    let detail = &report.detail;
    assert_eq!(detail.moments.len(), report.trace.len());
    assert!(report.trace.iter().all(|step| step.span.end <= length));
    for moment in &detail.moments {
        assert!(moment.site.is_none_or(|site| (site as usize) < detail.cases[moment.case as usize].sites.len()));
    }
    for layout in &detail.layouts {
        assert_eq!(layout.slots.iter().map(|slot| slot.bytes).sum::<f64>(), layout.bytes, "{layout:?}");
    }
    for case in &detail.cases {
        let charged: f64 = case.sites.iter().filter(|site| site.place == Place::Heap).map(|site| site.bytes).sum();
        let bytes = case.bytes.or((report.status == Status::Unsupported).then_some(0.0));
        assert_eq!(Some(charged.round()), bytes, "{}", case.name);
        for site in &case.sites {
            assert!(0 < site.span.end && site.span.end <= length && (site.layout as usize) < detail.layouts.len());
            assert!((0..).zip(&site.path).all(|(index, node)| node.parent.is_none_or(|parent| parent < index)));
        }
    }
}

#[test]
fn every_corpus_report_holds_together_and_repeats() {
    for (name, source) in corpus() {
        let report = run("net10", &source);
        check_references(&report, source.encode_utf16().count() as u32);
        assert!(report == run("net10", &source), "{name} differs the second time");
    }
}
