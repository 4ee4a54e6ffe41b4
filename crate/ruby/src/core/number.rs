//! Integer, Float and Math. An operand of any other class goes through `coerce`.

use super::digits::{float_to_s, scientific};
use cutaway_ruby_code::symbol::sym;
use cutaway_ruby_code::value::Value;
use cutaway_ruby_vm::{Answer, Call, Data, Native, Vm, error, floored_modulo};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};
use std::cmp::Ordering;

enum Operands {
    Integers(BigInt, BigInt),
    Floats(f64, f64),
    Foreign,
}

pub fn shared(name: &str) -> Option<Native> {
    Some(match name {
        "+" => |vm, call| arithmetic(vm, call, "+", |left, right| Some(left + right), |left, right| left + right),
        "-" => |vm, call| arithmetic(vm, call, "-", |left, right| Some(left - right), |left, right| left - right),
        "*" => |vm, call| arithmetic(vm, call, "*", |left, right| Some(left * right), |left, right| left * right),
        "/" => |vm, call| {
            arithmetic(
                vm,
                call,
                "/",
                |left, right| (!right.is_zero()).then(|| left.div_floor(right)),
                |left, right| left / right,
            )
        },
        "%" | "modulo" => |vm, call| {
            arithmetic(vm, call, "%", |left, right| (!right.is_zero()).then(|| left.mod_floor(right)), floored_modulo)
        },
        "**" => power,
        "-@" => negate,
        "<" => |vm, call| relation(vm, call, "<", Ordering::is_lt),
        "<=" => |vm, call| relation(vm, call, "<=", Ordering::is_le),
        ">" => |vm, call| relation(vm, call, ">", Ordering::is_gt),
        ">=" => |vm, call| relation(vm, call, ">=", Ordering::is_ge),
        "<=>" => |vm, call| match compare(vm, call.this, call.arg(0)) {
            Some(ordering) => Ok(ordering.map(|ordering| ordering as i64).into()),
            None => coerced(vm, call, "<=>"),
        },
        "==" | "===" => |vm, call| match compare(vm, call.this, call.arg(0)) {
            Some(ordering) => Ok((ordering == Some(Ordering::Equal)).into()),
            None => vm.equals(call.arg(0), call.this).map(Value::Bool),
        },
        "to_f" => |vm, call| Ok(as_float(vm, call.this).into()),
        "to_i" | "to_int" => {
            |vm, call| if let Value::Float(number) = call.this { truncate(vm, number) } else { Ok(call.this) }
        }
        _ => return None,
    })
}

pub fn integer(name: &str) -> Option<Native> {
    Some(match name {
        "&" => |vm, call| bitwise(vm, call, |left, right| left & right),
        "|" => |vm, call| bitwise(vm, call, |left, right| left | right),
        "^" => |vm, call| bitwise(vm, call, |left, right| left ^ right),
        "gcd" => gcd,
        "<<" => |vm, call| vm.int(call.arg(0)).and_then(|bits| shift(vm, call.this, bits)),
        ">>" => |vm, call| vm.int(call.arg(0)).and_then(|bits| shift(vm, call.this, bits.saturating_neg())),
        "bit_length" => |vm, call| {
            big(vm, call.this)
                .map(|number| Value::Int(if number.is_negative() { !number } else { number }.bits() as i64))
        },
        "even?" => |vm, call| Ok(is_even(vm, call.this).into()),
        "odd?" => |vm, call| Ok((!is_even(vm, call.this)).into()),
        "to_s" | "inspect" => |vm, call| match (call.this, call.get(0).map_or(Ok(10), |radix| vm.int(radix))?) {
            (Value::Int(number), 10) => Ok(vm.string(number.to_string())),
            (_, radix @ 2..=36) => {
                let digits = to_digits(vm, &big(vm, call.this)?, radix as u32)?;
                Ok(vm.string(digits))
            }
            (_, radix) => error("ArgumentError", format!("invalid radix {radix}")),
        },
        "chr" => |vm, call| match u32::try_from(vm.int(call.this)?).ok().and_then(char::from_u32) {
            Some(character) if character.is_ascii() || !call.args.is_empty() => Ok(vm.string(character)),
            Some(..='\u{ff}') => cutaway_ruby_vm::unsupported("A string that is not UTF-8"),
            _ => error("RangeError", format!("{} out of char range", big(vm, call.this)?)),
        },
        _ => return None,
    })
}

