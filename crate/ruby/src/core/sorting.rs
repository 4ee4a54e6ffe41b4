//! Sorting. Ruby does not promise the order of equal keys, but a snippet shows it, so these follow the recorded Rubies.

use super::number;
use cutaway_ruby_code::behaviour::Behaviour;
use cutaway_ruby_code::value::Value;
use cutaway_ruby_vm::{Answer, Call, Data, Native, Vm};
use std::cmp::Ordering;

/// Quicksort leaves a part of this length to a stable sort.
const MAX_STABLE: usize = 16;

/// A key and its item.
type Pair = (Value, Value);

pub fn helper(name: &str) -> Option<Native> {
    Some(match name {
        "__compare" => |vm, call| compare(vm, call.this, call.arg(0)).map(|ordering| Value::Int(ordering as i64)),
        // The receiver's items in the order of their keys.
        "__sorted_by" => |vm, call| sorted(vm, call, merge_sort),
        "__sort_by" => |vm, call| sorted(vm, call, sort_by),
        _ => return None,
    })
}

fn sorted(vm: &mut Vm, call: &Call, sort: fn(&mut Vm, &[Pair]) -> Answer<Vec<Pair>>) -> Answer {
    let (items, keys) = (vm.items(call.this)?, vm.items(call.arg(0))?);
    let pairs = sort(vm, &keys.iter().copied().zip(items.iter().copied()).collect::<Vec<_>>())?;
    Ok(vm.array(pairs.into_iter().map(|(_, item)| item)))
}

/// `<=>` as sorting needs it: an answer, or an ArgumentError.
fn compare(vm: &mut Vm, left: Value, right: Value) -> Answer<Ordering> {
    vm.afford(2)?;
    match (number::compare(vm, left, right), vm.data(left), vm.data(right)) {
        (Some(Some(ordering)), ..) => return Ok(ordering),
        (_, Data::Text(left), Data::Text(right)) => return vm.afford(left.len() / 64).map(|()| left.cmp(right)),
        _ => {}
    }
    let answer = match vm.call(left, "<=>", &[right])? {
        answer @ Value::Int(_) => answer,
        answer => vm.help("__sign", answer, &[left, right])?,
    };
    Ok(vm.int(answer)?.cmp(&0))
}

/// Like the sort of the C library under the recorded Rubies. It survives a comparison that lies or fails.
fn merge_sort(vm: &mut Vm, pairs: &[Pair]) -> Answer<Vec<Pair>> {
    if pairs.len() < 2 {
        return Ok(pairs.to_vec());
    }
    let (first, second) = pairs.split_at(pairs.len() / 2);
    let (first, second) = (merge_sort(vm, first)?, merge_sort(vm, second)?);
    let (mut merged, mut first, mut second) = (Vec::with_capacity(pairs.len()), first.as_slice(), second.as_slice());
    while let (Some(left), Some(right)) = (first.first(), second.first()) {
        let side = if compare(vm, left.0, right.0)?.is_le() { &mut first } else { &mut second };
        merged.extend(side.split_off_first());
    }
    merged.extend(first.iter().chain(second));
    Ok(merged)
}

fn sort_by(vm: &mut Vm, pairs: &[Pair]) -> Answer<Vec<Pair>> {
    let is_uniform = pairs.iter().all(|pair| matches!(pair.0, Value::Int(key) if matches!(key >> 62, 0 | -1)))
        || pairs.iter().all(|pair| matches!(pair.0, Value::Float(key) if !key.is_nan()));
    if !is_uniform || !vm.has(Behaviour::QuicksortsNumericKeys) {
        return merge_sort(vm, pairs);
    }
    let mut pairs = pairs.to_vec();
    if !pairs.is_sorted_by(|left, right| number::compare(vm, left.0, right.0) != Some(Some(Ordering::Greater))) {
        let depth = 2 * pairs.len().ilog2();
        quicksort(vm, &mut pairs, depth)?;
    }
    Ok(pairs)
}

fn quicksort(vm: &mut Vm, pairs: &mut [Pair], depth: u32) -> Answer<()> {
    let length = pairs.len();
    if length <= MAX_STABLE || depth == 0 {
        let sorted = merge_sort(vm, pairs)?;
        if length > MAX_STABLE && sorted.windows(2).any(|both| both[0].0 == both[1].0) {
            vm.caveat("Ruby may put the items that have equal keys in another order.");
        }
        pairs.copy_from_slice(&sorted);
        return Ok(());
    }
    let pivot = merge_sort(vm, &[pairs[0], pairs[length / 2], pairs[length - 1]])?[1].0;
    // What is before `low` is no greater than the pivot, and what is from `high` on is no less.
    let (mut low, mut high) = (0, length);
    while low < high {
        while compare(vm, pairs[low].0, pivot)?.is_lt() {
            low += 1;
        }
        while compare(vm, pairs[high - 1].0, pivot)?.is_gt() {
            high -= 1;
        }
        if low < high {
            pairs.swap(low, high - 1);
            (low, high) = (low + 1, high - 1);
        }
    }
    quicksort(vm, &mut pairs[high..], depth - 1)?;
    quicksort(vm, &mut pairs[..low], depth - 1)
}
