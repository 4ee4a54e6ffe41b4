//! Errors, which print as their stack. The output drops its frames, but they still shape what is around them.

use super::naming::Naming;
use super::text;
use crate::errors::stack::{self, FRAME, NO_PLACE, header};
use crate::outcome;
use crate::runtime::{self, printing};
use cutaway_js::{Class, Completion, ErrorKind, Value};

pub fn is_error(value: &Value) -> bool {
    value.class() == Class::Error || super::inherits(value, &ErrorKind::Plain.constructor().known("prototype"))
}

fn stack_of(error: &Value) -> Completion<String> {
    match error.get("stack")? {
        stack if stack.is_truthy() => stack.to_text(),
        _ => header(error),
    }
}

/// Also drops the `keys` that the text already shows, and adds the hidden ones that are printed.
pub fn print(error: &Value, naming: &Naming, keys: &mut Vec<Value>, indentation: usize) -> Completion<String> {
    let mut stack = stack_of(error)?;
    if stack.ends_with(NO_PLACE) && stack.contains("Chaining cycle") {
        return outcome::unsupported("Printing an error that may or may not have a stack trace");
    }
    if !keys.is_empty() && printing::SKIPS_REPEATED_KEYS.applies() {
        keys.retain(|key| {
            !key.as_string().is_some_and(|key| ["name", "message", "stack"].contains(&key.as_str()))
                || !error.known(key).to_text().is_ok_and(|text| stack.contains(&text))
        });
    }
    let hidden = [("cause", error.has("cause")?), ("errors", error.get("errors")?.class() == Class::Array)];
    for (key, _) in hidden.into_iter().filter(|&(_, is_there)| is_there && printing::SHOWS_CAUSES.applies()) {
        if error.own_property(key)?.is_none() {
            return outcome::unsupported(&format!("Printing an error that inherits `{key}`"));
        }
        if !keys.iter().any(|other| other.is(&key.into())) {
            keys.push(key.into());
        }
    }

    let name = error.get("name")?.present().map_or(Ok("Error".to_owned()), |name| name.display())?;
    let class = naming.prefix("");
    let class = class.trim_end();
    if let Some(rest) = stack.strip_prefix(&name).filter(|rest| rest.is_empty() || rest.starts_with([':', '\n']))
        && name.ends_with("Error")
        && name != class
        && printing::NAMES_SUBCLASSES.applies()
    {
        stack = if class.contains(&name) { format!("{class}{rest}") } else { format!("{class} [{name}]{rest}") };
    }

    if !stack.contains(FRAME) {
        let keeps_brackets = printing::NAMES_SUBCLASSES.applies()
            || if printing::INDENTS_CONTENTS.applies() { indentation == 0 } else { !error.get("stack")?.is_truthy() };
        stack = if keeps_brackets { format!("[{stack}]") } else { stack };
    } else if let Some(cause) = error.own_value("cause").filter(is_error)
        && printing::SHOWS_CAUSES.applies()
        && let Some(count) = frames_matching_cause(error, &cause)?
    {
        stack += &format!("\n    ... {count} lines matching cause stack trace ...{NO_PLACE}");
    }
    Ok(if printing::INDENTS_CONTENTS.applies() { text::indent(&stack, indentation) } else { stack })
}

/// Node folds a run of four or more frames that an error shares with its cause into a line that counts all but two.
fn frames_matching_cause(error: &Value, cause: &Value) -> Completion<Option<usize>> {
    let stacks = [stack_of(error)?, stack_of(cause)?];
    let [own, causes] = [0, 1].map(|index| stacks[index].split(FRAME).skip(1).collect::<Vec<_>>());
    let shared = own.iter().filter(|frame| causes.contains(frame)).count();
    let share_loader = stack::is_from_top_level(error) && stack::is_from_top_level(cause);
    match shared {
        0 | 1 if !share_loader => Ok(None),
        0 if own.len().max(causes.len()) <= 2 && !runtime::setup().module => {
            Ok(Some(if printing::LOADER_HAS_MORE_FRAMES.applies() { 5 } else { 4 }))
        }
        _ => outcome::unsupported("Printing an error whose stack overlaps that of its cause"),
    }
}
