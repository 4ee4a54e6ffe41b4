//! String and Symbol, apart from what takes a pattern.

use super::objects;
use super::text::{self, CharacterSet, is_space};
use cutaway_ruby_code::symbol::sym;
use cutaway_ruby_code::value::Value;
use cutaway_ruby_vm::{Answer, Call, Data, Native, Vm, error, unsupported};

pub fn method(name: &str) -> Option<Native> {
    Some(match name {
        "size" | "length" => |vm, call| length(vm, call.this).map(Value::from),
        "bytesize" => |vm, call| Ok(vm.peek_text(call.this)?.len().into()),
        "empty?" => |vm, call| Ok(vm.peek_text(call.this)?.is_empty().into()),
        "ascii_only?" => |vm, call| Ok(vm.text(call.this)?.is_ascii().into()),
        "hash" => |vm, call| Ok(Value::Int(vm.core_hash(call.this)? as i64 >> 2)),
        "==" | "===" | "eql?" => |vm, call| match vm.data(call.arg(0)).clone() {
            Data::Text(other) => Ok((vm.text(call.this)? == other).into()),
            _ => Ok(false.into()),
        },
        "<=>" => |vm, call| match vm.data(call.arg(0)).clone() {
            Data::Text(other) => Ok(Value::Int(vm.text(call.this)?.cmp(&other) as i64)),
            _ => Ok(Value::Nil),
        },
        "+" => |vm, call| with_argument(vm, call, |own, other| own.to_owned() + other),
        "*" => |vm, call| {
            let Ok(count) = usize::try_from(vm.int(call.arg(0))?.min(1 << 30)) else {
                return error("ArgumentError", "negative argument");
            };
            let text = vm.text(call.this)?;
            vm.reserve(text.len().saturating_mul(count))?;
            Ok(vm.string(text.repeat(count)))
        },
        "<<" => |vm, call| {
            let other = match call.arg(0) {
                Value::Int(code) => {
                    u32::try_from(code).ok().and_then(char::from_u32).map(String::from).unwrap_or_default().into()
                }
                other => vm.text(other)?,
            };
            vm.text_mut(call.this, usize::MAX, other.len())?.push_str(&other);
            Ok(call.this)
        },
        "replace" | "initialize_copy" => |vm, call| {
            let text = vm.text(call.arg(0))?;
            vm.set_data(call.this, Data::Text(text)).map(|string| vm.label_string(string, vm.encoding(call.arg(0))))
        },
        "freeze" => |vm, call| Ok(vm.freeze(call.this)),
        "dup" => |vm, call| objects::copy(vm, call, false),
        "-@" | "dedup" => |vm, call| vm.text(call.this).map(|text| vm.frozen_string(text)),
        "to_sym" | "intern" => to_sym,
        "to_s" | "to_str" => |vm, call| {
            if vm.real_class(call.this) == cutaway_ruby_code::value::ClassId::STRING {
                Ok(call.this)
            } else {
                map(vm, call, str::to_owned)
            }
        },
        "inspect" => |vm, call| map(vm, call, text::inspect),
        "upcase" => |vm, call| recase(vm, call, str::to_uppercase),
        "downcase" => |vm, call| recase(vm, call, str::to_lowercase),
        "capitalize" => |vm, call| {
            recase(vm, call, |text| {
                let (first, rest) = text.split_at(text::byte_offset(text, 1).unwrap_or(0));
                first.to_uppercase() + &rest.to_lowercase()
            })
        },
        "swapcase" => |vm, call| {
            recase(vm, call, |text| {
                text.chars()
                    .map(|letter| {
                        if letter.is_uppercase() {
                            letter.to_lowercase().to_string()
                        } else {
                            letter.to_uppercase().to_string()
                        }
                    })
                    .collect()
            })
        },
        "reverse" => |vm, call| map(vm, call, |text| text.chars().rev().collect()),
        "strip" => |vm, call| map(vm, call, |text| text.trim_matches(is_space).to_owned()),
        "lstrip" => |vm, call| map(vm, call, |text| text.trim_start_matches(is_space).to_owned()),
        "rstrip" => |vm, call| map(vm, call, |text| text.trim_end_matches(is_space).to_owned()),
        "succ" | "next" => |vm, call| map(vm, call, text::successor),
        "delete_prefix" => {
            |vm, call| with_argument(vm, call, |own, prefix| own.strip_prefix(prefix).unwrap_or(own).to_owned())
        }
        "delete_suffix" => {
            |vm, call| with_argument(vm, call, |own, suffix| own.strip_suffix(suffix).unwrap_or(own).to_owned())
        }
        "include?" => |vm, call| Ok(vm.text(call.this)?.contains(vm.text(call.arg(0))?.as_str()).into()),
        "end_with?" => |vm, call| {
            let text = vm.text(call.this)?;
            call.args
                .iter()
                .try_fold(false, |ends, &suffix| Ok(ends || text.ends_with(vm.text(suffix)?.as_str())))
                .map(Value::Bool)
        },
        "chars" => |vm, call| {
            let characters = vm.text(call.this).and_then(|text| vm.strings(text.chars()))?;
            yield_or_return(vm, call, characters)
        },
        "bytes" => |vm, call| numbers(vm, call, |text| text.bytes().map(i64::from).collect()),
        "codepoints" => |vm, call| numbers(vm, call, |text| text.chars().map(|character| character as i64).collect()),
        "to_f" => |vm, call| Ok(text::leading_float(&vm.text(call.this)?).into()),
        "to_i" => to_i,
        "tr" => translate,
        "count" => |vm, call| {
            selection(vm, call)
                .and_then(|is_in| Ok(vm.text(call.this)?.chars().filter(|&character| is_in(character)).count().into()))
        },
        "delete" => |vm, call| selection(vm, call).and_then(|is_in| map(vm, call, |text| text.replace(is_in, ""))),
        "squeeze" => |vm, call| {
            let is_in = selection(vm, call)?;
            let mut last = None;
            map(vm, call, |text| {
                text.chars()
                    .filter(|&character| last.replace(character) != Some(character) || !is_in(character))
                    .collect()
            })
        },
        _ => return None,
    })
}

