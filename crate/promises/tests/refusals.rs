//! Code that is invalid, not modelled, or without end.

mod support;

use cutaway_report::Status;
use support::{diagnostic, run, text_at};

#[test]
fn runaway_code_ends_at_a_limit_with_its_output_so_far() {
    let cases = [
        ("while (true);", "limit-work"),
        ("const big = new Array(1e5).fill(0); while (true) big.indexOf(1);", "limit-work"),
        ("while (true) 'x'.repeat(1e7);", "limit-work"),
        ("const rows = Array.from({ length: 1e4 }, i => ({ i: 1 })); while (true) JSON.stringify(rows);", "limit-work"),
        ("/(a*)*b/.test('a'.repeat(50))", "limit-work"),
        ("(async () => { while (true) await 0 })()", "limit-jobs"),
        ("setInterval(() => {}, 1000)", "limit-timers"),
        ("(function f() { f() })()", "limit-depth"),
        ("(async function f() { await f() })().catch(() => console.log('caught'))", "limit-depth"),
        ("for (const all = []; ; ) all.push(new ArrayBuffer(1e6))", "limit-memory"),
        ("while (true) console.log('x'.repeat(1e4))", "limit-output"),
        ("Array(2 ** 32 - 1).reverse()", "limit-work"),
        ("Array(2 ** 32 - 1) + ''", "limit-work"),
        ("[].concat(Array(2 ** 32 - 1))", "limit-work"),
        ("[].shift.call({ length: 2 ** 53 - 1 })", "limit-work"),
        ("let a = []; for (let i = 0; i < 60; i++) a = [a, a]; a.flat(Infinity)", "limit-work"),
        ("let a = 'x'.repeat(999); for (let i = 0; i < 60; i++) a = [a, a]; JSON.stringify(a)", "limit-work"),
        ("String.raw({ raw: { get length() { return 2 ** 53 } } })", "limit-work"),
        ("const big = (1n << 400000n) - 1n; while (true) big * big;", "limit-work"),
        ("const big = 1n << 800000n, half = (1n << 400000n) - 1n; for (let x; ; x %= half) x = big;", "limit-work"),
        ("while (true) 3n ** 300000n;", "limit-work"),
        ("const big = 1n << 200000n; while (true) `${big}`;", "limit-work"),
        ("let o = {}; for (let i = 0; i < 1900; i++) o = Object.create(o); while (true) o.missing;", "limit-work"),
        ("for (let o = {}; ; ) o = { __proto__: o };", "limit-size"),
        ("for (let C = Object; ; ) C = class extends C {};", "limit-size"),
        ("function F() {} while (true) F.prototype = new F();", "limit-size"),
        ("for (let o = {}; ; ) Object.setPrototypeOf(o, o = {});", "limit-size"),
        ("for (let o = {}; ; ) o = o.__proto__ = {};", "limit-size"),
        ("'a'.repeat(2e6).indexOf('a'.repeat(1e6) + 'b')", "limit-work"),
        ("const text = 'a'.repeat(4e6); while (true) new Error(text)", "limit-work"),
        ("2n ** 2000000n", "limit-size"),
        ("Math.max(...Array(70000).fill(1))", "limit-size"),
        ("new RegExp('(a)'.repeat(300))", "limit-size"),
        ("new RegExp('(?:'.repeat(30000))", "limit-size"),
    ];
    for (runaway, code) in cases {
        let report =
            run("node26", &format!("console.log('before');\ntry {{ {runaway} }} catch {{ console.log('caught') }}"));
        assert_eq!((report.status, report.diagnostics[0].code), (Status::Limit, code), "{runaway}");
        assert_eq!(report.facts.output[0], "before");
        assert!(!report.facts.output.contains(&"caught".to_owned()), "{runaway}");
        assert_eq!(report.trace[0].reason, "Prints `before`.");
        assert_eq!(run("node26", "console.log('next')").facts.output, ["next"]);
    }
}

#[test]
fn oversized_source_is_refused_before_it_runs() {
    for (source, code) in [
        ("[".repeat(100_000), "limit-nesting"),
        ("1+".repeat(5_000) + "1", "limit-nesting"),
        (" ".repeat(600_000), "limit-source"),
        ((0..20_000).map(|index| format!("let v{index};")).collect(), "limit-names"),
        (format!("async function f() {{}} {}n", "1".repeat(400_000)), "limit-size"),
        (format!("async function f() {{}} /{}/", "(a)".repeat(300)), "limit-size"),
    ] {
        let report = run("node26", &source);
        assert_eq!((report.status, report.diagnostics[0].code), (Status::Limit, code));
        assert_eq!(report.facts.syntax_error, None);
    }
}

