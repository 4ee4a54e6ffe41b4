//! Each piece of advice names the ticks that it saves. These tests follow the advice and count.

mod support;

use support::{diagnostic, run, text_at};

/// The tick in which `main` settles its promise's handler.
fn ticks(runtime: &str, definitions: &str) -> u32 {
    run(runtime, &format!("{definitions}\nmain().then(() => console.log('done'))")).detail.lines.last().unwrap().tick
}

fn hint(runtime: &str, definitions: &str, code: &str) -> Option<String> {
    diagnostic(&run(runtime, &format!("{definitions}\nmain()")), code).and_then(|advice| advice.hint.clone())
}

#[test]
fn a_native_promise_beats_a_thenable() {
    let awaiting = |operand| format!("class Sub extends Promise {{}}; async function main() {{ await {operand} }}");
    let [native, thenable, subclass] = ["Promise.resolve()", "{ then(ok) { ok() } }", "Sub.resolve()"].map(awaiting);
    assert!(hint("node26", &thenable, "await-thenable").unwrap().contains("at least 1 tick"));
    assert_eq!(ticks("node26", &thenable) - ticks("node26", &native), 1);
    assert!(hint("node26", &subclass, "await-thenable").unwrap().contains("2 ticks"));
    assert_eq!(ticks("node26", &subclass) - ticks("node26", &native), 2);
    assert_eq!(hint("node26", &native, "await-thenable"), None);

    // On Node 10 the native promise is the slower one.
    assert!(ticks("node10", &native) > ticks("node10", &thenable));
    assert_eq!(hint("node10", &thenable, "await-thenable"), None);
}

#[test]
fn returning_a_promise_costs_two_jobs() {
    let returned = "async function main() { return Promise.resolve() }";
    let awaited = "async function main() { return await Promise.resolve() }";
    let plain = "function main() { return Promise.resolve() }";
    assert!(hint("node26", returned, "return-promise").unwrap().starts_with("`return await` would save 1 tick"));
    assert_eq!([returned, awaited, plain].map(|main| ticks("node26", main)), [3, 2, 1]);
    assert!(hint("node10", returned, "return-promise").unwrap().ends_with("`return await` would cost 1 more."));
    assert_eq!([returned, awaited, plain].map(|main| ticks("node10", main)), [3, 4, 1]);
    assert_eq!(hint("node8", returned, "return-promise"), None);
    assert_eq!(hint("node26", awaited, "return-promise"), None);
}

#[test]
fn a_skipped_patch_is_pointed_out() {
    let source = "const p = Promise.resolve(); p.then = f => f(); (async () => { await p })()";
    let report = run("chrome73", source);
    assert_eq!(text_at(source, diagnostic(&report, "patched-then").unwrap().span), "await p");
    assert!(diagnostic(&run("chrome71", source), "patched-then").is_none());
}

#[test]
fn races_are_flagged_and_fixed_orders_are_not() {
    let is_race = |source| diagnostic(&run("node26", &format!("const f = () => {{}}; {source}")), "race").is_some();
    assert!(is_race("setTimeout(f, 0); setImmediate(f)"));
    assert!(is_race("setTimeout(f, 2); setTimeout(f, 1)"));
    assert!(is_race("setTimeout(() => setTimeout(f, 10), 10); setTimeout(f, 20)"));
    assert!(!is_race("setTimeout(f, 0); setTimeout(f, 0); setTimeout(f, 2)"));
    assert!(is_race("setTimeout(f, 5); console.log(); setTimeout(f, 1)"));
    assert!(is_race("setTimeout(f, 10); for (let i = 0, sum = 0; i < 3e6; i++) sum += i; setTimeout(f)"));
    assert!(!is_race("setTimeout(f, 10); console.log(); setTimeout(f)"));
    assert!(!is_race("setTimeout(f, 50); setImmediate(f)"));
    assert!(!is_race("setTimeout(() => { setTimeout(f, 0); setImmediate(f) })"));
    assert!(!is_race("setTimeout(f, 0); setImmediate(f); for (const end = Date.now() + 5; Date.now() < end; );"));
}
