//! The methods that change a class or module.

use super::procs;
use super::{definitions, objects, variables};
use cutaway_ruby_code::code::Kind;
use cutaway_ruby_code::journal::Action;
use cutaway_ruby_code::symbol::{Sym, is_constant, is_identifier, sym};
use cutaway_ruby_code::value::{ClassId, Value};
use cutaway_ruby_vm::{Answer, Block, Body, Call, Context, Cref, Native, Role, Visibility, Vm, error, unsupported};
use std::rc::Rc;

pub fn method(name: &str) -> Option<Native> {
    Some(match name {
        "new" => |vm, call| {
            let object = objects::allocate(vm, vm.module(call.this)?)?;
            vm.initialize(call.forward(object, 0))
        },
        "allocate" => |vm, call| objects::allocate(vm, vm.module(call.this)?),
        "initialize" => initialize,
        "inherited" | "included" | "extended" | "prepended" | "method_added" | "method_removed"
        | "method_undefined" | "const_added" => |_, _| Ok(Value::Nil),
        "initialize_copy" => |_, call| Ok(call.this),
        "deprecate_constant" => |vm, call| constant_privacy(vm, call, None).map(|_| call.this),
        "set_temporary_name" => |vm, call| {
            let (class, name) = (vm.module(call.this)?, call.arg(0));
            let name = (!name.is_nil()).then(|| vm.text(name)).transpose()?;
            if vm.classes[class].name.is_some() || name.as_ref().is_some_and(|name| name.split("::").all(is_constant)) {
                return unsupported("This use of `set_temporary_name`");
            }
            (vm.classes[class].name, vm.classes[class].has_temporary_name) =
                (name.map(|name| name.as_str().into()), true);
            Ok(call.this)
        },
        "freeze" => |vm, call| Ok(vm.freeze(call.this)),
        "append_features" => {
            |vm, call| vm.mix_in(vm.module(call.arg(0))?, vm.module(call.this)?, Action::Include).map(|()| call.this)
        }
        "prepend_features" => {
            |vm, call| vm.mix_in(vm.module(call.arg(0))?, vm.module(call.this)?, Action::Prepend).map(|()| call.this)
        }
        "extend_object" => |vm, call| {
            let class = vm.singleton_class(call.arg(0))?;
            let action = if matches!(call.arg(0), Value::Class(_)) { Action::Include } else { Action::Extend };
            vm.mix_in(class, vm.module(call.this)?, action).map(|()| call.arg(0))
        },
        "attr_reader" => |vm, call| attributes(vm, call, true, false),
        "attr" => |vm, call| match call.args[..] {
            [name, Value::Bool(writes)] => attributes(vm, &Call::new(call.this, &[name]), true, writes),
            _ => attributes(vm, call, true, false),
        },
        "attr_writer" => |vm, call| attributes(vm, call, false, true),
        "attr_accessor" => |vm, call| attributes(vm, call, true, true),
        "define_method" => {
            |vm, call| definitions::define_method(vm, vm.module(call.this)?, call, scope_of(vm, call.this).as_deref())
        }
        "alias_method" => |vm, call| {
            let (new_name, old_name) = (vm.name(call.arg(0))?, vm.name(call.arg(1))?);
            vm.alias(vm.module(call.this)?, new_name, old_name).map(|()| new_name.into())
        },
        "remove_method" => |vm, call| {
            definitions::each_name(vm, &call.args, |vm, name| vm.remove_method(vm.module(call.this)?, name))
                .map(|()| call.this)
        },
        "undef_method" => |vm, call| {
            definitions::each_name(vm, &call.args, |vm, name| vm.undefine(vm.module(call.this)?, name))
                .map(|()| call.this)
        },
        "public" => |vm, call| visibility(vm, vm.module(call.this)?, call, Visibility::Public),
        "private" => |vm, call| visibility(vm, vm.module(call.this)?, call, Visibility::Private),
        "protected" => |vm, call| visibility(vm, vm.module(call.this)?, call, Visibility::Protected),
        "public_class_method" => |vm, call| class_visibility(vm, call, Visibility::Public),
        "private_class_method" => |vm, call| class_visibility(vm, call, Visibility::Private),
        "module_function" => module_function,
        "ruby2_keywords" => |vm, call| ruby2_keywords(vm, vm.module(call.this)?, call),
        "refine" => refine,
        "using" => |vm, call| using(vm, call, "Module#using is not permitted in methods"),
        "import_methods" => import_methods,
        "const_set" => |vm, call| {
            constant_name(vm, call)
                .and_then(|name| vm.set_constant(vm.module(call.this)?, name, call.arg(1)))
                .map(|()| call.arg(1))
        },
        "remove_const" => |vm, call| {
            let (class, name) = (vm.module(call.this)?, constant_name(vm, call)?);
            require_constant(vm, class, name)?;
            let value = vm.own_constant(class, name)?;
            vm.remove_constant(class, name);
            Ok(value)
        },
        "private_constant" => |vm, call| constant_privacy(vm, call, Some(true)),
        "public_constant" => |vm, call| constant_privacy(vm, call, Some(false)),
        "class_variable_get" => |vm, call| {
            class_variable_name(vm, call).and_then(|name| variables::class_variable(vm, vm.module(call.this)?, name))
        },
        "class_variable_set" => |vm, call| {
            class_variable_name(vm, call)
                .and_then(|name| variables::set_class_variable(vm, vm.module(call.this)?, name, call.arg(1)))
        },
        "class_variable_defined?" => |vm, call| {
            class_variable_name(vm, call)
                .and_then(|name| Ok(variables::class_variable_holder(vm, vm.module(call.this)?, name).is_some().into()))
        },
        "remove_class_variable" => |vm, call| {
            class_variable_name(vm, call).and_then(|name| variables::remove_variable(vm, call.this, name, "class"))
        },
        _ => return None,
    })
}

