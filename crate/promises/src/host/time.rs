//! `Date` and `performance`, which read the virtual clock.

use super::clock;
use crate::runtime::printing;
use crate::{names, outcome};
use cutaway_js::{self as js, Attributes, Completion, Value};

/// 2026-01-01T00:00:00Z, when every run starts.
const EPOCH_MS: f64 = 1_767_225_600_000.0;

pub fn install(global: &Value) {
    let real_date = global.known("Date");
    global.lazy("Date", move || Ok(date_constructor(real_date.clone())));
    global.lazy("performance", performance);
}

fn date_now() -> Value {
    (EPOCH_MS + clock::read()).floor().into()
}

/// QuickJS's `Date`, but for its idea of the present.
fn date_constructor(real: Value) -> Value {
    for name in ["toString", "toTimeString"] {
        real.known("prototype").wrap_method(name, |original, call| {
            let zone = if printing::DATES_NAME_THEIR_ZONE.applies() { "Coordinated Universal Time" } else { "UTC" };
            let text = original.call(call.this, &[])?.to_text()?;
            Ok(if text.contains("GMT") { format!("{text} ({zone})") } else { text }.into())
        });
    }
    real.wrap_method("parse", |parse, call| {
        check_format(&call[0]);
        parse.apply(call.args)
    });
    let statics = [("parse", real.known("parse")), ("UTC", real.known("UTC"))];
    let date = js::constructor("Date", 7, &real.known("prototype"), move |call| match call.new_target {
        Some(new_target) if call.args.is_empty() => real.construct_as(new_target, &[date_now()]),
        Some(new_target) => {
            if let [text] = call.args {
                check_format(text);
            }
            real.construct_as(new_target, call.args)
        }
        None => real.construct(&[date_now()])?.invoke("toString", &[]),
    });
    date.method("now", 0, |_| Ok(date_now()));
    for (name, function) in statics {
        date.define(name, function, Attributes::HIDDEN);
    }
    date
}

/// Engines agree on the standard's formats, and that text with no digit is no date. For the rest each has its own rules.
fn check_format(argument: &Value) {
    let Some(text) = argument.as_string() else { return };
    let shape: String = text.chars().map(|it| if it.is_ascii_digit() { '0' } else { it }).collect();
    let local =
        ["Z", "+00:00", "-00:00"].iter().find_map(|zone| shape.strip_suffix(zone).filter(|it| it.contains('T')));
    let local = local.unwrap_or(&shape);
    let is_iso = [4, 7, 10, 16, 19, 23].contains(&local.len()) && "0000-00-00T00:00:00.000".starts_with(local);
    let is_printed = shape.contains(" 0000 00:00:00 GMT");
    if !is_iso && !is_printed && shape.contains('0') {
        outcome::caveat(
            "date-format",
            "This date is not in a standard format, so the real runtime may read it differently.",
        );
    }
}

pub fn performance() -> Completion {
    let performance = js::object();
    performance.method("now", 0, |_| Ok(clock::read().into()));
    performance.hide("timeOrigin", EPOCH_MS);
    names::conform(&performance, "host/performance");
    Ok(performance)
}
