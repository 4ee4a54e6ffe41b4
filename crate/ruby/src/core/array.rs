//! The primitives of Array and Range. What takes a block is in the library's Ruby code.

use super::objects;
use cutaway_ruby_code::value::Value;
use cutaway_ruby_vm::{Answer, Call, Data, Encoding, Native, Vm, error};
use std::ops::Range;

pub fn method(name: &str) -> Option<Native> {
    Some(match name {
        "size" | "length" => |vm, call| Ok(vm.peek_items(call.this)?.len().into()),
        "empty?" => |vm, call| Ok(vm.peek_items(call.this)?.is_empty().into()),
        "[]" | "slice" | "at" => |vm, call| {
            let items = vm.peek_items(call.this)?.clone();
            Ok(match selected(vm, items.len(), &call.args)? {
                (Some(range), true) => items.get(range.start).copied().into(),
                (Some(range), false) => vm.array(items[range].iter().copied()),
                (None, _) => Value::Nil,
            })
        },
        "[]=" => store,
        "<<" | "push" | "append" => |vm, call| {
            vm.items_mut(call.this, call.args.len()).map(|items| items.extend(&call.args)).map(|()| call.this)
        },
        "unshift" | "prepend" => |vm, call| splice(vm, call.this, 0..0, &call.args).map(|_| call.this),
        "pop" => |vm, call| remove(vm, call, |length, count| length - count..length),
        "shift" => |vm, call| remove(vm, call, |_, count| 0..count),
        "replace" | "initialize_copy" => {
            |vm, call| vm.items(call.arg(0)).and_then(|items| vm.set_data(call.this, Data::Array(items)))
        }
        "+" => |vm, call| {
            let (own, other) = (vm.items(call.this)?, vm.items(call.arg(0))?);
            Ok(vm.array(own.iter().chain(other.iter()).copied()))
        },
        "reverse" => |vm, call| vm.items(call.this).map(|items| vm.array(items.iter().rev().copied())),
        "hash" => |vm, call| Ok(Value::Int(vm.core_hash(call.this)? as i64 >> 2)),
        "freeze" => |vm, call| Ok(vm.freeze(call.this)),
        "include?" => |vm, call| {
            let items = vm.peek_items(call.this)?.clone();
            items
                .iter()
                .find_map(|&item| vm.equals(item, call.arg(0)).map(|is_equal| is_equal.then_some(())).transpose())
                .transpose()
                .map(|found| found.is_some().into())
        },
        "join" => |vm, call| {
            let separator = if call.arg(0).is_nil() { Default::default() } else { vm.text(call.arg(0))? };
            let mut encoding = None;
            let joined = join(vm, call.this, &separator, &mut encoding).map(|text| vm.string(text))?;
            Ok(vm.label_string(joined, encoding.unwrap_or(Encoding::Ascii)))
        },
        _ => return None,
    })
}

pub fn range(name: &str) -> Option<Native> {
    fn bounds(vm: &Vm, call: &Call) -> Answer<(Value, Value, bool)> {
        if let Data::Range(bounds) = vm.data(call.this) {
            Ok(**bounds)
        } else {
            error("TypeError", "uninitialized range")
        }
    }
    Some(match name {
        "initialize" => |vm, call| {
            let range = objects::new_range(
                vm,
                cutaway_ruby_code::value::ClassId::RANGE,
                call.arg(0),
                call.arg(1),
                call.arg(2).is_truthy(),
            )?;
            vm.set_data(call.this, vm.data(range).clone())
        },
        "begin" => |vm, call| Ok(bounds(vm, call)?.0),
        "end" => |vm, call| Ok(bounds(vm, call)?.1),
        "exclude_end?" => |vm, call| Ok(bounds(vm, call)?.2.into()),
        _ => return None,
    })
}

pub fn helper(name: &str) -> Option<Native> {
    Some(match name {
        "__fill" => |vm, call| {
            let length = usize::try_from(vm.int(call.arg(0))?.min(1 << 30))
                .or_else(|_| error("ArgumentError", "negative array size"))?;
            let items = vm.items_mut(call.this, length)?;
            *items = vec![call.arg(1); length].into();
            Ok(call.this)
        },
        _ => return None,
    })
}

/// `count` items from `start`, which may count from the end. Nothing if that lies outside.
pub fn slice_bounds(length: usize, start: i64, count: i64) -> Option<Range<usize>> {
    let start = usize::try_from(if start < 0 { start + length as i64 } else { start })
        .ok()
        .filter(|&start| start <= length && count >= 0)?;
    Some(start..start + count.min((length - start) as i64) as usize)
}