pub fn float(name: &str) -> Option<Native> {
    Some(match name {
        "to_s" | "inspect" => |vm, call| real(vm, call.this).map(|number| vm.string(float_to_s(number))),
        "nan?" => |vm, call| Ok(real(vm, call.this)?.is_nan().into()),
        "finite?" => |vm, call| Ok(real(vm, call.this)?.is_finite().into()),
        "infinite?" => {
            |vm, call| real(vm, call.this).map(|number| number.is_infinite().then_some(number.signum() as i64).into())
        }
        "abs" | "magnitude" => |vm, call| Ok(real(vm, call.this)?.abs().into()),
        "next_float" => |vm, call| Ok(real(vm, call.this)?.next_up().into()),
        "prev_float" => |vm, call| Ok(real(vm, call.this)?.next_down().into()),
        "hash" => |vm, call| Ok(Value::Int(vm.identity_hash(call.this) as i64 >> 2)),
        "floor" => |vm, call| {
            round(vm, call, |number, scale| {
                let floor = (number * scale).floor();
                if (floor + 1.0) / scale <= number { floor + 1.0 } else { floor }
            })
        },
        "ceil" => |vm, call| {
            round(vm, call, |number, scale| {
                let ceiling = (number * scale).ceil();
                if (ceiling - 1.0) / scale >= number { ceiling - 1.0 } else { ceiling }
            })
        },
        "round" => |vm, call| match vm.keyword(call, "half").and_then(|half| vm.to_s(half))?.as_str() {
            "even" => round(vm, call, |number, scale| (number * scale).round_ties_even()),
            "down" => round(vm, call, |number, scale| ((number * scale).abs() - 0.5).ceil().copysign(number)),
            // The product may have been rounded up to a half that the number itself falls short of, or the reverse.
            _ => round(vm, call, |number, scale| {
                let nearest = (number.abs() * scale).round();
                (if scale > 1.0 && (nearest + 0.5) / scale <= number.abs() { nearest + 1.0 } else { nearest })
                    .copysign(number)
            }),
        },
        _ => return None,
    })
}

pub fn math(name: &str) -> Option<Native> {
    fn unary(vm: &mut Vm, call: &Call, name: &str, function: fn(f64) -> f64) -> Answer {
        let argument = real(vm, call.arg(0))?;
        if function(argument).is_nan() && !argument.is_nan() {
            return error("Math::DomainError", format!("Numerical argument is out of domain - {name}"));
        }
        Ok(function(argument).into())
    }
    macro_rules! functions {
        ($($name:literal => $function:ident),*) => {
            match name {
                $($name => |vm, call| unary(vm, call, $name, f64::$function),)*
                "hypot" => |vm, call| Ok(real(vm, call.arg(0))?.hypot(real(vm, call.arg(1))?).into()),
                "atan2" => |vm, call| Ok(real(vm, call.arg(0))?.atan2(real(vm, call.arg(1))?).into()),
                "log" => |vm, call| match (unary(vm, call, "log", f64::ln)?, call.get(1)) {
                    (Value::Float(logarithm), Some(base)) => Ok((logarithm / real(vm, base)?.ln()).into()),
                    (logarithm, _) => Ok(logarithm),
                },
                _ => return None,
            }
        };
    }
    Some(
        functions!("sqrt" => sqrt, "cbrt" => cbrt, "sin" => sin, "cos" => cos, "tan" => tan, "asin" => asin, "acos" => acos,
        "atan" => atan, "tanh" => tanh, "sinh" => sinh, "cosh" => cosh, "exp" => exp, "log2" => log2, "log10" => log10),
    )
}

pub fn helper(name: &str) -> Option<Native> {
    Some(match name {
        "__negate" => |vm, call| {
            if as_float(vm, call.this).is_some() { negate(vm, call) } else { vm.send(sym("-@"), call.clone()) }
        },
        "__integer_sqrt" => |vm, call| {
            let number = big(vm, call.this)?.abs();
            vm.afford(words(&number).saturating_pow(2))?;
            Ok(vm.integer(number.sqrt()))
        },
        _ => return None,
    })
}

