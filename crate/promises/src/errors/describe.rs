//! Short descriptions of values that run none of the author's code.

use crate::runtime::wording;
use crate::{functions, intrinsics};
use cutaway_js::{Class, Value};
use cutaway_report::prose;

fn text(object: &Value, key: &str) -> String {
    object.inherited_value(key).and_then(|value| value.as_string()).unwrap_or_default()
}

/// As V8 names a value in an error message: `1`, `#<Object>`, `[object Array]`.
pub fn brief(value: &Value) -> String {
    match value.class() {
        _ if !value.is_object() => value.display().unwrap_or_default(),
        _ if value.is_function() => functions::text(value).unwrap_or_default(),
        Class::Error => [text(value, "name"), text(value, "message")]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(": "),
        Class::Array | Class::Date | Class::RegExp => format!("[object {}]", value.class_name()),
        _ => {
            let is_plain = value
                .inherited_value("toString")
                .zip(intrinsics::get().object_prototype.inherited_value("toString"))
                .is_some_and(|(own, plain)| own.is(&plain));
            match value.inherited_value("constructor").map(|constructor| text(&constructor, "name")) {
                Some(name) if is_plain && !name.is_empty() => format!("#<{name}>"),
                _ => "[object Object]".to_owned(),
            }
        }
    }
}

/// A value in a few characters, for the trace.
pub fn preview(value: &Value) -> String {
    prose::excerpt(&match value.class() {
        _ if value.is_string() => format!("\"{}\"", brief(value)),
        _ if value.is_function() => "function".to_owned(),
        Class::Array => "[…]".to_owned(),
        Class::Error => brief(value),
        _ if value.is_object() => "{…}".to_owned(),
        _ => brief(value),
    })
}

/// As V8 names a value by its type: `number 1`, `string "a"`, `object null`, `object`.
pub fn typed(value: &Value) -> String {
    match value.type_of() {
        "string" => format!("string \"{}\"", brief(value)),
        kind if matches!(kind, "number" | "boolean") || value.is_null() => format!("{kind} {}", brief(value)),
        kind => kind.to_owned(),
    }
}

pub fn not_a_function(value: &Value) -> String {
    format!(
        "{} is not a function",
        if !value.is_undefined() && wording::TYPES_NON_CALLABLES.applies() { typed(value) } else { brief(value) }
    )
}
