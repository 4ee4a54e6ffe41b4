//! What Node tells about its surroundings: the clock, the standard streams and an imaginary Linux machine.

use super::{DIRECTORY, FILENAME, TEMPORARY_DIRECTORY, ticks};
use crate::engine::microtasks::Job;
use crate::host::{clock, time};
use crate::schema::Queue;
use crate::{names, outcome, runtime};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::OnceCell;

const NANOSECONDS: u64 = 1_000_000_000;

/// Empty until the snippet uses `process.stdout`.
#[derive(Default)]
struct Stdout(OnceCell<Value>);

type Make = fn() -> Value;

const PROPERTIES: [(&str, Make); 10] = [
    ("stdout", || js::state::<Stdout>().0.get_or_init(|| stream(outcome::write)).clone()),
    ("stderr", || stream(leave_out)),
    ("hrtime", hrtime),
    ("uptime", || js::function("uptime", 0, |_| Ok((clock::read() / 1000.0).into()))),
    ("version", || format!("v{}", release()).into()),
    ("versions", || conformed(js::record(&[("node", release().into())]), "host/versions")),
    ("env", || imagined(js::object())),
    ("argv", || imagined(js::array(["/usr/bin/node".into(), FILENAME.into()]))),
    ("platform", || imagined("linux".into())),
    ("cwd", || js::function("cwd", 0, |_| Ok(imagined(DIRECTORY.into())))),
];

pub fn install(process: &Value) {
    for (name, make) in PROPERTIES {
        process.lazy(name, move || Ok(make()));
    }
}

pub fn perf_hooks() -> Completion {
    let is_global = names::exists("global", "performance");
    let performance = if is_global { js::global().get("performance") } else { time::performance() };
    Ok(conformed(js::record(&[("performance", performance?)]), "host/perf_hooks"))
}

pub fn create_os() -> Completion {
    let module = js::record(&[("EOL", "\n".into())]);
    module.method("tmpdir", 0, |_| Ok(TEMPORARY_DIRECTORY.into()));
    names::conform(&module, "host/os");
    Ok(module)
}

fn conformed(object: Value, owner: &str) -> Value {
    names::conform(&object, owner);
    object
}

fn release() -> &'static str {
    runtime::setup().runtime.version.split(',').next().unwrap_or_default()
}

fn imagined(value: Value) -> Value {
    let message =
        format!("The snippet is taken to be `{FILENAME}` on Linux, with no arguments and an empty environment.");
    outcome::remark("virtual-process", &message);
    value
}

fn hrtime() -> Value {
    let now = || (clock::read() * 1e6) as u64;
    let hrtime = js::function("hrtime", 1, move |call| {
        let part = |index: u32| if call[0].is_object() { call[0].get(index)?.to_number() } else { Ok(0.0) };
        let elapsed = now().saturating_sub((part(0)? * 1e9 + part(1)?) as u64);
        Ok(js::array([elapsed / NANOSECONDS, elapsed % NANOSECONDS].map(|part| (part as f64).into())))
    });
    hrtime.method("bigint", 0, move |_| Ok(now().into()));
    conformed(hrtime, "host/hrtime")
}

fn leave_out(_: &str) -> Completion<()> {
    outcome::remark("stderr", "The output lists the console's lines and `process.stdout`, but not `process.stderr`.");
    Ok(())
}

/// A pipe: the text is written at once, and the callback waits for `nextTick`.
fn stream(sink: fn(&str) -> Completion<()>) -> Value {
    let write = move |call: &Call| {
        if !call[0].is_string() && call[0].class() != js::Class::TypedArray {
            return outcome::unsupported("Writing anything but a string or a `Buffer` to a standard stream");
        }
        sink(&call[0].to_text()?)?;
        if let Some(callback) = call.rest(1).iter().find(|argument| argument.is_function()) {
            ticks::enqueue(Job::for_callback(Queue::NextTick, "write", callback, &[]));
        }
        Ok(true.into())
    };
    let stream = js::record(&[("write", js::function("write", 3, write))]);
    conformed(stream, "host/stdout")
}

/// Writes for the console, through `process.stdout.write` in case the snippet has replaced it.
pub fn print(text: &str) -> Completion<()> {
    match js::state::<Stdout>().0.get() {
        Some(stdout) => stdout.invoke("write", &[text.into()]).map(drop),
        None => outcome::write(text),
    }
}