/// The singleton methods of the top-level object.
pub fn main(name: &str) -> Option<Native> {
    Some(match name {
        "inspect" | "to_s" => |vm, _| Ok(vm.string("main")),
        "public" => |vm, call| visibility(vm, ClassId::OBJECT, call, Visibility::Public),
        "private" => |vm, call| visibility(vm, ClassId::OBJECT, call, Visibility::Private),
        "include" => |vm, call| vm.send(sym("include"), call.forward(ClassId::OBJECT.into(), 0)),
        "define_method" => |vm, call| definitions::define_method(vm, ClassId::OBJECT, call, None),
        "ruby2_keywords" => |vm, call| ruby2_keywords(vm, ClassId::OBJECT, call),
        "using" => |vm, call| {
            const MESSAGE: &str = "main.using is permitted only at toplevel";
            if vm.scope().0.parent.is_some() { error("RuntimeError", MESSAGE) } else { using(vm, call, MESSAGE) }
        },
        _ => return None,
    })
}

/// `Module.new` and `Class.new`.
fn initialize(vm: &mut Vm, call: &Call) -> Answer {
    let class = vm.module(call.this)?;
    if !vm.classes.is_module(class) {
        if vm.classes[class].superclass.is_some() || class == ClassId::BASIC_OBJECT {
            return error("TypeError", "already initialized class");
        }
        let parent = call.get(0).map_or(Ok(ClassId::OBJECT), |parent| objects::superclass(vm, parent))?;
        vm.classes.set_superclass(class, Some(parent));
        vm.classes.metaclass(class);
        vm.hook(parent.into(), "inherited", call.this)?;
    }
    match &call.block {
        Some(block) => super::eval::under(vm, call.this, false, block, Call::new(call.this, &[call.this])),
        None => Ok(Value::Nil),
    }
}

/// The calling scope, if it is the body of this class: its `private` then applies.
fn scope_of(vm: &Vm, class: Value) -> Option<Rc<Cref>> {
    let (cref, is_own_body) = vm.own_scope();
    (is_own_body && cref.holder == class && !cref.is_singleton).then_some(cref)
}

fn attributes(vm: &mut Vm, call: &Call, reads: bool, writes: bool) -> Answer {
    let class = vm.module(call.this)?;
    let visibility = scope_of(vm, call.this).map_or(Visibility::Public, |scope| scope.visibility.get());
    let mut defined = Vec::new();
    for &name in &call.args {
        let name = vm.name(name)?;
        if !is_identifier(&name.name()) {
            return vm.name_error(
                "NameError",
                format!("invalid attribute name {}", vm.quoted(name)),
                name.into(),
                call.this,
            );
        }
        let variable = sym(&format!("@{name}"));
        let methods = [
            reads.then_some((name, Body::Reader(variable))),
            writes.then(|| (sym(&format!("{name}=")), Body::Writer(variable))),
        ];
        for (name, body) in methods.into_iter().flatten() {
            vm.define(class, name, body, visibility)?;
            defined.push(name);
        }
    }
    Ok(vm.array(defined))
}

/// Nothing, the one argument, or all of them.
fn echo(vm: &mut Vm, call: &Call) -> Value {
    if call.args.len() > 1 { vm.array(call.args.clone()) } else { call.arg(0) }
}

fn set_scope(vm: &Vm, visibility: Visibility, is_module_function: bool) {
    if let (cref, true) = vm.own_scope() {
        cref.visibility.set(visibility);
        cref.is_module_function.set(is_module_function);
    }
}

fn visibility(vm: &mut Vm, class: ClassId, call: &Call, visibility: Visibility) -> Answer {
    if call.args.is_empty() {
        set_scope(vm, visibility, false);
    }
    definitions::each_name(vm, &call.args, |vm, name| vm.set_visibility(class, name, visibility))?;
    Ok(echo(vm, call))
}

fn class_visibility(vm: &mut Vm, call: &Call, visibility: Visibility) -> Answer {
    let class = vm.singleton_class(call.this)?;
    definitions::each_name(vm, &call.args, |vm, name| vm.set_visibility(class, name, visibility)).map(|()| call.this)
}

