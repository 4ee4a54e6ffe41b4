//! The helpers that the library's Ruby code stands on: output, the clock, backtraces, fibers and what differs by version.

use super::objects;
use crate::library;
use cutaway_ruby_code::behaviour::Behaviour;
use cutaway_ruby_code::code::Kind;
use cutaway_ruby_code::journal::Benchmark;
use cutaway_ruby_code::stop::Limit;
use cutaway_ruby_code::symbol::sym;
use cutaway_ruby_code::value::{ClassId, Value};
use cutaway_ruby_vm::{
    Answer, Body, Call, Context, Data, Encoding, Env, Frame, Location, Missing, Native, Role, Vm, limit, unsupported,
};
use std::rc::Rc;

const MAX_OUTPUT_BYTES: usize = 4 << 20;
const MAX_OUTPUT_LINES: usize = 200_000;
const MAX_BENCHMARKS: usize = 50;

/// What the library's code can ask `__since` about.
pub fn behaviour(name: &str) -> Option<Behaviour> {
    Some(match name {
        "core_set" => Behaviour::CoreSet,
        "errors_name_the_class" => Behaviour::ErrorsNameTheClass,
        "hash_takes_capacity" => Behaviour::HashTakesCapacity,
        "plain_quotes" => Behaviour::PlainQuotes,
        "short_hash_inspect" => Behaviour::ShortHashInspect,
        "singleton_method_sees_modules" => Behaviour::SingletonMethodSeesModules,
        "uniform_frozen_errors" => Behaviour::UniformFrozenErrors,
        "with_calls_initialize" => Behaviour::WithCallsInitialize,
        _ => return None,
    })
}

