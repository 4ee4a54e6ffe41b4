//! `sprintf`.

use super::digits;
use super::number;
use cutaway_ruby_code::symbol::sym;
use cutaway_ruby_code::value::Value;
use cutaway_ruby_vm::{Answer, Data, Vm, error, unsupported};
use num_traits::Signed;

#[derive(Default)]
struct Field {
    flags: String,
    width: usize,
    precision: Option<usize>,
    value: Option<Value>,
}

pub fn format(vm: &mut Vm, template: &str, arguments: &[Value]) -> Answer<String> {
    let (mut text, mut rest, mut unused) = (String::new(), template, arguments.iter().copied());
    let mut next = || unused.next().map_or_else(|| error("ArgumentError", "too few arguments"), Ok);
    while let Some((plain, after)) = rest.split_once('%') {
        text += plain;
        rest = after;
        let mut field = Field::default();
        let conversion = loop {
            let Some(sign) = rest.chars().next() else {
                return error("ArgumentError", "incomplete format specifier; use %% (double %) instead");
            };
            if !matches!(sign, '1'..='9') {
                rest = &rest[sign.len_utf8()..];
            }
            match sign {
                '-' | '+' | ' ' | '0' | '#' => field.flags.push(sign),
                '1'..='9' => match (take_number(&mut rest), rest.strip_prefix('$')) {
                    (position, Some(after)) => (field.value, rest) = (arguments.get(position - 1).copied(), after),
                    (width, None) => field.width = width,
                },
                '*' => {
                    let width = vm.int(next()?)?;
                    field.flags.extend((width < 0).then_some('-'));
                    field.width = width.unsigned_abs().min(1 << 30) as usize;
                }
                '.' => match rest.strip_prefix('*') {
                    Some(after) => (field.precision, rest) = (usize::try_from(vm.int(next()?)?).ok(), after),
                    None => field.precision = Some(take_number(&mut rest)),
                },
                '<' | '{' => {
                    let Some((name, after)) = rest.split_once(if sign == '<' { '>' } else { '}' }) else {
                        return error("ArgumentError", "malformed name");
                    };
                    let Some(&hash) = arguments.first().filter(|&&hash| matches!(vm.data(hash), Data::Hash(_))) else {
                        return error("ArgumentError", "one hash required");
                    };
                    let Some(value) = vm.hash_get(hash, sym(name).into())? else {
                        return error("KeyError", format!("key{sign}{} not found", &rest[..=name.len()]));
                    };
                    (field.value, rest) = (Some(value), after);
                    if sign == '{' {
                        break 's';
                    }
                }
                _ => break sign,
            }
        };
        if conversion == '%' {
            text.push('%');
            continue;
        }
        if matches!(conversion, 'a' | 'A') {
            return unsupported("Formatting a Float in hexadecimal");
        }
        if !"sdiufeEgGxXobBpc".contains(conversion) {
            return error("ArgumentError", format!("malformed format string - %{conversion}"));
        }
        vm.reserve(field.width.saturating_add(field.precision.unwrap_or(0)))?;
        let value = field.value.map_or_else(&mut next, Ok)?;
        let rendered = field.render(vm, conversion, value)?;
        vm.reserve(rendered.len())?;
        text += &rendered;
    }
    Ok(text + rest)
}

fn take_number(rest: &mut &str) -> usize {
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    *rest = after;
    if digits.is_empty() { 0 } else { digits.parse().unwrap_or(usize::MAX) }
}

