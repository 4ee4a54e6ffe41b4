//! `fetch` with no network: every request is answered in a later task, with status 200 and an empty JSON object.

use super::interface::Member::{Getter, Method};
use super::interface::{Interface, this};
use super::platform;
use super::{is_node, signal};
use crate::engine::Promise;
use crate::engine::microtasks::Job;
use crate::host::clock;
use crate::trace::{self, JobInfo, Role};
use crate::{errors, outcome};
use cutaway_js::{self as js, Call, Completion, ErrorKind, Value};
use std::cell::Cell;
use std::rc::Rc;

const LATENCY_MS: f64 = 50.0;
const BODY: &str = "{}";

struct Response {
    url: String,
    signal: Value,
    is_used: Cell<bool>,
}

pub static RESPONSE: Interface = Interface {
    name: "Response",
    parent: None,
    construct: Some(|_, _| outcome::unsupported("Constructing a `Response`")),
    members: &[
        Getter("ok", |_| Ok(true.into())),
        Getter("status", |_| Ok(200.into())),
        Getter("statusText", |_| Ok("OK".into())),
        Getter("url", |call| Ok(this::<Response>(call)?.url.as_str().into())),
        Getter("bodyUsed", |call| Ok(this::<Response>(call)?.is_used.get().into())),
        Method("json", 0, |call| read_body(call, js::parse_json(BODY)?)),
        Method("text", 0, |call| read_body(call, BODY.into())),
    ],
};

pub fn fetch(call: &Call) -> Completion {
    let message =
        "There is no network. Every `fetch` is taken to answer after 50 ms, with status 200 and the body `{}`.";
    outcome::caveat("no-network", message);
    let promise = Promise::new(Role::visible("fetch", "Takes the response to this `fetch`."));
    request(&promise, call).unwrap_or_else(|error| promise.reject(error));
    Ok(promise.value())
}

fn request(promise: &Promise, call: &Call) -> Completion<()> {
    let url = call[0].to_text()?;
    let has_signal = super::option(&call[1], "signal")?.is_object();
    let signal = if has_signal { signal::from_options(&call[1])? } else { Value::UNDEFINED };
    match url.split_once(':').filter(|(scheme, _)| !scheme.contains(['/', '?'])) {
        Some(("http" | "https", _)) => {}
        Some(_) => return outcome::unsupported("Fetching from this kind of URL"),
        None if is_node() => return js::type_error(&format!("Failed to parse URL from {url}")),
        None => {}
    }
    let response = Rc::new(Response { url, signal: signal.clone(), is_used: Cell::new(false) });
    let response = RESPONSE.instance(response);
    settle_later(promise, response, &signal, LATENCY_MS, "response", "The response to `fetch` is taken to arrive.")
}

fn read_body(call: &Call, body: Value) -> Completion {
    let response = this::<Response>(call)?;
    let promise = Promise::new(Role::visible("body", "Takes the body of the response."));
    let started = match response.is_used.replace(true) {
        true => Err(ErrorKind::Type.new_error(&errors::unworded("The body has already been read"))),
        false => settle_later(&promise, body, &response.signal, 0.0, "body", "The response's body has been read."),
    };
    started.unwrap_or_else(|error| promise.reject(error));
    Ok(promise.value())
}

/// Fulfils `promise` in a later task, unless `signal` is aborted first.
fn settle_later(
    promise: &Promise,
    value: Value,
    signal: &Value,
    delay: f64,
    label: &str,
    reason: &str,
) -> Completion<()> {
    signal::reason_of(signal).map_or(Ok(()), Err)?;
    let [resolve, reject] = promise.resolving_functions();
    signal::on_abort(signal, move |reason| drop(reject.apply(&[reason])));
    let due = clock::now() + delay;
    let describe = || JobInfo { due: Some(due), ..JobInfo::new(label, trace::here(), reason) };
    let ticket = trace::enqueue(platform::get().queue, true, describe);
    let job = Job::new(ticket, move || resolve.apply(&[value]).map(drop));
    (platform::get().post_at)(due, job);
    trace::note(|| (format!("request {label}"), format!("The {label} will come in a later task.")));
    Ok(())
}