pub fn helper(name: &str) -> Option<Native> {
    Some(match name {
        "__write" => |vm, call| vm.text(call.this).and_then(|text| write(vm, &text)),
        "__unsupported" => |vm, call| unsupported(vm.text(call.arg(0))?.as_str()),
        "__caveat" => |vm, call| vm.text(call.arg(0)).map(|message| vm.caveat(&message)).map(|()| Value::Nil),
        "__since" => |vm, call| {
            let name = vm.name(call.arg(0))?.name();
            behaviour(&name).map_or_else(|| unsupported(&*name), |behaviour| Ok(vm.has(behaviour).into()))
        },
        "__quoted" => |vm, call| vm.to_s(call.this).map(|name| vm.string(vm.quoted(name))),
        "__default_to_s" => |vm, call| Ok(vm.string(vm.default_to_s(call.this))),
        "__kind_name" => |vm, call| Ok(vm.string(vm.kind_name(call.this))),
        "__is_packed" => |vm, call| Ok((call.this == vm.packed).into()),
        // Labels a string with an encoding, or with that of another string.
        "__encoded" => |vm, call| {
            let encoding = match call.arg(0) {
                Value::Symbol(name) => {
                    if &*name.name() == "ascii" {
                        Encoding::Ascii
                    } else {
                        Encoding::Binary
                    }
                }
                other => vm.encoding(other),
            };
            Ok(vm.label_string(call.this, encoding))
        },
        "__encoding" => |vm, call| {
            let label = if vm.text(call.this)?.is_ascii() { vm.encoding(call.this) } else { Encoding::Utf8 };
            Ok(sym(["UTF_8", "US_ASCII", "ASCII_8BIT"][label as usize]).into())
        },
        "__heap_objects" => {
            |vm, call| vm.module(call.this).map(|class| vm.walk_heap(class)).map(|objects| vm.array(objects))
        }
        "__is_own" => |vm, call| Ok((!vm.image.classes.contains(vm.module(call.this)?)).into()),
        "__is_main" => |vm, call| Ok((call.this == vm.main).into()),
        "__has_singleton" => |vm, call| Ok((vm.class_of(call.this) != vm.real_class(call.this)).into()),
        "__check_frozen" => |vm, call| vm.check_frozen(call.this).map(|()| call.this),
        "__allocate" => |vm, call| vm.module(call.this).and_then(|class| objects::allocate(vm, class)),
        "__get" => |vm, call| vm.name(call.arg(0)).map(|name| vm.ivar(call.this, name).into()),
        "__set" => |vm, call| {
            vm.name(call.arg(0)).map(|name| vm.store_variable(call.this, name, call.arg(1))).map(|()| call.this)
        },
        "__convert" => {
            |vm, call| vm.name(call.arg(0)).and_then(|name| vm.convert(call.this, &name.name())).map(Value::from)
        }
        "__index" => |vm, call| vm.int(call.this).map(Value::Int),
        "__equals" => |vm, call| vm.equals(call.this, call.arg(0)).map(Value::Bool),
        // The name that the running library method was called by.
        "__name" => |vm, _| {
            let running = vm.frames.last().and_then(|frame| frame.env.running_method());
            Ok(running
                .map(|running| {
                    if let Body::Builtin(builtin) = &running.method.body {
                        sym(builtin.name)
                    } else {
                        running.method.name
                    }
                })
                .into())
        },
        // A call by name that passes by overrides.
        "__core" => |vm, call| {
            let name = vm.name(call.arg(0))?;
            let callable = vm.builtin_lookup(vm.class_of(call.this), name, false);
            vm.invoke_or_miss(callable, name, call.forward(call.this, 1), Missing::Method)
        },
        "__missing" => |vm, _| {
            let kind = ["method", "variable", "private", "protected", "super"][vm.missing as usize];
            vm.missing = Missing::Method;
            Ok(sym(kind).into())
        },
        "__throw" => throw,
        "__caller" => |vm, _| locations(vm, &vm.backtrace()),
        "__backtrace" => |vm, call| {
            if let Data::Backtrace(frames) = vm.data(call.this).clone() {
                locations(vm, &frames)
            } else {
                Ok(Value::Nil)
            }
        },
        "__nanoseconds" => |vm, _| {
            vm.journal.read_clock = true;
            Ok((vm.clock)(&vm.journal.counts).into())
        },
        "__constant_counts" => |vm, _| {
            Ok(vm.array([vm.journal.counts.constant_misses as i64, vm.journal.counts.constant_invalidations as i64]))
        },
        "__benchmark_start" => |vm, call| {
            let (label, iterations) = (vm.to_s(call.arg(0))?.to_string(), vm.int(call.arg(1))? as u32);
            let place = match vm.proc(call.arg(2))?.body.clone() {
                cutaway_ruby_vm::ProcBody::Code(code, _) if !code.is_library => code.start,
                _ => vm.place(),
            };
            let (before, index) = (vm.journal.counts, vm.journal.benchmarks.len());
            vm.journal.benchmarks.extend((index < MAX_BENCHMARKS).then_some(Benchmark {
                label,
                place,
                iterations,
                before,
                after: before,
            }));
            Ok(index.into())
        },
        "__benchmark_end" => |vm, call| {
            let (index, counts) = (vm.int(call.arg(0))? as usize, vm.journal.counts);
            vm.journal.benchmarks.get_mut(index).into_iter().for_each(|benchmark| benchmark.after = counts);
            Ok(Value::Nil)
        },
        "__load_feature" => |vm, call| {
            let name = vm.text(call.this)?;
            let Some(code) = library::feature(&name) else { return unsupported(format!("The library `{name}`")) };
            let mut env = Env::new(code, vm.main, None);
            *env.cref.get_mut() = Some(vm.top.clone());
            vm.enter(env, Default::default())
        },
        "__looked_up" => {
            |vm, call| vm.name(call.this).map(|name| vm.add_library_constant_site(name)).map(|()| Value::Nil)
        }
        "__forget_constant" => |vm, call| {
            let name = vm.name(call.this)?;
            Rc::make_mut(&mut vm.classes[ClassId::OBJECT].constants).shift_remove(&name);
            Ok(Value::Nil)
        },
        "__fiber_start" => |vm, call| {
            vm.fibers.push((call.this, vm.frames.len(), vm.stack.len(), vm.nesting));
            vm.call_block(super::procs::block_of(call)?, Call::default(), Context::default())
        },
        "__fiber_end" => |vm, _| Ok(vm.fibers.pop().is_some().into()),
        "__fiber_current" => |vm, _| Ok(vm.fibers.last().map(|fiber| fiber.0).into()),
        "__fiber_suspend" => suspend,
        "__fiber_continue" => resume,
        _ => return None,
    })
}

/// The message of an error that a built-in method raises is binary, as C makes it.
fn throw(vm: &mut Vm, call: &Call) -> Answer {
    let is_raise = |frame: &Frame| {
        frame.env.method.as_ref().is_some_and(|running| ["raise", "fail"].contains(&&*running.method.name.name()))
    };
    let is_built_in = vm.frames.iter().rfind(|frame| !is_raise(frame)).is_some_and(|frame| frame.env.code.is_library);
    if is_built_in && matches!(vm.data(call.this), Data::Plain) {
        vm.label_string(vm.ivar(call.this, sym("@__message")).into(), Encoding::Binary);
    }
    Err(vm.raise(call.this))
}