fn words(number: &BigInt) -> usize {
    number.bits() as usize / 64 + 1
}

pub fn to_digits(vm: &Vm, number: &BigInt, radix: u32) -> Answer<String> {
    vm.afford(words(number).saturating_mul(words(number)))?;
    Ok(number.to_str_radix(radix))
}

pub fn from_digits(vm: &Vm, digits: &str, radix: u32) -> Answer<Option<BigInt>> {
    // The square of the length itself would not fit in 32 bits.
    let scaled = digits.len() / 45;
    vm.afford(scaled.saturating_mul(scaled))?;
    Ok(BigInt::parse_bytes(digits.as_bytes(), radix))
}

fn as_big(vm: &Vm, value: Value) -> Option<BigInt> {
    match (value, vm.data(value)) {
        (Value::Int(number), _) => Some(number.into()),
        (_, Data::Big(number)) => {
            vm.charge(words(number));
            Some((**number).clone())
        }
        _ => None,
    }
}

pub fn big(vm: &Vm, value: Value) -> Answer<BigInt> {
    as_big(vm, value).map_or_else(|| error("TypeError", "not an integer"), Ok)
}

fn is_even(vm: &Vm, value: Value) -> bool {
    if let Value::Int(number) = value {
        number % 2 == 0
    } else {
        as_big(vm, value).is_some_and(|number| number.is_even())
    }
}

fn as_float(vm: &Vm, value: Value) -> Option<f64> {
    match value {
        Value::Float(number) => Some(number),
        Value::Int(number) => Some(number as f64),
        _ => as_big(vm, value)?.to_f64(),
    }
}

pub fn real(vm: &mut Vm, value: Value) -> Answer<f64> {
    let value = if as_float(vm, value).is_none() && vm.is_a(value, cutaway_ruby_code::value::ClassId::NUMERIC) {
        vm.call(value, "to_f", &[])?
    } else {
        value
    };
    as_float(vm, value)
        .map_or_else(|| error("TypeError", format!("can't convert {} into Float", vm.kind_name(value))), Ok)
}

fn operands(vm: &Vm, left: Value, right: Value) -> Operands {
    if !matches!((left, right), (Value::Float(_), _) | (_, Value::Float(_)))
        && let Some((left, right)) = as_big(vm, left).zip(as_big(vm, right))
    {
        return Operands::Integers(left, right);
    }
    as_float(vm, left).zip(as_float(vm, right)).map_or(Operands::Foreign, |(left, right)| Operands::Floats(left, right))
}

fn coerced(vm: &mut Vm, call: &Call, operator: &str) -> Answer {
    vm.run_helper(sym("__coerced"), Call::new(call.this, &[sym(operator).into(), call.arg(0)]))
}

fn arithmetic(
    vm: &mut Vm,
    call: &Call,
    operator: &str,
    exact: fn(&BigInt, &BigInt) -> Option<BigInt>,
    inexact: fn(f64, f64) -> f64,
) -> Answer {
    match operands(vm, call.this, call.arg(0)) {
        Operands::Integers(left, right) => {
            vm.afford(
                8 + if matches!(operator, "+" | "-") { 0 } else { words(&left).saturating_mul(words(&right)) / 2 },
            )?;
            exact(&left, &right)
                .map_or_else(|| error("ZeroDivisionError", "divided by 0"), |result| Ok(vm.integer(result)))
        }
        Operands::Floats(left, right) => Ok(inexact(left, right).into()),
        Operands::Foreign => coerced(vm, call, operator),
    }
}