pub fn symbol(name: &str) -> Option<Native> {
    Some(match name {
        "to_s" | "id2name" => |vm, call| vm.name(call.this).map(|name| vm.string(&*name.name())),
        "name" => |vm, call| vm.name(call.this).map(|name| vm.frozen_name(&name.name())),
        "to_sym" | "intern" => |_, call| Ok(call.this),
        "inspect" => |vm, call| vm.name(call.this).map(|name| vm.string(text::inspect_symbol(&name.name()))),
        "==" | "===" => |_, call| Ok((call.this == call.arg(0)).into()),
        "<=>" => |_, call| match (call.this, call.arg(0)) {
            (Value::Symbol(left), Value::Symbol(right)) => Ok(Value::Int(left.name().cmp(&right.name()) as i64)),
            _ => Ok(Value::Nil),
        },
        _ => return None,
    })
}

pub fn to_sym(vm: &mut Vm, call: &Call) -> Answer {
    vm.name(call.this).inspect(|&name| vm.meet_made_symbol(name)).map(Value::Symbol)
}

pub fn length(vm: &mut Vm, string: Value) -> Answer<usize> {
    let (is_ascii, text) = (vm.is_ascii(string), vm.peek_text(string)?);
    vm.charge(if is_ascii { 0 } else { text.len() / 24 });
    Ok(if is_ascii { text.len() } else { text::length(text) })
}

fn map(vm: &mut Vm, call: &Call, change: impl FnOnce(&str) -> String) -> Answer {
    let text = vm.text(call.this)?;
    vm.charge(text.len() / 2);
    Ok(vm.string(change(&text)))
}

fn recase(vm: &mut Vm, call: &Call, change: fn(&str) -> String) -> Answer {
    if call.args.is_empty() { map(vm, call, change) } else { unsupported("Changing case with options") }
}

fn with_argument(vm: &mut Vm, call: &Call, change: fn(&str, &str) -> String) -> Answer {
    let (own, other) = (vm.text(call.this)?, vm.text(call.arg(0))?);
    Ok(vm.string(change(&own, &other)))
}

fn numbers(vm: &mut Vm, call: &Call, list: fn(&str) -> Vec<i64>) -> Answer {
    let text = vm.text(call.this)?;
    vm.reserve(text.len().saturating_mul(8))?;
    let numbers = vm.array(list(&text));
    yield_or_return(vm, call, numbers)
}

/// With a block, a method that splits its receiver yields the pieces and answers with the receiver.
pub fn yield_or_return(vm: &mut Vm, call: &Call, pieces: Value) -> Answer {
    if call.block.is_none() {
        return Ok(pieces);
    }
    vm.returning(call.this, |vm| vm.send(sym("each"), call.forward(pieces, call.args.len())))
}

fn to_i(vm: &mut Vm, call: &Call) -> Answer {
    let radix = match call.get(0).map_or(Ok(10), |radix| vm.int(radix))? {
        radix @ 2..=36 => radix as u32,
        radix => return error("ArgumentError", format!("invalid radix {radix}")),
    };
    let text = vm.text(call.this)?;
    let signed = text.trim_start_matches(is_space);
    let unsigned = signed.strip_prefix(['-', '+']).unwrap_or(signed);
    let unprefixed = Some(cutaway_ruby_code::syntax::escapes::radix_of(unsigned))
        .filter(|&(_, written)| written == radix)
        .map_or(unsigned, |(digits, _)| digits);
    let (digits, _) = text::leading_digits(unprefixed, radix);
    let number = super::number::from_digits(vm, &digits, radix)?.unwrap_or_default();
    Ok(vm.integer(if signed.starts_with('-') { -number } else { number }))
}

fn character_set(vm: &mut Vm, call: &Call, set: Value, may_negate: bool) -> Answer<CharacterSet> {
    let set = vm.text(set)?;
    vm.afford(vm.peek_text(call.this)?.len().saturating_mul(set.len()) / 8)?;
    Ok(CharacterSet::new(&set, may_negate))
}

/// Whether a character is in all the sets that the call names.
fn selection(vm: &mut Vm, call: &Call) -> Answer<impl Fn(char) -> bool + use<>> {
    let sets = call.args.iter().map(|&set| character_set(vm, call, set, true)).collect::<Answer<Vec<_>>>()?;
    Ok(move |character| sets.iter().all(|set| set.contains(character)))
}

fn translate(vm: &mut Vm, call: &Call) -> Answer {
    let (from, to) = (character_set(vm, call, call.arg(0), true)?, character_set(vm, call, call.arg(1), false)?);
    let replace = |character| {
        if from.contains(character) { to.nth(from.position(character).unwrap_or(u32::MAX)) } else { Some(character) }
    };
    map(vm, call, |text| text.chars().filter_map(replace).collect())
}
