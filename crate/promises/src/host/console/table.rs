//! `console.table`.

use super::contents;
use super::inspect::inspect_with;
use super::options::Options;
use super::text::width;
use crate::outcome;
use crate::runtime::printing;
use cutaway_js::{self as js, Class, Completion, Value};

/// A heading, and then a cell for each row.
type Column = Vec<String>;

pub fn table(data: &Value, wanted: &Value) -> Completion<String> {
    let columns = match data.class() {
        Class::Map | Class::Set => collection_columns(data)?,
        _ if data.class_name().ends_with("Iterator") => return outcome::unsupported("A table of an iterator"),
        _ => property_columns(data, wanted)?,
    };
    let widths: Vec<_> =
        columns.iter().map(|column| column.iter().map(|cell| width(cell)).max().unwrap_or(0)).collect();
    js::charge(((widths.iter().sum::<usize>() + widths.len()) as u64).saturating_mul(columns[0].len() as u64))?;
    let rule = |left, middle, right| {
        format!("{left}{}{right}", widths.iter().map(|width| "─".repeat(width + 2)).collect::<Vec<_>>().join(middle))
    };
    let row = |index: usize| {
        let cells = columns.iter().zip(&widths).map(|(column, room)| {
            let cell = column.get(index).map_or("", String::as_str);
            let spare = room - width(cell);
            let before = if printing::TABLES_ALIGN_LEFT.applies() { 0 } else { spare / 2 };
            format!("│ {}{cell}{} ", " ".repeat(before), " ".repeat(spare - before))
        });
        cells.collect::<String>() + "│\n"
    };
    let body: String = (1..columns[0].len()).map(row).collect();
    Ok(rule("┌", "┬", "┐\n") + &row(0) + &rule("├", "┼", "┤\n") + &body + &rule("└", "┴", "┘"))
}

fn cell(value: &Value) -> Completion<String> {
    let is_large = value.type_of() == "object"
        && value.is_object()
        && !matches!(value.class(), Class::Array | Class::TypedArray)
        && string_keys(value)?.len() > 2;
    let mut options = Options { depth: if is_large { -1.0 } else { 0.0 }, max_items: 3, ..Options::current()? };
    if printing::BRACES_ON_OWN_LINES.applies() {
        options.break_length = usize::MAX;
    }
    let text = inspect_with(value, options)?;
    if text.contains("    at ") { outcome::unsupported("A table with a stack trace in it") } else { Ok(text) }
}

fn string_keys(object: &Value) -> Completion<Vec<Value>> {
    Ok(object.enumerable_keys()?.into_iter().filter(Value::is_string).collect())
}

fn collection_columns(collection: &Value) -> Completion<Vec<Column>> {
    let mut columns: Vec<_> = ["(iteration index)", "Key", "Values"].map(|heading| vec![heading.to_owned()]).into();
    for (index, [key, value]) in contents::entries(collection)?.iter().enumerate() {
        for (column, text) in columns.iter_mut().zip([index.to_string(), cell(key)?, cell(value)?]) {
            column.push(text);
        }
    }
    if collection.class() == Class::Set {
        columns.remove(1);
    }
    Ok(columns)
}

fn property_columns(data: &Value, wanted: &Value) -> Completion<Vec<Column>> {
    let wanted = wanted.is_object().then(|| wanted.to_vec()).transpose()?;
    let (mut index, mut values) = (vec!["(index)".to_owned()], vec!["Values".to_owned()]);
    // The columns are kept in an object, as they come in the order of its keys: integers first.
    let by_key = js::object_with(&Value::NULL);
    for row in string_keys(data)? {
        let item = data.get(&row)?;
        if wanted.is_none() && !item.is_object() {
            values.resize(index.len(), String::new());
            values.push(cell(&item)?);
        } else {
            for key in wanted.clone().map_or_else(|| string_keys(&item), Ok)? {
                if !by_key.has(&key)? {
                    by_key.put(&key, js::array([key.clone()]));
                }
                if item.own_property(&key)?.is_some() {
                    by_key.get(&key)?.put(index.len() as u32, cell(&item.get(&key)?)?);
                }
            }
        }
        index.push(row.to_text()?);
    }
    let mut columns = vec![index];
    for key in by_key.own_keys()? {
        columns.push(by_key.get(&key)?.to_vec()?.iter().map(|cell| cell.as_string().unwrap_or_default()).collect());
    }
    columns.extend((values.len() > 1).then_some(values));
    Ok(columns)
}
