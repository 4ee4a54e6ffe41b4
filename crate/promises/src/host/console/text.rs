//! Primitives as `util.inspect` writes them, and the ways in which it measures text.

use crate::outcome;
use crate::runtime::printing;
use cutaway_js::{self as js, Completion, Value};

/// Numbers, BigInts, symbols and the like: anything but a string or an object.
pub fn primitive(value: &Value) -> Completion<String> {
    Ok(match value.as_number() {
        Some(number) if number == 0.0 && number.is_sign_negative() => "-0".to_owned(),
        _ => value.display()? + if value.is_bigint() { "n" } else { "" },
    })
}

/// The text of a string that is about to be escaped.
pub fn exact(string: &Value) -> Completion<String> {
    let text = string.to_text()?;
    if text.contains(char::REPLACEMENT_CHARACTER) && !string.is(&text.as_str().into()) {
        return outcome::unsupported("Printing half of a surrogate pair");
    }
    Ok(text)
}

pub fn quote(text: &str) -> String {
    let mark = match () {
        () if !text.contains('\'') || !printing::CHOOSES_QUOTES.applies() => '\'',
        () if !text.contains('"') => '"',
        () if !text.contains('`') && !text.contains("${") => '`',
        () => '\'',
    };
    format!("{mark}{}{mark}", escape(text, mark))
}

pub fn escape(text: &str, mark: char) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let code = character as u32;
        match "\u{8}\t\n\u{c}\r\\".find(character) {
            Some(index) => escaped.extend(['\\', b"btnfr\\"[index].into()]),
            None if character == mark => escaped.extend(['\\', mark]),
            None if character.is_control() && printing::ESCAPES_IN_HEX.applies() => {
                escaped += &format!("\\x{code:02X}");
            }
            None if code < 32 => escaped += &format!("\\u{code:04x}"),
            None => escaped.push(character),
        }
    }
    escaped
}

/// `3 more items`, for the noun `more item`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count > 1 { "s" } else { "" })
}

pub fn indent(text: &str, spaces: usize) -> String {
    text.replace('\n', &format!("\n{}", " ".repeat(spaces)))
}

/// JavaScript's `length`.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The length that decides where lines break. A real stack trace is longer than any line, whatever ours is.
pub fn extent(text: &str) -> usize {
    length(text) + if text.contains("    at ") && text.contains('\n') { 200 } else { 0 }
}

/// Patterns for the characters that take no column of a terminal, and those that take two.
struct Widths([Value; 2]);

impl Default for Widths {
    fn default() -> Self {
        let wide = concat!(
            r"/[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\u303e\u3040-\u4dbf\u4e00-\ua4c6\uac00-\ud7a3\uf900-\ufaff",
            r"\ufe30-\ufe6b\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u"
        );
        Self(
            [r"/[\p{Cc}\p{Cf}\p{Me}\p{Mn}\p{Emoji_Modifier}]/u", wide]
                .map(|code| js::eval(code, "").unwrap_or_default()),
        )
    }
}

/// The columns that `text` takes on a terminal.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        return extent(text) - text.matches('\n').count();
    }
    if !printing::MEASURES_COLUMNS.applies() {
        return extent(text);
    }
    let patterns = js::state::<Widths>();
    let of = |character: char| {
        let matches =
            |pattern: &Value| pattern.invoke("test", &[character.to_string().into()]).is_ok_and(|is| is.is_truthy());
        patterns.0.iter().position(matches).map_or(1, |index| index * 2)
    };
    text.chars().map(of).sum::<usize>() + extent(text) - length(text)
}
