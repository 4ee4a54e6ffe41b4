//! The `console` object.

use super::format;
use super::options::Options;
use super::{errors, format_with, inspect_with, table, text};
use crate::host::node::{process_events, system};
use crate::host::{self, clock};
use crate::runtime::{self, Host, printing};
use crate::{names, outcome};
use cutaway_js::{self as js, Call, Completion, Value};
use std::cell::{Cell, OnceCell};

type Method = fn(&Console, &Call) -> Completion<()>;

struct Console {
    object: OnceCell<Value>,
    indentation: Cell<usize>,
    /// Numbers by label.
    counts: Value,
    timers: Value,
}

impl Default for Console {
    fn default() -> Self {
        let [counts, timers] = [(); 2].map(|()| js::object_with(&Value::NULL));
        Self { object: OnceCell::new(), indentation: Cell::new(0), counts, timers }
    }
}

const LEVELS: [&str; 5] = ["log", "info", "debug", "warn", "error"];

const OTHERS: [(&str, Method); 14] = [
    ("dir", |console, call| {
        console.print(&inspect_with(&call[0], Options { custom: false, ..Options::current()? }.with(&call[1])?)?)
    }),
    ("time", Console::time),
    ("timeEnd", |console, call| console.log_time(call, &[]).map(|label| console.timers.delete(&label))),
    ("timeLog", |console, call| console.log_time(call, call.rest(1)).map(drop)),
    ("trace", |console, call| {
        let message = format(call.args)?;
        console.forward("error", &[format!("Trace{}{message}", if message.is_empty() { "" } else { ": " }).into()])
    }),
    ("assert", Console::assert),
    ("clear", |_, _| Ok(())),
    ("count", |console, call| {
        let label = label(call)?;
        let count = console.counts.get(&label)?.as_number().unwrap_or(0.0) as u32 + 1;
        console.counts.put(&label, count);
        console.forward("log", &[format!("{}: {count}", label.to_text()?).into()])
    }),
    ("countReset", |console, call| label(call).map(|label| console.counts.delete(&label))),
    ("group", Console::group),
    ("groupCollapsed", Console::group),
    ("groupEnd", |console, _| {
        console.indentation.set(console.indentation.get().saturating_sub(2));
        Ok(())
    }),
    ("table", |console, call| match call[0].is_object() && !call[0].is_function() {
        _ if !printing::HAS_TABLES.applies() => Ok(()),
        true => console.forward("log", &[table::table(&call[0], &call[1])?.into()]),
        false => console.forward("log", &[call[0].clone()]),
    }),
    ("timeStamp", |_, _| Ok(())),
];

pub fn create() -> Completion {
    let object = js::object();
    let is_node = runtime::host() == Host::Node;
    let log: Method = if is_node { |console, call| console.print(&format(call.args)?) } else { log_in_chrome };
    let levels = LEVELS.map(|name| (name, log));
    let others = OTHERS.map(|(name, method)| (name, if is_node { method } else { leave_to_devtools }));
    for &(name, method) in levels.iter().chain(&others) {
        object.put(name, js::function(name, 0, move |call| method(&js::state(), call).map(Value::from)));
    }
    names::conform(&object, "host/console");
    Ok(js::state::<Console>().object.get_or_init(|| object).clone())
}

fn log_in_chrome(console: &Console, call: &Call) -> Completion<()> {
    let brief =
        |value: &Value| if errors::is_error(value) { value.to_text().map(Value::from) } else { Ok(value.clone()) };
    let args = call.args.iter().map(brief).collect::<Completion<Vec<_>>>()?;
    console.print(&format_with(&args, &|| Ok(Options { as_copy: true, ..Options::current()? }))?)
}

fn leave_to_devtools(_: &Console, _: &Call) -> Completion<()> {
    let message =
        "Chrome's output here lists only `log`, `info`, `debug`, `warn` and `error`. DevTools also shows this call.";
    outcome::remark("devtools-only", message);
    Ok(())
}

fn label(call: &Call) -> Completion {
    Ok(if call[0].is_undefined() { "default".into() } else { call[0].to_text()?.into() })
}

impl Console {
    fn print(&self, text: &str) -> Completion<()> {
        match self.indentation.get() {
            0 => system::print(&format!("{text}\n")),
            spaces => system::print(&format!("{}{}\n", " ".repeat(spaces), text::indent(text, spaces))),
        }
    }

    /// Node's other methods print through `log`, `warn` or `error`, which the snippet may have replaced.
    fn forward(&self, level: &str, args: &[Value]) -> Completion<()> {
        self.object.get().map_or(Ok(()), |object| object.invoke(level, args).map(drop))
    }

    fn group(&self, call: &Call) -> Completion<()> {
        if !call.args.is_empty() {
            self.forward("log", call.args)?;
        }
        self.indentation.set(self.indentation.get() + 2);
        Ok(())
    }

    fn assert(&self, call: &Call) -> Completion<()> {
        if call[0].is_truthy() {
            return Ok(());
        }
        let mut args = call.rest(1).to_vec();
        if !printing::ASSERT_ONLY_PRINTS.applies() {
            return host::node::builtins::builtin("assert")?.apply(&[false.into(), format(&args)?.into()]).map(drop);
        }
        match args.first_mut() {
            Some(first) if first.is_string() || !printing::ASSERT_INSPECTS_MESSAGE.applies() => {
                *first = format!("Assertion failed: {}", first.to_text()?).into();
            }
            _ => args.insert(0, "Assertion failed".into()),
        }
        self.forward("warn", &args)
    }

    fn time(&self, call: &Call) -> Completion<()> {
        let label = label(call)?;
        if !self.timers.has(&label)? || !printing::TIMER_KEEPS_FIRST_START.applies() {
            self.timers.put(&label, clock::read());
        }
        Ok(())
    }

    /// Returns the timer's label.
    fn log_time(&self, call: &Call, extras: &[Value]) -> Completion {
        let label = label(call)?;
        if let Some(start) = self.timers.get(&label)?.as_number() {
            let args = ["%s: %s".into(), label.clone(), duration(clock::read() - start).into()];
            self.forward("log", &[&args, extras].concat())?;
        } else {
            process_events::skip_warning()?;
        }
        Ok(label)
    }
}

fn duration(milliseconds: f64) -> String {
    let thousandths = |count: u64| format!("{}.{:03}", count / 1000, count % 1000);
    let whole = milliseconds.round() as u64;
    let (hours, minutes, rest) = (whole / 3_600_000, whole / 60_000 % 60, thousandths(whole % 60_000));
    let fine = thousandths((milliseconds * 1000.0).round() as u64);
    match whole {
        _ if !printing::SCALES_DURATIONS.applies() => fine + "ms",
        0..1000 => format!("{}ms", fine.trim_end_matches('0').trim_end_matches('.')),
        1000..60_000 => rest + "s",
        60_000..3_600_000 => format!("{minutes}:{rest:0>6} (m:ss.mmm)"),
        _ => format!("{hours}:{minutes:02}:{rest:0>6} (h:mm:ss.mmm)"),
    }
}
