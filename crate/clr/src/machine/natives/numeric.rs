//! `Math`, `decimal`, and numbers to and from text.

use super::{Answer, Arguments, Native};
use crate::machine::arithmetic::{double, double_bits, single, single_bits};
use crate::machine::{Machine, Stop};
use crate::numbers::{self, Decimal, FormatError, Numeric, ParseError};
use crate::refusal::unsupported;

const STEPS_PER_CONVERSION: u64 = 40;
const STEPS_PER_FLOAT_FORMAT: u64 = 200;

macro_rules! unary {
    ($function:expr) => {
        |_, &[x, ..]| Ok(double_bits($function(double(x))))
    };
}

macro_rules! binary {
    ($function:expr) => {
        |_, &[x, y, ..]| Ok(double_bits($function(double(x), double(y))))
    };
}

fn math(name: &str) -> Option<Native> {
    Some(match name {
        "Sqrt" => unary!(f64::sqrt),
        "Cbrt" => unary!(f64::cbrt),
        "Floor" => unary!(f64::floor),
        "Ceiling" => unary!(f64::ceil),
        "Truncate" => unary!(f64::trunc),
        "Round" => unary!(f64::round_ties_even),
        "Abs" => unary!(f64::abs),
        // Correctly rounded, as glibc's nearly always are. Rust's own, in wasm, miss even `Exp(1)`.
        "Exp" => unary!(pxfm::f_exp),
        "Log" => unary!(pxfm::f_log),
        "Log2" => unary!(f64::log2),
        "Log10" => unary!(f64::log10),
        "Sin" => unary!(f64::sin),
        "Cos" => unary!(f64::cos),
        "Tan" => unary!(f64::tan),
        "Asin" => unary!(f64::asin),
        "Acos" => unary!(f64::acos),
        "Atan" => unary!(f64::atan),
        "Sinh" => unary!(f64::sinh),
        "Cosh" => unary!(f64::cosh),
        "Tanh" => unary!(f64::tanh),
        "Pow" => binary!(f64::powf),
        "Atan2" => binary!(f64::atan2),
        _ => return None,
    })
}

pub fn find(owner: &str, name: &str) -> Option<Native> {
    Some(match (owner, name) {
        ("Math", _) => return math(name),
        ("BitOperations", "PopCount") => |_, &[bits, ..]| Ok(bits.count_ones().into()),
        ("BitOperations", "LeadingZeroCount") => |_, &[bits, ..]| Ok(bits.leading_zeros().into()),
        ("BitOperations", "TrailingZeroCount") => |_, &[bits, ..]| Ok(bits.trailing_zeros().into()),
        ("Number", "FormatBits") => format,
        ("Number", "ParseBits") => parse,
        ("Decimal", "Compute") => compute,
        ("Decimal", "Order") => |machine, &[a, b, ..]| Ok(decimal(machine, a)?.compare(decimal(machine, b)?) as i64),
        ("Decimal", "AsDouble") => |machine, &[at, ..]| Ok(double_bits(decimal(machine, at)?.to_double())),
        ("Decimal", "RoundInPlace") => |machine, &[at, places, mode, ..]| {
            let rounded = decimal(machine, at)?.round(places as u32, mode);
            put(machine, at, Some(rounded))
        },
        ("Decimal", "FromFloat") => |machine, &[bits, is_single, result, ..]| {
            let value = double(bits);
            machine.steps += STEPS_PER_FLOAT_FORMAT;
            put(
                machine,
                result,
                Decimal::from_float(if is_single != 0 {
                    Numeric::Single(value as f32)
                } else {
                    Numeric::Double(value)
                }),
            )
        },
        _ => return None,
    })
}

fn decimal(machine: &mut Machine, at: i64) -> Result<Decimal, Stop> {
    machine.steps += STEPS_PER_CONVERSION;
    Ok(Decimal::from_bytes(machine.memory.slice(at as u32, 16)?.try_into().unwrap_or_default()))
}

/// Stores a result, and says whether there was one.
fn put(machine: &mut Machine, at: i64, result: Option<Decimal>) -> Answer {
    Ok(result.map(|result| machine.memory.write(at as u32, &result.to_bytes())).transpose()?.is_some().into())
}

fn compute(machine: &mut Machine, &[operator, left, right, ..]: &Arguments) -> Answer {
    let (a, b) = (decimal(machine, left)?, decimal(machine, right)?);
    let result = match operator as u8 {
        b'+' => a.plus(b),
        b'-' => a.plus(Decimal { is_negative: !b.is_negative, ..b }),
        b'*' => a.times(b),
        b'/' => a.over(b),
        _ => a.remainder(b),
    };
    machine.steps += if operator as u8 == b'/' { 10 * STEPS_PER_CONVERSION } else { 0 };
    put(machine, left, result)
}

/// The types of number, as `TypeCode` has them.
const SBYTE: i64 = 5;
const SINGLE: i64 = 13;
const DOUBLE: i64 = 14;
const DECIMAL: i64 = 15;

/// An integer type's size, and whether it is signed.
fn integer_type(code: i64) -> (u32, bool) {
    (1 << ((code - SBYTE) / 2).clamp(0, 3), code % 2 == 1)
}

/// Gives null for a bad format.
fn format(machine: &mut Machine, &[code, at, format, length, ..]: &Arguments) -> Answer {
    let (bits, format) = (machine.memory.word(at as u32), machine.text_at(format, length)?);
    let number = match (code, integer_type(code)) {
        (SINGLE, _) => Numeric::Single(single(bits)),
        (DOUBLE, _) => Numeric::Double(double(bits)),
        (DECIMAL, _) => Numeric::Decimal(decimal(machine, at)?),
        (_, (size, true)) => Numeric::Integer((bits << (64 - 8 * size) >> (64 - 8 * size)).into(), size),
        (_, (size, false)) => Numeric::Integer((bits as u64 & (u64::MAX >> (64 - 8 * size))).into(), size),
    };
    machine.steps += if code < SINGLE && format.is_empty() { STEPS_PER_CONVERSION } else { STEPS_PER_FLOAT_FORMAT };
    match numbers::format(number, &format) {
        Ok(text) => {
            // Each digit of a long number costs a long division.
            machine.steps += (text.len().min(1000) as u64 / 10).pow(2);
            machine.answer_text(&text)
        }
        Err(FormatError::Invalid) => Ok(0),
        Err(FormatError::TooPrecise) => Err(unsupported("A format with so many digits").into()),
    }
}

/// Gives 0, or a [`ParseError`]. The result has room for a `decimal`.
fn parse(machine: &mut Machine, &[code, text, length, styles, result, _]: &Arguments) -> Answer {
    let (text, styles) = (machine.text_at(text, length)?, styles as u32);
    let word = |bits: i64| i128::from(bits).to_le_bytes();
    let parsed: Result<_, ParseError> = match (code, integer_type(code)) {
        (SINGLE, _) => numbers::parse_float(&text, styles).map(single_bits).map(word),
        (DOUBLE, _) => numbers::parse_float(&text, styles).map(double_bits).map(word),
        (DECIMAL, _) => numbers::parse_decimal(&text, styles).map(Decimal::to_bytes),
        (_, (size, is_signed)) => numbers::parse_integer(&text, styles, size, is_signed).map(word),
    };
    machine.steps += STEPS_PER_FLOAT_FORMAT;
    machine.memory.write(result as u32, &parsed.unwrap_or_default())?;
    Ok(parsed.err().map_or(0, |error| error as i64))
}
