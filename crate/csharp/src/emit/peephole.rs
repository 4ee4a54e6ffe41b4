//! Tidies branches as Roslyn's IL builder does, and drops what cannot be reached.

use super::code::Code;
use cutaway_il::{Body, Comparison, HandlerKind, Op};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn tidy(code: Code) -> Body {
    let Code { instructions, locals, handlers, positions, float_branches } = code;
    let mut body = Body { instructions, locals, handlers };
    let mut is_float = vec![false; body.instructions.len()];
    float_branches.into_iter().for_each(|index| is_float[index] = true);
    renumber(&mut body, &positions);
    loop {
        let mut is_kept = reachable(&body);
        let has_changed = is_kept.contains(&false) || simplify(&mut body, &mut is_kept, &is_float);
        if !has_changed {
            return body;
        }
        let kept_before =
            is_kept.iter().scan(0, |count, &is_kept| Some(std::mem::replace(count, *count + u32::from(is_kept))));
        let positions: Vec<u32> =
            kept_before.chain([is_kept.iter().filter(|&&is_kept| is_kept).count() as u32]).collect();
        let (mut for_code, mut for_floats) = (is_kept.iter(), is_kept.iter());
        body.instructions.retain(|_| for_code.next() == Some(&true));
        is_float.retain(|_| for_floats.next() == Some(&true));
        renumber(&mut body, &positions);
        body.handlers.retain(|handler| !handler.protected.is_empty());
    }
}

fn retarget(op: &mut Op, new: impl Fn(u32) -> u32) {
    match op {
        Op::Branch(to) | Op::BranchIfTrue(to) | Op::BranchIfFalse(to) | Op::BranchIf(_, to) | Op::Leave(to) => {
            *to = new(*to)
        }
        Op::Switch(targets) => *targets = targets.iter().map(|&to| new(to)).collect(),
        _ => {}
    }
}

fn renumber(body: &mut Body, positions: &[u32]) {
    let new = |old: u32| positions[old as usize];
    body.instructions.iter_mut().for_each(|instruction| retarget(&mut instruction.op, new));
    for handler in &mut body.handlers {
        (handler.protected, handler.code) =
            (new(handler.protected.start)..new(handler.protected.end), new(handler.code.start)..new(handler.code.end));
        if let HandlerKind::Filter(start) = &mut handler.kind {
            *start = new(*start);
        }
    }
}

fn reachable(body: &Body) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; body.instructions.len()], vec![0]);
    let mut handlers: FxHashMap<u32, Vec<_>> = FxHashMap::default();
    body.handlers.iter().for_each(|handler| handlers.entry(handler.protected.start).or_default().push(handler));
    while let Some(index) = pending.pop() {
        let Some(instruction) =
            body.instructions.get(index as usize).filter(|_| !std::mem::replace(&mut is_reached[index as usize], true))
        else {
            continue;
        };
        pending.extend(
            instruction.op.targets().iter().copied().chain(instruction.op.falls_through().then_some(index + 1)),
        );
        for handler in handlers.get(&index).into_iter().flatten() {
            pending.extend([handler.code.start].into_iter().chain(if let HandlerKind::Filter(start) = handler.kind {
                Some(start)
            } else {
                None
            }));
        }
    }
    is_reached
}

/// Returns whether it changed anything.
fn simplify(body: &mut Body, is_kept: &mut [bool], is_float: &[bool]) -> bool {
    let edges: FxHashSet<u32> = body
        .handlers
        .iter()
        .flat_map(|handler| [handler.protected.start, handler.protected.end, handler.code.start, handler.code.end])
        .collect();
    let (code, mut is_target) = (&mut body.instructions, vec![false; is_kept.len() + 1]);
    let mut has_changed = false;
    for index in 0..code.len() {
        let follow = |to: u32| {
            let hops = std::iter::successors(Some(to), |&at| {
                if let (Op::Branch(next), false) = (&code.get(at as usize)?.op, edges.contains(&at)) {
                    Some(*next)
                } else {
                    None
                }
            });
            // A ring of branches has no end, and is left alone.
            hops.take(20).enumerate().last().filter(|(count, _)| *count < 19).map_or(to, |(_, end)| end)
        };
        let mut op = code[index].op.clone();
        retarget(&mut op, follow);
        if let Op::Branch(to) = op {
            op = code
                .get(to as usize)
                .map(|target| &target.op)
                .filter(|target| {
                    matches!(target, Op::Return | Op::Leave(_)) && !edges.contains(&to) && to as usize != index + 1
                })
                .cloned()
                .unwrap_or(op);
        }
        op.targets().iter().for_each(|&to| is_target[to as usize] = true);
        has_changed |= op.targets() != code[index].op.targets();
        code[index].op = op;
    }
    for index in (0..code.len()).filter(|_| !has_changed) {
        let next = index as u32 + 1;
        let over = code
            .get(index + 1)
            .filter(|_| !is_target[index + 1] && !edges.contains(&next))
            .and_then(|it| if let Op::Branch(far) = it.op { Some(far) } else { None });
        match (code[index].op.clone(), over) {
            _ if !is_kept[index] => {}
            (Op::Branch(to), _) if to == next => is_kept[index] = false,
            // A delegate that nothing reads is not made. Only its target is evaluated.
            (Op::LoadFunction(_), _) if code.get(index + 2).is_some_and(|it| it.op == Op::Pop) => {
                is_kept[index..index + 2].fill(false)
            }
            (Op::BranchIfTrue(to) | Op::BranchIfFalse(to), _) if to == next => code[index].op = Op::Pop,
            (Op::BranchIfTrue(to), Some(far)) if to == next + 1 => {
                (code[index].op, is_kept[index + 1]) = (Op::BranchIfFalse(far), false)
            }
            (Op::BranchIfFalse(to), Some(far)) if to == next + 1 => {
                (code[index].op, is_kept[index + 1]) = (Op::BranchIfTrue(far), false)
            }
            (Op::BranchIf(test, to), Some(far)) if to == next + 1 => {
                (code[index].op, is_kept[index + 1]) = (Op::BranchIf(opposite(test, is_float[index]), far), false)
            }
            _ => {}
        }
    }
    has_changed || is_kept.contains(&false)
}

/// On floats, exactly one of a comparison and its opposite holds for NaN.
pub fn opposite(comparison: Comparison, is_float: bool) -> Comparison {
    use Comparison::*;
    let (plain, for_floats) = match comparison {
        Equal => (NotEqual, NotEqual),
        NotEqual => (Equal, Equal),
        Less => (GreaterOrEqual, GreaterOrEqualUnsigned),
        LessOrEqual => (Greater, GreaterUnsigned),
        Greater => (LessOrEqual, LessOrEqualUnsigned),
        GreaterOrEqual => (Less, LessUnsigned),
        LessUnsigned => (GreaterOrEqualUnsigned, GreaterOrEqual),
        LessOrEqualUnsigned => (GreaterUnsigned, Greater),
        GreaterUnsigned => (LessOrEqualUnsigned, LessOrEqual),
        GreaterOrEqualUnsigned => (LessUnsigned, Less),
    };
    if is_float { for_floats } else { plain }
}
