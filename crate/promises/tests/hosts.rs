//! What the hosts do that no recording can hold: the network, frames, remarks, refusals, and snippets that run away.

mod support;

use cutaway_report::Status;
use support::{diagnostic, run};

fn check(runtime: &str, source: &str, output: &[&str], code: &str) {
    let report = run(runtime, source);
    assert_eq!(report.status, Status::Complete, "{source}: {:?}", report.diagnostics);
    assert_eq!(report.facts.output, output, "{source}");
    assert!(diagnostic(&report, code).is_some(), "{source}: {:?}", report.diagnostics);
}

#[test]
fn fetch_answers_in_a_later_task() {
    let source = "
        fetch('https://example.invalid/a').then(async response => {
            console.log(response.ok, response.status, await response.json());
            await response.text().catch(error => console.log(error.name));
        });
        setTimeout(() => console.log('timer'));
        Promise.resolve().then(() => console.log('microtask'));";
    for runtime in ["node18", "node26", "chrome71", "chrome156"] {
        check(runtime, source, &["microtask", "timer", "true 200 {}", "TypeError"], "no-network");
    }
    assert_eq!(run("node16", source).facts.uncaught.unwrap(), "ReferenceError: fetch is not defined");
}

#[test]
fn fetch_can_be_aborted() {
    let source = "
        for (const signal of [AbortSignal.timeout(5), AbortSignal.abort()])
            fetch('https://example.invalid', { signal }).catch(error => console.log(error.name));";
    for runtime in ["node26", "chrome156"] {
        check(runtime, source, &["AbortError", "TimeoutError"], "no-network");
    }
    let relative = "fetch('/a').then(() => console.log('ok'), error => console.log(error.message))";
    check("node26", relative, &["Failed to parse URL from /a"], "no-network");
    check("chrome156", relative, &["ok"], "no-network");
}

#[test]
fn a_frame_runs_the_callbacks_that_came_before_it() {
    let source = "
        requestIdleCallback(deadline => console.log('idle', deadline.timeRemaining() > 0));
        requestAnimationFrame(() => {
            console.log('first');
            requestAnimationFrame(() => console.log('next frame'));
            setTimeout(() => console.log('after frame'));
            queueMicrotask(() => console.log('microtask'));
        });
        cancelAnimationFrame(requestAnimationFrame(() => console.log('never')));
        requestAnimationFrame(() => console.log('second'));
        setTimeout(() => console.log('timer'));";
    let output = ["timer", "first", "microtask", "second", "after frame", "idle true", "next frame"];
    check("chrome156", source, &output, "animation-frame");
}

#[test]
fn what_is_made_up_is_pointed_out() {
    check("chrome156", "console.log(document.querySelector('.outer'))", &["null"], "empty-page");
    check("chrome156", "onload = () => console.log('load'); setTimeout(console.log, 0, 't')", &["t", "load"], "race");
    check("node26", "console.log(require('fs').existsSync('data.json'))", &["false"], "virtual-disk");
    check("node26", "require('fs').writeFile('a', '', () => {}); require('fs').readdirSync('.')", &[], "race");
    check("node26", "console.log(require('async_hooks').executionAsyncId())", &["1"], "async-ids");
    let listening = "new MessageChannel().port1.onmessage = () => {}; process.on('exit', console.log)";
    check("node26", listening, &[], "never-exits");
}

#[test]
fn old_chrome_calls_a_targets_listeners_in_order() {
    let source = "
        for (const captures of [false, true]) document.body.addEventListener('click', () => console.log(captures), captures);
        document.body.click();";
    check("chrome73", source, &["false", "true"], "scripted-click");
    check("chrome156", source, &["true", "false"], "scripted-click");
}

#[test]
fn storage_switches_hooks_on_only_where_it_is_built_on_them() {
    let source = "new (require('async_hooks').AsyncLocalStorage)().run(1, async () => { await 1 })";
    assert_eq!(["node22", "node24"].map(|runtime| run(runtime, source).runtime), ["node22+hooks", "node24"]);
}

#[test]
fn what_is_not_modelled_is_declined() {
    for (runtime, source) in [
        ("chrome156", "document.createElement('img')"),
        ("chrome156", "document.body.offsetHeight"),
        ("chrome156", "document.querySelector('p:hover')"),
        ("chrome156", "document.body.innerHTML = '<p>one<p>two'"),
        ("chrome156", "document.body.innerHTML = '<b onclick=\"go()\"></b>'"),
        ("chrome156", "console.log(document.body)"),
        ("chrome156", "console.log(document.body.children)"),
        ("node26", "const { port1, port2 } = new MessageChannel(); port1.postMessage(1, [port2])"),
        ("node26", "require('fs').readFileSync('/etc/hosts')"),
        ("node26", "require('fs').createReadStream(__filename)"),
        ("node26", "console.log(require('fs').statSync(__filename))"),
        ("node26", "require('async_hooks').createHook({ init() { console.log(1) } }).enable(); setTimeout(() => {})"),
    ] {
        assert_eq!(run(runtime, source).status, Status::Unsupported, "{source}");
    }
}

#[test]
fn runaway_snippets_reach_a_limit() {
    for (runtime, source) in [
        ("chrome156", "for (let node = document.body; ; ) node = node.appendChild(document.createElement('b'))"),
        ("node26", "const { port1, port2 } = new MessageChannel(); (port1.onmessage = () => port2.postMessage(0))()"),
        ("node26", "for (const fs = require('fs'); ; ) fs.appendFileSync('log', 'line')"),
        ("node26", "const als = new (require('async_hooks').AsyncLocalStorage)(); (function f() { als.run({}, f) })()"),
    ] {
        assert_eq!(run(runtime, source).status, Status::Limit, "{source}");
    }
}
