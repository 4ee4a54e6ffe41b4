//! Numbers, characters and the five kinds of string.

use super::{Converter, Result, child, parts, parts_of_kind};
use crate::tree::{Literal, Piece};
use crate::{SyntaxError, span_of};
use tree_sitter::Node;

const MAX_DECIMAL_SCALE: i32 = 28;

impl Converter<'_> {
    pub(super) fn literal(&mut self, node: Node) -> Result<Literal> {
        let text = self.text(node);
        let literal = match node.kind() {
            "null_literal" => Some(Literal::Null),
            "boolean_literal" => Some(Literal::Bool(text == "true")),
            "integer_literal" => integer(&text.replace('_', "").to_ascii_lowercase()),
            "real_literal" => real(&text.replace('_', "").to_ascii_lowercase()),
            "character_literal" => unescape(&text[1..text.len() - 1]).and_then(|units| match units[..] {
                [unit] => Some(Literal::Char(unit)),
                _ => None,
            }),
            _ => {
                let quoted = text.trim_end_matches(['u', 'U', '8']);
                let style = Style::of(quoted);
                let units = style.decode(&style.strip_margin(style.content, true, true));
                units.map(|units| match quoted.len() < text.len() {
                    true => Literal::Utf8(String::from_utf16_lossy(&units).into_bytes()),
                    false => Literal::String(units.into()),
                })
            }
        };
        literal.ok_or_else(|| SyntaxError::invalid("This literal is malformed or out of range.", span_of(node)))
    }

    pub(super) fn pieces(&mut self, node: Node) -> Result<Vec<Piece>> {
        let style = Style::of(self.text(node));
        let end = node.end_byte() - style.quotes;
        let mut start = end - style.content.len();
        let (mut pieces, mut is_first) = (Vec::new(), true);
        for hole in parts_of_kind(node, "interpolation").into_iter().map(Some).chain([None]) {
            let mut text = style.strip_margin(
                &self.text[start..hole.map_or(end, |hole| hole.start_byte())],
                is_first,
                hole.is_none(),
            );
            if style.quotes == 1 {
                text = text.replace("{{", "{").replace("}}", "}");
            }
            let units = style.decode(&text).map_or_else(|| self.unexpected(node), Ok)?;
            pieces.extend((!units.is_empty()).then(|| Piece::Text(units.into())));
            let Some(hole) = hole else { break };
            (start, is_first) = (hole.end_byte(), false);
            let alignment = child(hole, "interpolation_alignment_clause");
            if let Some(choice) = child(hole, "conditional_expression") {
                let message = "`:` ends an interpolation, so `? :` needs parentheses around it here.";
                return Err(SyntaxError::invalid(message, span_of(choice)));
            }
            pieces.push(Piece::Hole {
                value: self.expr(parts(hole)[1])?,
                alignment: self.optional(alignment, |this, clause| this.expr(this.last_part(clause)?))?.map(Box::new),
                format: child(hole, "interpolation_format_clause")
                    .and_then(|clause| style.decode(&self.text(clause)[1..]))
                    .map(Into::into),
            });
        }
        Ok(pieces)
    }
}

struct Style<'a> {
    is_verbatim: bool,
    quotes: usize,
    content: &'a str,
}

impl<'a> Style<'a> {
    fn of(text: &'a str) -> Self {
        let (prefix, quoted) = text.split_at(text.find('"').unwrap_or(0));
        let is_verbatim = prefix.contains('@');
        let run = quoted.len() - quoted.trim_start_matches('"').len();
        let quotes = if run >= 3 && !is_verbatim { run } else { 1 };
        Self {
            is_verbatim,
            quotes,
            content: quoted.get(quotes..quoted.len().saturating_sub(quotes)).unwrap_or_default(),
        }
    }

    /// A raw string of several lines loses its first and last line, and the last one's indentation from the rest.
    fn strip_margin(&self, text: &str, is_first: bool, is_last: bool) -> String {
        // A file saved with CRLF gives the same answer as a clean one.
        let text = text.replace("\r\n", "\n");
        let Some((_, margin)) = self.content.rsplit_once('\n').filter(|_| self.quotes > 1) else { return text };
        let mut lines: Vec<&str> = text.split('\n').collect();
        for line in &mut lines[1..] {
            *line = line.strip_prefix(margin).unwrap_or_else(|| line.trim_start());
        }
        lines.truncate(lines.len() - usize::from(is_last));
        lines.get(usize::from(is_first)..).unwrap_or_default().join("\n")
    }

    fn decode(&self, text: &str) -> Option<Vec<u16>> {
        match (self.is_verbatim, self.quotes) {
            (true, _) => Some(text.replace("\"\"", "\"").encode_utf16().collect()),
            (false, 1) => unescape(text),
            _ => Some(text.encode_utf16().collect()),
        }
    }
}

fn unescape(mut text: &str) -> Option<Vec<u16>> {
    let mut units = Vec::new();
    while let Some((plain, escape)) = text.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (letter, rest) = escape.split_at_checked(1)?;
        let digits = match letter {
            "u" => 4,
            "U" => 8,
            "x" => rest.bytes().take(4).take_while(u8::is_ascii_hexdigit).count(),
            _ => 0,
        };
        let code = match digits {
            0 => u32::from(b"\x07\x08\x1b\x0c\n\r\t\x0b'\"\\\0"["abefnrtv'\"\\0".find(letter)?]),
            _ => u32::from_str_radix(rest.get(..digits)?, 16).ok()?,
        };
        match u16::try_from(code) {
            Ok(unit) => units.push(unit),
            Err(_) => units.extend_from_slice(char::from_u32(code)?.encode_utf16(&mut [0; 2])),
        }
        text = &rest[digits..];
    }
    units.extend(text.encode_utf16());
    Some(units)
}

fn integer(text: &str) -> Option<Literal> {
    let digits = text.trim_end_matches(['u', 'l']);
    let value = match digits.split_at_checked(2) {
        Some(("0x", digits)) => u64::from_str_radix(digits, 16),
        Some(("0b", digits)) => u64::from_str_radix(digits, 2),
        _ => digits.parse(),
    };
    Some(Literal::Integer { value: value.ok()?, is_unsigned: text.contains('u'), is_long: text.contains('l') })
}

fn real(text: &str) -> Option<Literal> {
    let digits = text.trim_end_matches(['f', 'd', 'm']);
    match &text[digits.len()..] {
        "f" => digits.parse().ok().filter(|value: &f32| value.is_finite()).map(Literal::Single),
        "m" => decimal(digits),
        _ => digits.parse().ok().filter(|value: &f64| value.is_finite()).map(Literal::Double),
    }
}

fn decimal(text: &str) -> Option<Literal> {
    let (number, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let fraction = &fraction[..fraction.len().min(36usize.saturating_sub(whole.len()))];
    let mut scale = (fraction.len() as i32).checked_sub(exponent.parse().ok()?)?;
    let mut digits: u128 = format!("{whole}{fraction}").parse().ok()?;
    digits = digits.checked_mul(10u128.checked_pow(scale.min(0).unsigned_abs())?)?;
    scale = scale.clamp(0, 80);
    let mut dropped = 0;
    while scale > MAX_DECIMAL_SCALE || (digits >> 96 != 0 && scale > 0) {
        (digits, dropped, scale) = (digits / 10, digits % 10, scale - 1);
    }
    digits += u128::from(dropped >= 5);
    (digits >> 96 == 0).then_some(Literal::Decimal(digits, scale as u8))
}
