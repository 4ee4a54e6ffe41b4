use cutaway_js::{self as js, Exhausted, Limits};
use std::rc::Rc;

const LIMITS: Limits = Limits { work: 2_000_000, memory_bytes: 8 << 20, stack_bytes: 200_000 };

fn ending(code: &str) -> (Option<Exhausted>, bool) {
    js::run(LIMITS, || {
        assert!(js::eval(&format!("try {{ {code} }} catch {{ var caught = true }}"), "test").is_err());
        (js::exhausted(), js::global().known("caught").is_truthy())
    })
}

#[test]
fn no_catch_sees_an_exhausted_budget() {
    assert_eq!(ending("for (;;);"), (Some(Exhausted::Work), false));
    assert_eq!(ending("(function f() { f() })()"), (Some(Exhausted::Stack), false));
    assert_eq!(ending("for (const all = [];;) all.push(new ArrayBuffer(1e6))"), (Some(Exhausted::Memory), false));
    assert_eq!(ending("for (let list;;) list = { list }"), (Some(Exhausted::Memory), false));
}

#[test]
fn a_loop_ends_wherever_in_its_turn_the_polls_fall() {
    let setup = "function f() {} const step = {}, iterator = { next: () => step, return: f };";
    let closing = "try { for (const item of { [Symbol.iterator]: () => iterator }) throw 1 } catch {}";
    for (body, before, within) in (0..32).map(|case| (["new Error()", closing][case / 16], case / 4 % 4, case % 4)) {
        let code = format!("{setup} {} for (;;) {{ {} {body} }}", "f();".repeat(before), "f();".repeat(within));
        assert_eq!(ending(&code), (Some(Exhausted::Work), false), "{code}");
    }
}

#[test]
fn a_native_function_learns_where_it_was_called() {
    let place = js::run(LIMITS, || {
        js::global()
            .method("here", 0, |_| Ok(js::caller().map(|at| format!("{}:{}", at.line, at.column)).unwrap().into()));
        js::eval("\n'é'; here( )", "test").ok().unwrap().as_string()
    });
    assert_eq!(place.unwrap(), "2:13");
}

#[test]
fn a_payload_goes_with_its_object() {
    js::run(LIMITS, || {
        let data = Rc::new(7);
        let object = js::instance(&js::Value::NULL, data.clone());
        assert_eq!((object.payload::<i32>(), object.payload::<u8>()), (Some(Rc::new(7)), None));
        drop(object);
        js::instance(&js::Value::NULL, Rc::new(()));
        assert_eq!(Rc::strong_count(&data), 1);
    });
}

#[test]
fn runs_share_nothing_and_repeat_exactly() {
    let run = || {
        js::run(LIMITS, || js::eval("(this.n = (this.n ?? 0) + 1) + Math.random()", "test").ok().unwrap().as_number())
    };
    assert_eq!(run(), run());
}
