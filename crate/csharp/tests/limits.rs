//! No text makes the compiler panic or run on: half-typed code gets an answer, and explosive code a limit.

use cutaway_csharp::{Build, Settings, compile};
use cutaway_il::Framework;
use cutaway_report::Status;

const TOUR: &str = include_str!("../../../conformance/async/language-tour.cs");

/// An unoptimised build needs far more stack for each level than the shipped one.
fn status_of(source: String) -> Option<Status> {
    let run = move || compile(&source, Settings::release(Framework::Net10)).err().map(|refusal| refusal.status);
    std::thread::Builder::new().stack_size(64 << 20).spawn(run).unwrap().join().unwrap()
}

#[test]
fn half_typed_code_is_refused_within_its_bounds() {
    let settings = Settings { framework: Framework::Net10, build: Build::Debug };
    let cuts: Vec<usize> = (0..TOUR.len()).step_by(97).collect();
    let prefixes = cuts.iter().map(|&cut| TOUR[..cut].to_owned());
    let holes = cuts.iter().map(|&cut| [&TOUR[..cut], &TOUR[TOUR.len().min(cut + 1 + cut % 5)..]].concat());
    let mut refused = 0;
    for source in prefixes.chain(holes) {
        if let Err(refusal) = compile(&source, settings) {
            assert!(source.get(refusal.span.unwrap().range()).is_some(), "{source}");
            refused += 1;
        }
    }
    assert!(refused > cuts.len());
}

#[test]
fn explosive_code_meets_a_limit() {
    let chain = |count: usize, link: &dyn Fn(usize) -> String| (0..count).map(link).collect::<String>();
    let overloads = "int F(Func<int, int> f) => 0; int F(Func<long, int> f) => 0; int F(Func<string, int> f) => 0;";
    for (name, source) in [
        ("brackets", format!("int x = {}1{};", "(".repeat(100_000), ")".repeat(100_000))),
        ("operators", format!("int x = 1{};", " + 1".repeat(5_000))),
        ("blocks", "{".repeat(5_000) + &"}".repeat(5_000)),
        ("array ranks", format!("int{} x;", "[]".repeat(5_000))),
        ("doubling types", format!("var v0 = 1; {}", chain(40, &|n| format!("var v{} = (v{n}, v{n});", n + 1)))),
        ("ancestors", chain(2_000, &|n| format!("class C{n} : C{} {{}}", n + 1)) + "class C2000 {}"),
        (
            "constants",
            format!(
                "class C {{ {} const int K2000 = 1; }}",
                chain(2_000, &|n| format!("const int K{n} = K{};", n + 1))
            ),
        ),
        (
            "nested lambdas",
            format!(
                "class C {{ {overloads} int M() => {}0{}; }}",
                chain(30, &|n| format!("F(x{n} => ")),
                ")".repeat(30)
            ),
        ),
        ("angle brackets", format!("var x = {}1;", "a<".repeat(20_000))),
        ("dotted namespace", format!("namespace a{};", ".a".repeat(20_000))),
        ("cases", format!("switch (args.Length) {{ {} }}", chain(20_000, &|n| format!("case {n}: break;")))),
        ("overloads", format!("class C {{ {} }}", chain(600, &|n| format!("void F(C{n} c) {{}} class C{n};")))),
        ("awaits", "await Task.Yield();".repeat(6_000)),
        ("size", " ".repeat(600_000)),
    ] {
        assert_eq!(status_of(source), Some(Status::Limit), "{name}");
    }
}

#[test]
fn a_file_as_people_save_it_compiles() {
    let saved = format!("\u{feff}{}", TOUR.replace('\n', "\r\n").replace(" = ", "\u{a0}=\t"));
    assert_eq!(status_of(saved), None);
    assert_eq!(status_of("var 合計 = 1; var café = $\"🎉{合計}\";".into()), None);
}