pub fn write(vm: &mut Vm, text: &str) -> Answer {
    if text.contains(cutaway_ruby_vm::ADDRESS_PREFIX) {
        vm.caveat("Real addresses differ from these, and from run to run.");
    }
    for piece in text.split_inclusive('\n') {
        vm.output_bytes += piece.len();
        if vm.output_bytes > MAX_OUTPUT_BYTES || vm.output.len() >= MAX_OUTPUT_LINES {
            return limit(Limit::Output);
        }
        let line = piece.strip_suffix('\n').map_or(piece, |line| line.strip_suffix('\r').unwrap_or(line));
        match vm.output.last_mut() {
            Some(last) if vm.is_line_open => *last += line,
            _ => {
                vm.output.push(line.to_owned());
                let origin =
                    (vm.journal.printed.len() < vm.journal.max_events).then(|| (vm.journal.event_count, vm.place()));
                vm.journal.printed.extend(origin);
            }
        }
        vm.is_line_open = !piece.ends_with('\n');
    }
    Ok(text.len().into())
}

/// For each frame: its line, the name of its method, and its whole label.
fn locations(vm: &mut Vm, frames: &[Location]) -> Answer {
    let mut all = Vec::new();
    for Location { place, env } in frames {
        let (home, names_owner) = (env.home(), vm.has(Behaviour::PlainQuotes));
        let method = home.method.as_ref().map(|callable| &callable.method);
        let base = match (method, home.this) {
            (Some(method), _) => method.name.to_string(),
            (None, Value::Class(class)) if home.code.kind == Kind::Class => match &vm.classes[class].name {
                Some(name) => format!(
                    "<{}:{}>",
                    if vm.classes.is_module(class) { "module" } else { "class" },
                    name.rsplit("::").next().unwrap_or_default()
                ),
                None => "singleton class".to_owned(),
            },
            _ => "<main>".to_owned(),
        };
        let owner = method.filter(|_| names_owner).and_then(|method| match vm.classes[method.owner].role {
            Role::Singleton(Value::Class(class)) => Some(format!("{}.", vm.classes[class].name.as_ref()?)),
            _ => Some(format!("{}#", vm.classes[method.owner].name.as_ref()?)),
        });
        let blocks = match env.chain().filter(|env| env.code.kind == Kind::Block).count() {
            0 => String::new(),
            1 => "block in ".to_owned(),
            levels => format!("block ({levels} levels) in "),
        };
        let label = vm.string(format!("{blocks}{}{base}", owner.unwrap_or_default()));
        let base = vm.string(base);
        all.push(vm.array([i64::from(place.line).into(), base, label]));
        vm.afford(10)?;
    }
    Ok(vm.array(all))
}

/// A fiber's frames run on top of its resumer's. Yielding lifts them off, and resuming puts them back.
fn suspend(vm: &mut Vm, call: &Call) -> Answer {
    let Some(&(fiber, first_frame, first_operand, nesting)) = vm.fibers.last() else { return Ok(Value::Nil) };
    if nesting != vm.nesting {
        return unsupported("`Fiber.yield` from inside a built-in method's callback");
    }
    vm.fibers.pop();
    let (mut frames, operands) = (vm.frames.split_off(first_frame), vm.stack.split_off(first_operand));
    vm.charge(frames.len() + operands.len());
    frames.iter_mut().for_each(|frame| frame.base -= first_operand);
    vm.object_mut(fiber)
        .into_iter()
        .zip([(frames, operands)])
        .for_each(|(object, saved)| object.data = Data::Suspended(Rc::new(saved)));
    vm.stack.push(call.arg(0));
    Ok(Value::Pending)
}

fn resume(vm: &mut Vm, call: &Call) -> Answer {
    let Some(Data::Suspended(saved)) =
        vm.object_mut(call.this).map(|object| std::mem::replace(&mut object.data, Data::Plain))
    else {
        return Ok(Value::Nil);
    };
    let (frames, operands) = Rc::unwrap_or_clone(saved);
    let base = vm.stack.len();
    vm.fibers.push((call.this, vm.frames.len(), base, vm.nesting));
    vm.frames.extend(frames.into_iter().map(|frame| Frame { base: frame.base + base, ..frame }));
    vm.stack.extend(operands.into_iter().chain([call.arg(0)]));
    Ok(Value::Pending)
}
