//! The helpers that the compiler emits for what is not a call: definitions, variables, splats and `defined?`.

use super::matching;
use super::{definitions, objects, variables};
use cutaway_ruby_code::code::Target;
use cutaway_ruby_code::compile::FILE_NAME;
use cutaway_ruby_code::symbol::{Sym, sym};
use cutaway_ruby_code::syntax::escapes::radix_of;
use cutaway_ruby_code::value::{ClassId, Value};
use cutaway_ruby_vm::{Answer, Block, Body, Call, Cref, Data, Env, Native, Role, Visibility, Vm, error, unsupported};
use std::rc::Rc;

pub fn helper(name: &str) -> Option<Native> {
    Some(match name {
        "__define" => define,
        "__alias" => |vm, call| {
            let (class, new_name, old_name) = (definee(vm)?, vm.name(call.arg(0))?, vm.name(call.arg(1))?);
            vm.alias(class, new_name, old_name).map(|()| Value::Nil)
        },
        "__undef" => |vm, call| {
            let class = definee(vm)?;
            definitions::each_name(vm, &call.args, |vm, name| vm.undefine(class, name)).map(|()| Value::Nil)
        },
        "__open_class" => open_class,
        "__open_module" => open_module,
        "__singleton_class" => |vm, call| vm.singleton_class(call.this).map(Value::Class),
        "__class_body" => |vm, call| {
            let Some(Block::Literal(code, _)) = &call.block else { return Ok(Value::Nil) };
            let mut env = Env::new(code.clone(), call.this, None);
            *env.cref.get_mut() = Some(Rc::new(Cref::new(call.this, Some(vm.own_scope().0))));
            vm.enter(env, Default::default())
        },
        "__lambda" => |vm, call| Ok(call.block.as_ref().map(|block| vm.reify_as(block, ClassId::PROC, true)).into()),
        "__scoped_constant" => |vm, call| vm.name(call.arg(0)).and_then(|name| vm.scoped_constant(call.this, name)),
        "__set_constant" => |vm, call| {
            let (holder, name) = (constant_holder(vm, call.arg(0))?, vm.name(call.arg(1))?);
            vm.set_constant(holder, name, call.this).map(|()| call.this)
        },
        "__class_variable" => |vm, call| {
            let (class, name) = (class_variable_base(vm)?, vm.name(call.this)?);
            variables::class_variable(vm, class, name)
        },
        "__set_class_variable" => |vm, call| {
            let (class, name) = (class_variable_base(vm)?, vm.name(call.arg(0))?);
            variables::set_class_variable(vm, class, name, call.this)
        },
        "__global" => |vm, call| vm.name(call.this).and_then(|name| global(vm, name)),
        "__set_global" => |vm, call| {
            let name = vm.name(call.arg(0))?;
            match &*name.name() {
                "$~" => matching::set_last_match(vm, call.this),
                "$," | "$;" | "$/" | "$\\" | "$!" | "$@" | "$>" => return unsupported(format!("Setting `{name}`")),
                _ => _ = vm.globals.insert(name, call.this),
            }
            Ok(call.this)
        },
        "__append" => |vm, call| vm.items_mut(call.this, 1).map(|items| items.extend(&call.args)).map(|()| call.this),
        "__appended" => |vm, call| vm.items(call.this).map(|items| vm.array(items.iter().chain(&call.args).copied())),
        "__splat" => splat,
        "__merge" => |vm, call| {
            let other = call.arg(0);
            let other = if matches!(vm.data(other), Data::Hash(_)) {
                other
            } else {
                vm.convert(other, "to_hash")?.unwrap_or(other)
            };
            if !other.is_nil() || !vm.has(cutaway_ruby_code::behaviour::Behaviour::NilSplatsAsKeywords) {
                vm.pairs(other)?.into_iter().try_for_each(|(key, value)| vm.hash_set(call.this, key, value))?;
            }
            Ok(call.this)
        },
        "__symbol" => super::string::to_sym,
        "__big_integer" => |vm, call| {
            let text = vm.text(call.this)?;
            let (digits, radix) = radix_of(&text);
            Ok(super::number::from_digits(vm, digits, radix)?.map(|number| vm.integer(number)).into())
        },
        "__range" => |vm, call| objects::new_range(vm, ClassId::RANGE, call.this, call.arg(0), call.arg(1).is_truthy()),
        "__frozen_name" => |vm, call| vm.name(call.this).map(|name| vm.frozen_name(&name.name())),
        "__not" => |_, call| Ok((!call.this.is_truthy()).into()),
        "__matches" => |vm, call| vm.send_in(Some(&vm.own_scope().0), sym("==="), call.clone(), Target::This),
        "__has_method" => has_method,
        "__has_super" => |vm, _| {
            let running = vm.frames.last().and_then(|frame| frame.env.running_method().cloned());
            Ok(running
                .and_then(|running| vm.lookup(vm.classes.after(running.place)?, running.method.name))
                .is_some()
                .into())
        },
        "__has_block" => |vm, _| Ok(vm.frames.last().is_some_and(|frame| frame.env.home().block.is_some()).into()),
        "__has_constant" => |vm, call| {
            let name = vm.name(call.arg(0))?;
            Ok(match (call.this, call.arg(1).is_truthy()) {
                (Value::Class(class), true) => vm
                    .constant_holder(class, name, false)
                    .is_some_and(|holder| !vm.classes[holder].constants[&name].is_private),
                (_, true) => false,
                _ => vm.lexical_holder(name).is_some(),
            }
            .into())
        },
        "__has_variable" => |vm, call| {
            let name = vm.name(call.arg(0))?;
            Ok(match name.name().as_bytes() {
                [b'@', b'@', ..] => variables::class_variable_holder(vm, class_variable_base(vm)?, name).is_some(),
                [b'@', ..] => vm.ivar(call.this, name).is_some(),
                _ => vm.globals.contains_key(&name) || !global(vm, name)?.is_nil(),
            }
            .into())
        },
        _ => return None,
    })
}