fn module_function(vm: &mut Vm, call: &Call) -> Answer {
    let module = vm.module(call.this)?;
    if !vm.classes.is_module(module) {
        return error("TypeError", "module_function must be called for modules");
    }
    if call.args.is_empty() {
        set_scope(vm, Visibility::Private, true);
    }
    definitions::each_name(vm, &call.args, |vm, name| {
        let body = vm.named_method(module, name)?.body.clone();
        vm.set_visibility(module, name, Visibility::Private)?;
        let singleton = vm.singleton_class(call.this)?;
        if vm.has_body(singleton, name, &body) {
            return vm.announce(singleton, "method_added", name);
        }
        vm.define(singleton, name, body, Visibility::Public)
    })?;
    Ok(echo(vm, call))
}

fn ruby2_keywords(vm: &mut Vm, class: ClassId, call: &Call) -> Answer {
    definitions::each_name(vm, &call.args, |vm, name| {
        let method = vm.named_method(class, name)?;
        let code =
            procs::code_of(&method.body).filter(|code| code.parameters.rest && !code.parameters.takes_keywords());
        if let Some(code) = code {
            vm.mark_ruby2_keywords(code);
            vm.touch_method(class, name);
        }
        Ok(())
    })?;
    Ok(Value::Nil)
}

fn refine(vm: &mut Vm, call: &Call) -> Answer {
    let (block, outer) = match &call.block {
        Some(block @ Block::Literal(_, env)) => (block, env.scope().map_or(vm.top.clone(), |(cref, _)| cref)),
        Some(Block::Proc(_)) => return error("ArgumentError", "can't pass a Proc as a block to Module#refine"),
        None => return error("ArgumentError", "no block given"),
    };
    let Value::Class(target) = call.arg(0) else {
        return error(
            "TypeError",
            format!("wrong argument type {} (expected Class or Module)", vm.kind_name(call.arg(0))),
        );
    };
    let (refinement, cref) = vm.refine(vm.module(call.this)?, target, outer)?;
    let context = Context { this: Some(refinement.into()), cref: Some(cref), method: None };
    vm.returning(refinement.into(), |vm| vm.call_block(block, Call::default(), context))
}

fn using(vm: &mut Vm, call: &Call, in_method: &str) -> Answer {
    let Some(env) = vm.caller().map(|frame| frame.env.clone()) else { return Ok(call.this) };
    if env.running_method().is_some() {
        return error("RuntimeError", in_method);
    }
    if env.this != call.this {
        return error("RuntimeError", "Module#using is not called on self");
    }
    if env.code.kind == Kind::Block && env.cref.borrow().is_none() && call.this != vm.main {
        return error("RuntimeError", "Module#using is not permitted in blocks");
    }
    match call.arg(0) {
        Value::Class(module) if vm.classes[module].role == Role::Module => vm.using(module),
        Value::Class(module) if vm.classes.is_module(module) => {
            return error("ArgumentError", "refinement module is not allowed");
        }
        other => return error("TypeError", format!("wrong argument type {} (expected Module)", vm.kind_name(other))),
    }
    Ok(call.this)
}

/// Copies methods into a refinement. They see the refinement's scope.
fn import_methods(vm: &mut Vm, call: &Call) -> Answer {
    let (refinement, refinements) = (vm.module(call.this)?, vm.own_scope().0.refinements.clone());
    let is_module = |&value: &Value| matches!(value, Value::Class(module) if vm.classes.is_module(module));
    if let Some(&other) = call.args.iter().find(|value| !is_module(value)) {
        return error("TypeError", format!("wrong argument type {} (expected Module)", vm.kind_name(other)));
    }
    for &module in &call.args {
        let module = vm.module(module)?;
        for (&name, method) in vm.classes[vm.classes[module].origin].methods.clone().iter() {
            let Body::Ruby(code, cref) = &method.body else {
                return error(
                    "ArgumentError",
                    format!(
                        "Can't import method which is not defined with Ruby code: {}#{name}",
                        vm.class_name(module)
                    ),
                );
            };
            let cref = Rc::new(Cref { refinements: refinements.clone(), ..(**cref).clone() });
            vm.define(refinement, name, Body::Ruby(code.clone(), cref), method.visibility)?;
        }
    }
    Ok(call.this)
}

fn constant_name(vm: &mut Vm, call: &Call) -> Answer<Sym> {
    let name = vm.name(call.arg(0))?;
    if is_constant(&name.name()) {
        Ok(name)
    } else {
        vm.name_error("NameError", format!("wrong constant name {name}"), name.into(), call.this)
    }
}

fn require_constant(vm: &mut Vm, class: ClassId, name: Sym) -> Answer<()> {
    if vm.classes[class].constants.contains_key(&name) {
        return Ok(());
    }
    vm.name_error(
        "NameError",
        format!("constant {}::{name} not defined", vm.class_name(class)),
        name.into(),
        class.into(),
    )
}

fn constant_privacy(vm: &mut Vm, call: &Call, is_private: Option<bool>) -> Answer {
    let class = vm.module(call.this)?;
    definitions::each_name(vm, &call.args, |vm, name| {
        require_constant(vm, class, name).map(|()| vm.set_constant_privacy(class, name, is_private))
    })?;
    Ok(call.this)
}

fn class_variable_name(vm: &mut Vm, call: &Call) -> Answer<Sym> {
    variables::variable_name(vm, call, "@@", "a class")
}
