//! How often each method touched a field, and how many of those touches remoting would check.
//!
//! Where remoting exists, a `MarshalByRefObject` may be a proxy, so an access to its fields first checks for one. Only
//! the running method's own `this` is known not to be. In `MoveNext` that is the machine, so an async method pays for
//! fields that the same code in a plain method reaches for free.

use crate::program::Program;
use crate::runtime::{Behaviour, Setup};
use crate::schema::{AccessCounts, CheckLine, MethodAccesses};
use cutaway_clr::{Loader, Machine, Method, MethodInfo, Ty};
use cutaway_il::{Op, Origin, TypeKind};
use cutaway_report::{ByteSpan, Source, prose};

pub fn is_marshal_by_ref(loader: &Loader, ty: Ty) -> bool {
    loader.ancestry(ty).any(|class| loader.is_library_type(class, "System.MarshalByRefObject"))
}

fn is_accessor(loader: &Loader, method: &MethodInfo) -> bool {
    method.id.in_snippet()
        && !method.def.is_static
        && !loader.is_value_type(method.owner)
        && (method.def.name.starts_with("get_") || method.def.name.starts_with("set_"))
}

struct Counter<'a> {
    machine: &'a Machine<'a>,
    source: &'a Source,
    has_remoting: bool,
}

impl Counter<'_> {
    /// Adds what one method did to `total`, and returns how often it was entered.
    fn add(&self, method: Method, total: &mut MethodAccesses, follows_accessors: bool) -> Option<u64> {
        let loader = self.machine.loader();
        let (info, profile) = (loader.method_info(method), self.machine.profile(method)?);
        for ((index, instruction), &count) in (0..).zip(&profile.body.instructions).zip(&profile.counts) {
            match &instruction.op {
                _ if count == 0 => {}
                Op::LoadField(field) | Op::StoreField(field) | Op::FieldAddress(field) => {
                    let owner = loader.ty(&field.owner, info.generics());
                    let owner_info = loader.info(owner);
                    let Some((id, def)) = &owner_info.definition else { continue };
                    if def.origin == Origin::AsyncMachine {
                        total.counts.machine_fields += count;
                    } else if id.in_snippet() && def.kind == TypeKind::Class && def.origin != Origin::Iterator {
                        total.counts.object_fields += count;
                        let is_exempt = profile.through_this.binary_search(&index).is_ok();
                        if self.has_remoting && !is_exempt && is_marshal_by_ref(loader, owner) {
                            self.add_checks(total, instruction.span, count);
                        }
                    }
                }
                Op::Call(callee) | Op::CallVirtual(callee) if follows_accessors => {
                    let callee = loader.method(callee, info.generics());
                    if is_accessor(loader, &loader.method_info(callee)) {
                        self.add_accessor(callee, count, instruction.span, total);
                    }
                }
                _ => {}
            }
        }
        let loops = profile.jumps.iter().filter(|((from, to), _)| to <= from);
        total.turns = loops.map(|(_, &count)| count).fold(total.turns, u64::max);
        Some(profile.entries)
    }

    fn add_checks(&self, total: &mut MethodAccesses, span: Option<ByteSpan>, checks: u64) {
        let span = span.map_or(total.span, |span| self.source.span(span));
        total.counts.remoting_checks += checks;
        match total.check_lines.iter_mut().find(|line| line.span.line == span.line) {
            Some(line) => line.checks += checks,
            None => total.check_lines.push(CheckLine { span, checks }),
        }
    }

    /// The caller is charged its share of what the accessor did.
    fn add_accessor(&self, accessor: Method, calls: u64, span: Option<ByteSpan>, total: &mut MethodAccesses) {
        total.property_calls += calls;
        let mut inner = blank(String::new(), total.span);
        let Some(entries) = self.add(accessor, &mut inner, false) else { return };
        let share = |count: u64| (u128::from(count) * u128::from(calls.min(entries)) / u128::from(entries)) as u64;
        total.counts.object_fields += share(inner.counts.object_fields);
        if inner.counts.remoting_checks > 0 {
            self.add_checks(total, span, share(inner.counts.remoting_checks));
        }
    }
}

fn blank(key: String, span: cutaway_report::Span) -> MethodAccesses {
    MethodAccesses { key, span, counts: AccessCounts::default(), property_calls: 0, turns: 0, check_lines: Vec::new() }
}

/// The name and the place under which a method is counted, if it is one that the author wrote.
fn identify(program: &Program, method: &MethodInfo) -> Option<(String, ByteSpan)> {
    if let Some(function) = program.functions.iter().find(|function| function.move_next == method.id) {
        return Some((function.key.clone(), function.span));
    }
    let is_listed = method.id.in_snippet()
        && method.def.origin == Origin::Written
        && !method.def.name.starts_with(['.', '<'])
        && !is_accessor(&program.loader, method)
        && program.functions.iter().all(|function| function.stub != method.id);
    let assembly = program.loader.assembly();
    let owners =
        std::iter::successors(Some(assembly.type_def(method.def.owner)), |def| Some(assembly.type_def(def.enclosing?)));
    let key = owners.fold(method.def.name.to_string(), |key, owner| format!("{}.{key}", owner.name));
    Some((key, method.def.span.filter(|_| is_listed)?))
}

/// For each of the snippet's methods that ran, in source order. Overloads of a plain method are added together.
pub fn count<'a>(machine: &'a Machine<'a>, program: &Program, source: &'a Source, setup: Setup) -> Vec<MethodAccesses> {
    let counter = Counter { machine, source, has_remoting: !setup.has(Behaviour::HasNoRemoting) };
    let mut methods: Vec<MethodAccesses> = Vec::new();
    for method in machine.methods_run().filter(|method| method.in_snippet()) {
        let Some((key, span)) = identify(program, &program.loader.method_info(method)) else { continue };
        let index = methods.iter().position(|known| known.key == key).unwrap_or_else(|| {
            methods.push(blank(key, source.span(span)));
            methods.len() - 1
        });
        counter.add(method, &mut methods[index], true);
    }
    tiny_sort::stable::sort_by_key(&mut methods, |method| method.span.start);
    methods
}

/// What one turn of a method's busiest loop costs, in a sentence.
pub fn each_turn(method: &MethodAccesses) -> String {
    let each = |total: u64, noun| prose::count((total / method.turns.max(1)) as u32, noun);
    let AccessCounts { object_fields, machine_fields, remoting_checks } = method.counts;
    format!(
        "Each turn touches the object's fields {} and the machine's {}, and pays {}.",
        each(object_fields, "time"),
        each(machine_fields, "time"),
        each(remoting_checks, "remoting check")
    )
}