#[test]
fn what_is_large_but_cheap_still_runs() {
    let names: String = (0..5_000).map(|index| format!("const v{index} = {index};")).collect();
    let slices =
        "const a = Array(1e5).fill(1); let n = 0; for (let i = 0; i < 1e4; i++) n += a.slice(i, i + 2).length;";
    let own_error = "try { throw new RangeError('stack overflow') } catch (error) { console.log(error.message) }";
    let report = run("node26", &format!("{names}{slices}console.log(v4999, n);{own_error}"));
    assert_eq!(report.facts.output, ["4999 20000", "stack overflow"]);
}

#[test]
fn syntax_errors_have_a_place_and_a_hint() {
    let refusal = |runtime, source| {
        let report = run(runtime, source);
        assert_eq!((report.status, report.facts.syntax_error), (Status::Invalid, Some(true)), "{source}");
        (report.diagnostics[0].span.line, report.diagnostics[0].hint.clone().unwrap_or_default())
    };
    assert_eq!(refusal("node26", "let a;\nlet a;").0, 2);
    assert_eq!(refusal("chrome156", "1;\nasync function f(a) {\nlet a }").0, 3);
    for source in ["const total = 1;\nconst total = 2;", "let total; let total;"] {
        let report = run("node26", source);
        assert_eq!(report.diagnostics[0].message, "`total` has already been declared.", "{source}");
    }
    assert!(refusal("node18", "await 1").1.contains("+module"));
    assert!(refusal("node26", "log(“hello”)").1.contains("curly quote"));
    assert!(refusal("node26", "1 let a;\n2 let b;").1.contains("numbers"));
    assert_eq!(refusal("node8", "\ntry {} catch {}"), (2, "First available: V8 6.6.".to_owned()));
}

#[test]
fn a_real_api_that_is_not_modelled_is_declined() {
    let cases = [
        ("node26", "require('http').createServer()"),
        ("node26", "require('left-pad')"),
        ("node26", "Object.keys(globalThis)"),
        ("node26", "(async function f() { f = 1 })().catch(() => {})"),
        ("node26", "const key = Symbol(String(1)); try { null[key] } catch (error) { console.log(error.message) }"),
        ("node26", "new Intl.NumberFormat()"),
        ("node26", "(1000).toLocaleString('de-DE')"),
        ("chrome156", "new Worker('w.js')"),
        ("chrome156", "window.localStorage.getItem('key')"),
        ("node26", "try { [].map(1) } catch (error) { console.log(error.message) }"),
    ];
    for (runtime, source) in cases {
        assert_eq!(run(runtime, &format!("try {{ {source} }} catch {{}}")).status, Status::Unsupported, "{source}");
    }
    assert_eq!(run("chrome156", "console.log(typeof Worker, typeof process)").facts.output, ["function undefined"]);
}

#[test]
fn a_missing_built_in_fails_as_it_would_and_says_why() {
    let source = "[1].at(0)";
    let report = run("node14", source);
    assert_eq!(report.facts.uncaught.as_deref(), Some("TypeError: [1].at is not a function"));
    let note = diagnostic(&report, "missing-builtin").unwrap();
    assert_eq!((&*note.message, &*text_at(source, note.span)), ("`at` does not exist in Node 14.", "at(0)"));
}

#[test]
fn only_a_date_outside_the_standard_has_a_warning() {
    let warns = |date| diagnostic(&run("node26", &format!("new Date({date})")), "date-format").is_some();
    assert!(["'1/2/03'", "'2020-1-2'"].into_iter().all(warns));
    let standard =
        ["'2020-01-02'", "'2020-01-02T03:04:05.678+01:00'", "'soon'", "Date()", "new Date().toUTCString()", "0"];
    assert!(!standard.into_iter().any(warns));
}

#[test]
fn files_as_people_save_them_give_the_same_answer() {
    let clean = "#!/usr/bin/env node\nconst 名前 = async () => {\n  await 0\n  console.log(`🎉\n`)\n}\n名前()";
    for saved in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace("  ", "\t"),
        clean.replace("  ", "\u{a0}"),
    ] {
        let report = run("node26", &saved);
        assert_eq!(report.facts.output, ["🎉", ""]);
        assert_eq!(text_at(&saved, report.detail.awaits[0].span), "await 0");
        assert_eq!(report.detail.lines[0].span.line, 4);
    }
}