/// The start and count that the arguments of `[]` name, and whether they name one item.
fn requested(vm: &mut Vm, length: usize, args: &[Value]) -> Answer<(i64, i64, bool)> {
    match (args, args.first().map(|&first| vm.data(first).clone())) {
        ([_], Some(Data::Range(bounds))) => {
            let (first, last, excludes_end) = *bounds;
            let absolute = |index: i64| if index < 0 { index + length as i64 } else { index };
            let start = if first.is_nil() { 0 } else { vm.int(first)? };
            let end = if last.is_nil() {
                length as i64
            } else {
                absolute(vm.int(last)?).saturating_add((!excludes_end).into())
            };
            Ok((start, end.saturating_sub(absolute(start)).max(0), false))
        }
        ([index], _) if vm.ivar(*index, cutaway_ruby_code::symbol::sym("@__source")).is_some() => {
            cutaway_ruby_vm::unsupported("Slicing with a stepped range")
        }
        ([index], _) => Ok((vm.int(*index)?, 1, true)),
        ([start, count], _) => Ok((vm.int(*start)?, vm.int(*count)?, false)),
        _ => cutaway_ruby_vm::wrong_count(args.len(), 1, Some(2)),
    }
}

pub fn selected(vm: &mut Vm, length: usize, args: &[Value]) -> Answer<(Option<Range<usize>>, bool)> {
    requested(vm, length, args).map(|(start, count, is_single)| (slice_bounds(length, start, count), is_single))
}

fn store(vm: &mut Vm, call: &Call) -> Answer {
    let Some((&value, place)) = call.args.split_last() else { return cutaway_ruby_vm::wrong_count(0, 2, Some(3)) };
    let (start, count, is_single) = requested(vm, vm.peek_items(call.this)?.len(), place)?;
    let replacement = if is_single { None } else { vm.as_array(value)?.map(|array| vm.items(array)).transpose()? };
    let length = vm.peek_items(call.this)?.len();
    if start > length as i64 {
        let start = start.min(1 << 30) as usize;
        vm.items_mut(call.this, start - length)?.resize(start, Value::Nil);
    }
    match slice_bounds(vm.peek_items(call.this)?.len(), start, count) {
        Some(range) if is_single && !range.is_empty() => vm.items_mut(call.this, 0)?[range.start] = value,
        Some(range) => _ = splice(vm, call.this, range, replacement.as_deref().map_or(&[value], |items| items))?,
        None if count < 0 => return error("IndexError", format!("negative length ({count})")),
        None => return error("IndexError", format!("index {start} too small for array; minimum: -{length}")),
    }
    Ok(value)
}

/// Gives what it takes out.
fn splice(vm: &mut Vm, array: Value, range: Range<usize>, replacement: &[Value]) -> Answer<Vec<Value>> {
    vm.charge(if range.start > 0 { vm.peek_items(array)?.len() - range.start } else { range.end } / 32);
    Ok(vm.items_mut(array, replacement.len())?.splice(range, replacement))
}

fn remove(vm: &mut Vm, call: &Call, range: fn(usize, usize) -> Range<usize>) -> Answer {
    let count = call.get(0).map_or(Ok(1), |count| vm.int(count))?;
    let (Ok(count), length) = (usize::try_from(count.min(1 << 30)), vm.peek_items(call.this)?.len()) else {
        return error("ArgumentError", "negative array size");
    };
    let removed = splice(vm, call.this, range(length, count.min(length)), &[])?;
    Ok(if call.args.is_empty() { removed.first().copied().into() } else { vm.array(removed) })
}

/// The first item gives the `encoding`.
fn join(vm: &mut Vm, array: Value, separator: &str, encoding: &mut Option<Encoding>) -> Answer<String> {
    let mut text = String::new();
    for (index, &item) in vm.items(array)?.iter().enumerate() {
        vm.afford(separator.len() / 4)?;
        text += if index > 0 { separator } else { "" };
        let item = if matches!(vm.data(item), Data::Plain) && matches!(item, Value::Object(_)) {
            vm.convert(item, "to_str")?.unwrap_or(item)
        } else {
            item
        };
        match vm.as_array(item)? {
            Some(inner) if inner == array => return error("ArgumentError", "recursive array join"),
            Some(inner) => text += &vm.nested(|vm| join(vm, inner, separator, encoding))?,
            None => {
                let string = vm.display(item)?;
                encoding.get_or_insert(vm.encoding(string));
                text += &vm.text(string)?;
            }
        }
    }
    Ok(text)
}