/// The class that `def` defines in.
fn definee(vm: &mut Vm) -> Answer<ClassId> {
    let cref = vm.own_scope().0;
    if cref.is_singleton { vm.singleton_class(cref.holder) } else { vm.module(cref.holder) }
}

fn define(vm: &mut Vm, call: &Call) -> Answer {
    let Some(Block::Literal(code, _)) = &call.block else { return Ok(Value::Nil) };
    let (name, (cref, is_own_body)) = (vm.name(call.arg(0))?, vm.own_scope());
    let body = Body::Ruby(code.clone(), cref.clone());
    if call.this == Value::Pending {
        let class = definee(vm)?;
        definitions::define_in_scope(vm, class, name, body, is_own_body.then_some(&cref))?;
    } else {
        let class = vm.singleton_class(call.this)?;
        vm.define(class, name, body, Visibility::Public)?;
    }
    Ok(name.into())
}

fn constant_holder(vm: &mut Vm, holder: Value) -> Answer<ClassId> {
    match holder {
        Value::Pending => {
            let cref = vm.own_scope().0;
            match cref.chain().find(|cref| !cref.is_from_eval).filter(|cref| cref.is_singleton) {
                Some(cref) => vm.singleton_class(cref.holder),
                None => Ok(vm.constant_base()),
            }
        }
        Value::Class(class) => Ok(class),
        _ => error("TypeError", format!("{} is not a class/module", vm.inspect(holder)?)),
    }
}

/// The holder and name of a class or module that is being opened, and the thing itself if it exists.
fn reopened(vm: &mut Vm, call: &Call, is_module: bool) -> Answer<(ClassId, Sym, Option<ClassId>)> {
    let (holder, name) = (constant_holder(vm, call.this)?, vm.name(call.arg(0))?);
    let owner = if holder == ClassId::OBJECT { vm.constant_holder(holder, name, true) } else { Some(holder) };
    let is_private =
        |owner: ClassId| vm.classes[owner].constants.get(&name).is_some_and(|constant| constant.is_private);
    if call.this != Value::Pending && owner.is_some_and(is_private) {
        vm.constant_missing(holder, name)?;
    }
    match owner
        .filter(|&owner| vm.classes[owner].constants.contains_key(&name))
        .map(|owner| vm.own_constant(owner, name))
        .transpose()?
    {
        None => Ok((holder, name, None)),
        Some(Value::Class(class)) if vm.classes.is_module(class) == is_module => Ok((holder, name, Some(class))),
        Some(_) => {
            let mut message = format!("{name} is not a {}", if is_module { "module" } else { "class" });
            if let Some(line @ 1..) = owner.map(|owner| vm.classes[owner].constants[&name].line) {
                let file = vm.help("__script_name", Value::Nil, &[])?;
                message += &format!("\n{}:{line}: previous definition of {name} was here", vm.text(file)?);
            }
            error("TypeError", message)
        }
    }
}

