//! An emitter's `_events`: for each event one function, or an array of several.

use super::events;
use super::list::{self, matches, unwrap};
use crate::host::console::{self, Options};
use crate::host::node::{errors, process_events};
use crate::runtime::library;
use cutaway_js::{self as js, Completion, ErrorKind, Value};

fn entry(emitter: &Value, event: &Value) -> Completion {
    emitter.get("_events")?.present().map_or(Ok(Value::UNDEFINED), |table| table.get(event))
}

/// With the wrappers that `once` adds.
pub fn of(emitter: &Value, event: &Value) -> Completion<Vec<Value>> {
    match entry(emitter, event)? {
        entry if entry.is_undefined() => Ok(Vec::new()),
        entry if entry.is_function() => Ok(vec![entry]),
        entry => entry.to_vec(),
    }
}

pub fn count(emitter: &Value, event: &Value) -> Completion<usize> {
    match entry(emitter, event)? {
        entry if entry.is_undefined() => Ok(0),
        entry if entry.is_function() => Ok(1),
        entry => Ok(entry.length()? as usize),
    }
}

pub fn exist(emitter: &Value, event: &Value) -> Completion<bool> {
    Ok(!entry(emitter, event)?.is_undefined())
}

pub fn event_names(emitter: &Value) -> Completion<Vec<Value>> {
    emitter.get("_events")?.present().map_or(Ok(Vec::new()), |table| table.own_keys())
}

pub fn clear(emitter: &Value) -> Completion<()> {
    emitter.set("_events", js::object_with(&Value::NULL))?;
    emitter.set("_eventsCount", 0)
}

/// Replaces the listeners of one event with one, or with none.
pub fn store(emitter: &Value, event: &Value, only: Option<&Value>) -> Completion<()> {
    if emitter.get("_events")?.is_undefined() {
        clear(emitter)?;
    }
    let table = emitter.get("_events")?;
    let change = i32::from(only.is_some()) - i32::from(exist(emitter, event)?);
    match only {
        None => table.delete(event),
        Some(only) => table.set(event, only)?,
    }
    emitter.set("_eventsCount", emitter.get("_eventsCount")?.to_number()? + f64::from(change))
}

pub fn add(emitter: &Value, event: &Value, listener: &Value, is_first: bool) -> Completion<()> {
    errors::function("listener", listener)?;
    if process_events::is_process(emitter) && event.is(&"multipleResolves".into()) {
        return crate::outcome::unsupported("The `multipleResolves` event");
    }
    announce(emitter, "newListener", event, &unwrap(listener))?;
    let mut list = entry(emitter, event)?;
    if list.is_undefined() {
        return store(emitter, event, Some(listener));
    }
    if list.is_function() {
        let first = std::mem::replace(&mut list, js::array([]));
        list::insert(&list, &first, false)?;
        if library::LISTENERS_COUNT_EMITS.applies() {
            list.put(&events().emitting, 0);
        }
        emitter.get("_events")?.set(event, &list)?;
    }
    list::insert(&list, listener, is_first)?;
    let (count, limit) = (list.length()? as usize, limit(emitter)?);
    let most = limit.to_number()?;
    if most > 0.0 && count as f64 > most && list.own_value("warned").is_none() {
        list.put("warned", true);
        warn_of_leak(emitter, event, count, &limit)?;
    }
    Ok(())
}

pub fn remove(emitter: &Value, event: &Value, listener: &Value) -> Completion<()> {
    errors::function("listener", listener)?;
    let entry = entry(emitter, event)?;
    if entry.is_function() && matches(&entry, listener) {
        store(emitter, event, None)?;
        return announce(emitter, "removeListener", event, &unwrap(&entry));
    }
    if entry.is_undefined() || entry.is_function() || !list::remove(&entry, listener)? {
        return Ok(());
    }
    if entry.length()? <= 1 {
        store(emitter, event, entry.get(0)?.present().as_ref())?;
    }
    announce(emitter, "removeListener", event, listener)
}

fn announce(emitter: &Value, change: &str, event: &Value, listener: &Value) -> Completion<()> {
    if exist(emitter, &change.into())? {
        emitter.invoke("emit", &[change.into(), event.clone(), listener.clone()])?;
    }
    Ok(())
}

pub fn limit(emitter: &Value) -> Completion {
    emitter.get("_maxListeners")?.present().map_or_else(|| events().class.get("defaultMaxListeners"), Ok)
}

fn warn_of_leak(emitter: &Value, event: &Value, count: usize, limit: &Value) -> Completion<()> {
    let mut message =
        format!("Possible EventEmitter memory leak detected. {count} {} listeners added", event.display()?);
    if library::WARNING_NAMES_EMITTER.applies() {
        let name = match process_events::is_process(emitter) {
            true => "[process]".to_owned(),
            false => console::inspect_with(emitter, Options { depth: -1.0, ..Options::current()? })?,
        };
        message += &format!(" to {name}");
    }
    if library::WARNING_GIVES_LIMIT.applies() {
        message += &format!(". MaxListeners is {}", limit.to_text()?);
    }
    let warning = ErrorKind::Plain.new_error(&(message + ". Use emitter.setMaxListeners() to increase limit"));
    warning.put("name", "MaxListenersExceededWarning");
    warning.put("emitter", emitter);
    warning.put("type", event);
    warning.put("count", count);
    process_events::warn(warning);
    Ok(())
}
