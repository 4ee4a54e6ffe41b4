//! Fits text to the line: an object's entries on one line, on a line each or in columns, and long strings.

use super::options::{Compact, Options};
use super::text::{self, counted, extent, length, quote, width};
use crate::outcome;
use crate::runtime::{Behaviour, printing};
use cutaway_js::{Completion, Value};

/// What surrounds the entries.
#[derive(Default)]
pub struct Frame {
    /// What the object is apart from its properties, such as `[Function: f]`.
    pub base: String,
    /// Ends with the opening brace or bracket.
    pub open: String,
    /// The value of a property, which Node 8 moves to a line of its own if it is split.
    pub is_property: bool,
}

/// `is_flat` says that the entries may share a line, as nothing in them is deep or in columns.
pub fn enclose(options: &Options, indentation: usize, frame: &Frame, entries: &[String], is_flat: bool) -> String {
    let Frame { base, open, .. } = frame;
    let close = if open.ends_with('[') { ']' } else { '}' };
    let newline = format!("\n{}", " ".repeat(indentation));
    let fits = |start: usize| {
        let total = entries.iter().map(|entry| extent(entry) + 1).sum::<usize>();
        start + total.max(2 * entries.len()) <= options.break_length
    };
    let has_lines = |splits: &'static Behaviour| entries.iter().any(|entry| entry.contains('\n')) && splits.applies();
    let one_per_line = || entries.join(&format!(",{newline}  "));
    if options.compact == Compact::Hugging {
        let head = if base.is_empty() { open.clone() } else { format!("{open} {base}") };
        let is_split = (base.contains('\n') && printing::BRACES_ON_OWN_LINES.applies())
            || (options.break_length == usize::MAX && has_lines(&printing::ENDLESS_LINE_SPLITS));
        if fits(0) && !is_split {
            return format!("{head} {} {close}", entries.join(", "));
        }
        let before = if frame.is_property && !printing::INDENTS_CONTENTS.applies() { &newline } else { "" };
        let after = if head.len() == 1 { " ".to_owned() } else { format!("{newline}  ") };
        return format!("{before}{head}{after}{} {close}", one_per_line());
    }
    let head = if base.is_empty() { open.clone() } else { format!("{base} {open}") };
    let start = entries.len() + indentation + length(open) + length(base) + 10;
    if is_flat && fits(start) && !base.contains('\n') && !has_lines(&printing::SPLITS_AROUND_LINES) {
        return format!("{head} {} {close}", entries.join(", "));
    }
    format!("{head}{newline}  {}{newline}{close}", one_per_line())
}

/// Rows for an array of many short entries, in a block that looks about square. Numbers align right.
pub fn in_columns(options: &Options, indentation: usize, entries: &[String], are_numbers: bool) -> Option<Vec<String>> {
    let Compact::Levels(levels @ 1..) = options.compact else { return None };
    // The entry that counts the items left out gets a row of its own.
    let (cells, rest) = entries.split_at(entries.len() - usize::from(entries.len() > options.max_items));
    let widths: Vec<_> = cells.iter().map(|cell| width(cell)).collect();
    let (widest, total) = (widths.iter().max()? + 2, widths.iter().sum::<usize>() + 2 * cells.len());
    let room = options.break_length.saturating_sub(indentation);
    if widest * 3 >= room || (total <= widest * 5 && widest > 8) {
        return None;
    }
    let bias = (widest as f64 - total as f64 / entries.len() as f64).sqrt();
    let cell_width = (widest as f64 - 3.0 - bias).max(1.0);
    let square = ((2.5 * cell_width * cells.len() as f64).sqrt() / cell_width).round() as usize;
    let columns = square.min(room / widest).min(levels.saturating_mul(4)).min(15);
    if columns <= 1 {
        return None;
    }
    let column_width = |column| widths.iter().skip(column).step_by(columns).copied().max().unwrap_or(0);
    let column_widths: Vec<_> = (0..columns).map(column_width).collect();
    let rows = cells.chunks(columns).zip(widths.chunks(columns)).map(|(cells, widths)| {
        let mut row = String::new();
        for (column, cell) in cells.iter().enumerate() {
            let padding = " ".repeat(column_widths[column] - widths[column]);
            let (before, after) = if are_numbers { (&*padding, "") } else { ("", &*padding) };
            row.extend([before, cell]);
            if column + 1 < cells.len() {
                row.extend([", ", after]);
            }
        }
        row
    });
    Some(rows.chain(rest.iter().cloned()).collect())
}

/// A quoted string, cut and wrapped to fit.
pub fn string(options: &Options, indentation: usize, string: &Value) -> Completion<String> {
    let (mut text, mut trailer) = (text::exact(string)?, String::new());
    let Options { max_characters, break_length, compact, .. } = *options;
    let full_length = length(&text);
    if full_length > max_characters && printing::CUTS_LONG_VALUES.applies() {
        text = text::exact(&string.invoke("slice", &[0.into(), max_characters.into()])?)?;
        trailer = format!("... {}", counted(full_length - max_characters, "more character"));
    }
    if text.contains("\n    at ") {
        return outcome::unsupported("Printing a stack trace as a quoted string");
    }
    let length = length(&text);
    if compact == Compact::Hugging || length <= 16 || length + indentation + 4 <= break_length {
        return Ok(quote(&text) + &trailer);
    }
    if !printing::BRACES_ON_OWN_LINES.applies() {
        return outcome::unsupported("Wrapping a long string under `compact: false`");
    }
    let lines: Vec<_> = text.split_inclusive('\n').map(quote).collect();
    Ok(text::indent(&lines.join(" +\n"), indentation + 2) + &trailer)
}