fn open_class(vm: &mut Vm, call: &Call) -> Answer {
    let (holder, name, existing) = reopened(vm, call, false)?;
    let parent = Some(call.arg(1))
        .filter(|&parent| parent != Value::Pending)
        .map(|parent| objects::superclass(vm, parent))
        .transpose()?;
    if let Some(class) = existing {
        let mismatches = parent.is_some() && parent != vm.classes.parent(class);
        return if mismatches {
            error("TypeError", format!("superclass mismatch for class {name}"))
        } else {
            Ok(class.into())
        };
    }
    let parent = parent.unwrap_or(ClassId::OBJECT);
    let class = objects::new_subclass(vm, parent);
    vm.set_constant(holder, name, class.into())?;
    vm.hook(parent.into(), "inherited", class.into())?;
    Ok(class.into())
}

fn open_module(vm: &mut Vm, call: &Call) -> Answer {
    let (holder, name, existing) = reopened(vm, call, true)?;
    let module = existing.unwrap_or_else(|| vm.new_class(Role::Module, ClassId::MODULE, None));
    if existing.is_none() {
        vm.set_constant(holder, name, module.into())?;
    }
    Ok(module.into())
}

fn class_variable_base(vm: &Vm) -> Answer<ClassId> {
    let cref = vm.own_scope().0;
    let classes =
        cref.chain().filter(|cref| !cref.is_from_eval && cref.parent.is_some()).map(|cref| vm.lexical_class(cref));
    let base = { classes }.find(|&class| !matches!(vm.classes[class].role, Role::Singleton(_)));
    base.map_or_else(|| error("RuntimeError", "class variable access from toplevel"), Ok)
}

fn global(vm: &mut Vm, name: Sym) -> Answer {
    if let Some(&value) = vm.globals.get(&name) {
        return Ok(value);
    }
    match &name.name()[1..] {
        "!" => Ok(vm.current_exception()),
        "0" | "PROGRAM_NAME" => Ok(vm.string(FILE_NAME)),
        "/" => Ok(vm.string("\n")),
        "VERBOSE" | "DEBUG" => Ok(false.into()),
        stream @ ("stdout" | "stderr") => vm.own_constant(ClassId::OBJECT, sym(&stream.to_uppercase())),
        "stdin" | "@" | "$" | ":" | "\"" | "*" | "?" | ">" | "<" | "LOAD_PATH" | "LOADED_FEATURES" => {
            unsupported(format!("`{name}`"))
        }
        other => matching::global(vm, other),
    }
}

fn splat(vm: &mut Vm, call: &Call) -> Answer {
    let value = call.arg(0);
    let array = if matches!(vm.data(value), Data::Array(_)) { Some(value) } else { vm.convert(value, "to_a")? };
    let items = array.map_or(Ok(Rc::new(vec![value].into())), |array| vm.items(array))?;
    vm.items_mut(call.this, items.len())?.extend(&items);
    Ok(call.this)
}

fn has_method(vm: &mut Vm, call: &Call) -> Answer {
    let name = vm.name(call.arg(0))?;
    let target = if call.arg(1).is_truthy() { Target::Receiver } else { Target::This };
    let caller = vm.frames.last().map_or(Value::Nil, |frame| frame.env.this);
    match vm.lookup_in(Some(&vm.own_scope().0), vm.class_of(call.this), name) {
        Some(callable) => Ok(vm.refusal(&callable, target, caller).is_none().into()),
        None => objects::responds_when_missing(vm, call.this, name, target == Target::This),
    }
}