fn power(vm: &mut Vm, call: &Call) -> Answer {
    match operands(vm, call.this, call.arg(0)) {
        Operands::Integers(_, exponent) if exponent.is_negative() => {
            vm.run_helper(sym("__negative_power"), call.clone())
        }
        Operands::Integers(base, exponent) => {
            let is_unit = base.bits() <= 1;
            let exponent = if is_unit && !exponent.is_zero() {
                1 + u32::from(exponent.is_even())
            } else {
                exponent.to_u32().unwrap_or(u32::MAX)
            };
            vm.afford((base.bits().saturating_mul(exponent.into()) / 128).saturating_pow(2).min(1 << 30) as usize + 8)?;
            Ok(vm.integer(base.pow(exponent)))
        }
        Operands::Floats(base, exponent) if base < 0.0 && exponent.fract() != 0.0 => {
            cutaway_ruby_vm::unsupported("A power that gives a Complex")
        }
        Operands::Floats(base, exponent) => Ok(base.powf(exponent).into()),
        Operands::Foreign => coerced(vm, call, "**"),
    }
}

fn negate(vm: &mut Vm, call: &Call) -> Answer {
    if let Value::Float(number) = call.this {
        Ok((-number).into())
    } else {
        big(vm, call.this).map(|number| vm.integer(-number))
    }
}

fn bitwise(vm: &mut Vm, call: &Call, operate: fn(BigInt, BigInt) -> BigInt) -> Answer {
    let (left, right) = (big(vm, call.this)?, big(vm, call.arg(0))?);
    vm.afford(words(&left).saturating_mul(words(&right)))?;
    Ok(vm.integer(operate(left, right)))
}

fn gcd(vm: &mut Vm, call: &Call) -> Answer {
    let (left, right) = (big(vm, call.this)?, big(vm, call.arg(0))?);
    let (shorter, longer) = if left.bits() < right.bits() { (left, right) } else { (right, left) };
    vm.afford(words(&shorter).saturating_mul(words(&longer) + 8 * words(&shorter)))?;
    // The binary algorithm makes a pass for each bit of the longer number, so one division shortens that first.
    let rest = if shorter.is_zero() { longer } else { longer % &shorter };
    Ok(vm.integer(shorter.gcd(&rest)))
}

fn shift(vm: &mut Vm, number: Value, bits: i64) -> Answer {
    vm.reserve(bits.clamp(0, 1 << 33).unsigned_abs().div_ceil(8) as usize)?;
    let (number, distance) = (big(vm, number)?, bits.unsigned_abs().min(u32::MAX.into()));
    Ok(vm.integer(if bits < 0 { number >> distance } else { number << distance }))
}

/// Nothing unless both are core numbers; within that, nothing for NaN.
pub fn compare(vm: &Vm, left: Value, right: Value) -> Option<Option<Ordering>> {
    if let (Value::Int(left), Value::Int(right)) = (left, right) {
        return Some(Some(left.cmp(&right)));
    }
    match operands(vm, left, right) {
        Operands::Integers(left, right) => Some(Some(left.cmp(&right))),
        Operands::Floats(first, second) if first == second && first.is_finite() => {
            let exact = |value, float| as_big(vm, value).or(BigInt::from_f64(float));
            Some(exact(left, first).partial_cmp(&exact(right, second)))
        }
        Operands::Floats(left, right) => Some(left.partial_cmp(&right)),
        Operands::Foreign => None,
    }
}

fn relation(vm: &mut Vm, call: &Call, operator: &str, holds: fn(Ordering) -> bool) -> Answer {
    match compare(vm, call.this, call.arg(0)) {
        Some(ordering) => Ok(ordering.is_some_and(holds).into()),
        None => coerced(vm, call, operator),
    }
}

fn truncate(vm: &mut Vm, number: f64) -> Answer {
    BigInt::from_f64(number.trunc())
        .map_or_else(|| error("FloatDomainError", float_to_s(number)), |whole| Ok(vm.integer(whole)))
}

/// `scaled` gives a whole number of units, for a number and the units in one.
fn round(vm: &mut Vm, call: &Call, scaled: fn(f64, f64) -> f64) -> Answer {
    let number = real(vm, call.this)?;
    let digits =
        if call.args.len() > usize::from(call.keywords) { vm.int(call.arg(0))?.clamp(-400, 400) as i32 } else { 0 };
    let scale = 10_f64.powi(digits.abs());
    match digits {
        1.. if !number.is_finite() || scientific(number).1 + digits >= 16 => Ok(call.this),
        1.. => Ok((scaled(number, scale) / scale).into()),
        _ => truncate(vm, scaled(number / scale, 1.0) * scale),
    }
}