impl Field {
    fn render(&self, vm: &mut Vm, conversion: char, value: Value) -> Answer<String> {
        let (is_negative, prefix, mut digits) = match conversion {
            's' | 'p' | 'c' => {
                let text = match (conversion, value) {
                    ('c', Value::Int(code)) => {
                        u32::try_from(code).ok().and_then(char::from_u32).map(String::from).unwrap_or_default().into()
                    }
                    ('p', _) => vm.inspect(value)?,
                    _ => vm.to_s(value)?,
                };
                let most = if conversion == 'c' { 1 } else { self.precision.unwrap_or(usize::MAX) };
                return Ok(self.pad("", &text.chars().take(most).collect::<String>(), false));
            }
            'f' | 'e' | 'E' | 'g' | 'G' if self.flags.contains('#') => return unsupported("The flag `#` on a Float"),
            'f' if !matches!(value, Value::Float(_)) && vm.help("__exact", Value::Nil, &[value])?.is_truthy() => {
                let digits = vm.help("__decimals", value, &[self.precision.unwrap_or(6).into()])?;
                let digits = vm.text(digits)?;
                (digits.starts_with('-'), "", digits.trim_start_matches('-').to_owned())
            }
            'f' | 'e' | 'E' | 'g' | 'G' => {
                let value = if matches!(value, Value::Float(_) | Value::Int(_)) {
                    value
                } else {
                    vm.call(vm.main, "Float", &[value])?
                };
                let number = number::real(vm, value)?;
                (
                    number.is_sign_negative() && !number.is_nan(),
                    "",
                    self.float(number.abs(), conversion.to_ascii_lowercase()),
                )
            }
            _ => {
                let whole = match value {
                    Value::Int(_) => value,
                    Value::Float(_) => vm.call(value, "floor", &[])?,
                    _ => vm.call(vm.main, "Integer", &[value])?,
                };
                let number = number::big(vm, whole)?;
                let (radix, prefix) = match conversion.to_ascii_lowercase() {
                    'x' => (16, "0x"),
                    'o' => (8, "0"),
                    'b' => (2, "0b"),
                    _ => (10, ""),
                };
                if radix != 10 && number.is_negative() && !self.flags.contains(['+', ' ']) {
                    return unsupported("Formatting a negative number as a two's complement");
                }
                let digits = number::to_digits(vm, &number.abs(), radix)?;
                let zeros = "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len()));
                (
                    number.is_negative(),
                    if self.flags.contains('#') && digits != "0" { prefix } else { "" },
                    zeros + &digits,
                )
            }
        };
        let sign = if is_negative { Some('-') } else { ['+', ' '].into_iter().find(|&sign| self.flags.contains(sign)) };
        let mut lead = sign.map(String::from).unwrap_or_default() + prefix;
        let is_finite = !matches!(digits.as_str(), "Inf" | "NaN");
        if conversion.is_uppercase() && is_finite {
            (lead, digits) = (lead.to_uppercase(), digits.to_uppercase());
        }
        Ok(self.pad(&lead, &digits, is_finite && self.flags.contains('0')))
    }

    fn float(&self, number: f64, conversion: char) -> String {
        let precision = self.precision.unwrap_or(6).min(1000);
        let significant = match conversion {
            'f' => precision as i32 + digits::scientific(number).1 + 1,
            'e' => precision as i32 + 1,
            _ => precision.max(1) as i32,
        };
        let number = if number.is_finite() { digits::break_near_tie(number, significant) } else { number };
        let exponential = |precision: usize| digits::split_exponent(&format!("{number:.precision$e}"));
        let trimmed = |digits: &str| {
            if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }.to_owned()
        };
        match conversion {
            _ if !number.is_finite() => (if number.is_nan() { "NaN" } else { "Inf" }).to_owned(),
            'f' => format!("{number:.precision$}"),
            'e' => format!("{}e{:+03}", exponential(precision).0, exponential(precision).1),
            _ => match exponential(precision.max(1) - 1) {
                (digits, exponent) if exponent < -4 || exponent >= precision.max(1) as i32 => {
                    format!("{}e{exponent:+03}", trimmed(&digits))
                }
                (_, exponent) => trimmed(&format!("{number:.*}", (precision.max(1) as i32 - 1 - exponent) as usize)),
            },
        }
    }

    fn pad(&self, lead: &str, body: &str, with_zeros: bool) -> String {
        let gap = self.width.saturating_sub(lead.len() + body.chars().count());
        match (self.flags.contains('-'), with_zeros) {
            (true, _) => format!("{lead}{body}{}", " ".repeat(gap)),
            (_, true) => format!("{lead}{}{body}", "0".repeat(gap)),
            _ => format!("{}{lead}{body}", " ".repeat(gap)),
        }
    }
}
