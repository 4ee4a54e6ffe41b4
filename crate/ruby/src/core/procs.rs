//! Proc, Method and UnboundMethod.

use super::objects;
use cutaway_ruby_code::code::Code;
use cutaway_ruby_code::symbol::sym;
use cutaway_ruby_code::value::{ClassId, Value};
use cutaway_ruby_vm::{
    Answer, Block, Body, Call, Callable, Context, Data, Method, Native, ProcBody, Role, Visibility, Vm, error,
};
use std::rc::Rc;

pub fn proc(name: &str) -> Option<Native> {
    Some(match name {
        "new" => |vm, call| {
            let class = vm.module(call.this)?;
            let mut proc = new_proc(vm, class, call)?;
            if vm.real_class(proc) != class {
                proc = vm.allocate(class, vm.data(proc).clone());
            }
            if class == ClassId::PROC { Ok(proc) } else { vm.initialize(call.forward(proc, 0)) }
        },
        "call" | "[]" | "===" | "yield" => {
            |vm, call| vm.call_block(&Block::Proc(call.this), call.clone(), Context::default())
        }
        "to_proc" => |_, call| Ok(call.this),
        "lambda?" => |vm, call| Ok(vm.proc(call.this)?.is_lambda.into()),
        "arity" => arity,
        "parameters" => parameters,
        "source_location" => source_location,
        "dup" => |vm, call| objects::copy(vm, call, false),
        "clone" => |vm, call| objects::copy(vm, call, true),
        "hash" => |vm, call| Ok(Value::Int(vm.identity_hash(call.this) as i64 >> 2)),
        "==" | "eql?" => |vm, call| {
            Ok(vm
                .proc(call.arg(0))
                .is_ok_and(|other| vm.proc(call.this).is_ok_and(|own| Rc::ptr_eq(&own, &other)))
                .into())
        },
        "binding" => |vm, call| match vm.proc(call.this)?.body.clone() {
            ProcBody::Code(_, env) => Ok(vm.allocate(ClassId::BINDING, Data::Binding(env))),
            _ => error("ArgumentError", "Can't create Binding from C level Proc"),
        },
        "ruby2_keywords" => |vm, call| {
            code_of(&Body::Proc(vm.proc(call.this)?)).into_iter().for_each(|code| vm.mark_ruby2_keywords(code));
            Ok(call.this)
        },
        _ => return None,
    })
}

pub fn method(name: &str) -> Option<Native> {
    Some(match name {
        "call" | "[]" | "===" => |vm, call| {
            let (receiver, callable) = parts(vm, call.this)?;
            vm.nested(|vm| vm.invoke(callable, call.forward(receiver.into(), 0)))
        },
        "bind" => |vm, call| bound(vm, call).map(|callable| wrap(vm, Some(call.arg(0)), callable)),
        "bind_call" => |vm, call| {
            bound(vm, call).and_then(|callable| vm.nested(|vm| vm.invoke(callable, call.forward(call.arg(0), 1))))
        },
        "dup" => |vm, call| objects::copy(vm, call, false),
        "clone" => |vm, call| objects::copy(vm, call, true),
        "unbind" => |vm, call| parts(vm, call.this).map(|(_, callable)| wrap(vm, None, callable)),
        "to_proc" => |vm, call| {
            parts(vm, call.this).map(|(receiver, callable)| vm.new_proc(ProcBody::Method(receiver.into(), callable)))
        },
        "receiver" => |vm, call| Ok(parts(vm, call.this)?.0.into()),
        "name" => |vm, call| Ok(parts(vm, call.this)?.1.method.name.into()),
        "original_name" => |vm, call| Ok(target(vm, parts(vm, call.this)?.1).method.name.into()),
        "owner" => |vm, call| Ok(parts(vm, call.this)?.1.method.owner.into()),
        "arity" => arity,
        "parameters" => parameters,
        "source_location" => source_location,
        "super_method" => |vm, call| {
            let (receiver, callable) = parts(vm, call.this)?;
            let own = target(vm, callable);
            Ok(vm
                .classes
                .after(own.place)
                .and_then(|class| vm.lookup(class, own.method.name))
                .map(|next| wrap(vm, receiver, next))
                .into())
        },
        "==" | "eql?" => |vm, call| {
            let ((receiver, own), Ok((other_receiver, other))) = (parts(vm, call.this)?, parts(vm, call.arg(0))) else {
                return Ok(false.into());
            };
            let (own, other) = (target(vm, own).method.clone(), target(vm, other).method.clone());
            if let (Body::Builtin(own), Body::Builtin(other)) = (&own.body, &other.body)
                && (own.owner, own.arity) == (other.owner, other.arity)
                && own.name != other.name
            {
                return cutaway_ruby_vm::unsupported("Whether two built-in methods are aliases");
            }
            Ok((receiver == other_receiver && Rc::ptr_eq(&own, &other)).into())
        },
        _ => return None,
    })
}

pub fn helper(name: &str) -> Option<Native> {
    Some(match name {
        "__symbol_proc" => |vm, call| vm.name(call.this).map(|name| vm.new_proc(ProcBody::Symbol(name, None))),
        "__proc_symbol" => |vm, call| {
            Ok(if let ProcBody::Symbol(name, _) = vm.proc(call.this)?.body { name.into() } else { Value::Nil })
        },
        _ => return None,
    })
}

pub fn block_of(call: &Call) -> Answer<&Block> {
    call.block.as_ref().map_or_else(|| error("LocalJumpError", "no block given (yield)"), Ok)
}

pub fn new_proc(vm: &mut Vm, class: ClassId, call: &Call) -> Answer {
    match &call.block {
        Some(block) => Ok(vm.reify_as(block, class, false)),
        None => error("ArgumentError", "tried to create Proc object without a block"),
    }
}

pub fn method_object(
    vm: &mut Vm,
    class: ClassId,
    receiver: Option<Value>,
    name: Value,
    must_be_public: bool,
) -> Answer {
    let name = vm.name(name)?;
    let shown = if vm.classes[class].role == Role::Singleton(Value::Nil) { vm.classes.real(class) } else { class };
    let Some(callable) = vm.lookup_in(Some(&vm.own_scope().0), class, name) else {
        let Some(receiver) = receiver else { return vm.undefined_in(class, name) };
        if !objects::responds_when_missing(vm, receiver, name, !must_be_public)?.is_truthy() {
            return vm.undefined_in(shown, name);
        }
        let forwarder = vm.help("__missing_method", receiver, &[name.into()])?;
        let method =
            Method { name, owner: class, visibility: Visibility::Public, body: Body::Proc(vm.proc(forwarder)?) };
        return Ok(wrap(vm, Some(receiver), Callable::new(Rc::new(method), class)));
    };
    if must_be_public && callable.method.visibility != Visibility::Public {
        let visibility = if callable.method.visibility == Visibility::Private { "private" } else { "protected" };
        let message =
            format!("method {} for class {} is {visibility}", vm.quoted(name), vm.quoted(vm.class_name(shown)));
        return vm.name_error("NameError", message, name.into(), class.into());
    }
    Ok(wrap(vm, receiver, callable))
}

fn wrap(vm: &mut Vm, receiver: Option<Value>, callable: Rc<Callable>) -> Value {
    vm.allocate(
        if receiver.is_some() { ClassId::METHOD } else { ClassId::UNBOUND_METHOD },
        Data::Method(Rc::new((receiver, callable))),
    )
}

fn parts(vm: &Vm, method: Value) -> Answer<(Option<Value>, Rc<Callable>)> {
    if let Data::Method(parts) = vm.data(method) { Ok((**parts).clone()) } else { error("TypeError", "not a method") }
}

/// The method behind any aliases.
fn target(vm: &mut Vm, mut callable: Rc<Callable>) -> Rc<Callable> {
    while let Some(inner) = vm.unwrapped(&callable) {
        callable = inner;
    }
    callable
}

/// An unbound method at its place among the ancestors of the call's first argument.
fn bound(vm: &mut Vm, call: &Call) -> Answer<Rc<Callable>> {
    let (callable, class) = (parts(vm, call.this)?.1, vm.class_of(call.arg(0)));
    let owner = callable.method.owner;
    let link = vm.classes.visible_chain(class).find(|&link| vm.classes.module_at(link) == owner);
    let place = match (link, vm.classes[owner].role) {
        (Some(link), _) => vm.classes.place_of(link),
        (None, Role::Module) => {
            vm.reserve(600).map(|()| vm.classes.add_unlisted_inclusion(vm.classes[owner].origin, Some(class)))?
        }
        (None, Role::Refinement { .. }) => callable.place,
        (None, Role::Singleton(_)) => return error("TypeError", "singleton method called for a different object"),
        (None, _) => {
            return error("TypeError", format!("bind argument must be an instance of {}", vm.class_name(owner)));
        }
    };
    Ok(Callable::new(callable.method.clone(), place))
}

pub fn code_of(body: &Body) -> Option<Rc<Code>> {
    match body {
        Body::Ruby(code, _) => Some(code.clone()),
        Body::Proc(proc) => {
            if let ProcBody::Code(code, _) = &proc.body {
                Some(code.clone())
            } else {
                None
            }
        }
        _ => None,
    }
}

/// What a Proc or a Method runs, and whether it is strict about its arguments.
fn body_of(vm: &mut Vm, value: Value) -> Answer<(Body, bool)> {
    let callable = match vm.data(value).clone() {
        Data::Proc(proc) => match &proc.body {
            ProcBody::Method(_, callable) => callable.clone(),
            _ => return Ok((Body::Proc(proc.clone()), proc.is_lambda)),
        },
        _ => parts(vm, value)?.1,
    };
    Ok((target(vm, callable).method.body.clone(), true))
}

fn arity(vm: &mut Vm, call: &Call) -> Answer {
    let (body, is_strict) = body_of(vm, call.this)?;
    Ok(Value::Int(code_of(&body).map_or_else(
        || native_arity(&body),
        |code| {
            let parameters = &code.parameters;
            let needs_keywords = parameters.keywords.iter().any(|(_, is_required)| *is_required);
            let least = (parameters.required + parameters.post + usize::from(needs_keywords)) as i64;
            let has_options = parameters.optional > 0 || (parameters.takes_keywords() && !needs_keywords);
            if parameters.rest || (has_options && is_strict) { -least - 1 } else { least }
        },
    )))
}

fn native_arity(body: &Body) -> i64 {
    match body {
        Body::Builtin(builtin) => builtin.arity.into(),
        Body::Reader(_) => 0,
        Body::Writer(_) => 1,
        _ => -2,
    }
}

fn parameters(vm: &mut Vm, call: &Call) -> Answer {
    let (body, is_lambda) = body_of(vm, call.this)?;
    let wanted = vm.keyword(call, "lambda")?;
    let is_strict = if wanted == Value::Nil { is_lambda } else { wanted.is_truthy() };
    let Some(code) = code_of(&body) else {
        let arity = native_arity(&body);
        let kinds = std::iter::repeat_n("req", if arity < 0 { !arity } else { arity } as usize)
            .chain((arity < 0).then_some("rest"));
        let list: Vec<_> = kinds.map(|kind| vm.array([sym(kind)])).collect();
        return Ok(vm.array(list));
    };
    let (parameters, required) = (&code.parameters, if is_strict { "req" } else { "opt" });
    let counts = [
        (required, parameters.required),
        ("opt", parameters.optional),
        ("rest", parameters.rest.into()),
        (required, parameters.post),
    ];
    let kinds = counts.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
    let kinds =
        kinds.chain(parameters.keywords.iter().map(|(_, is_required)| if *is_required { "keyreq" } else { "key" }));
    let kinds = kinds.chain(parameters.keyword_rest.then_some("keyrest")).chain(parameters.block.then_some("block"));
    let mut list: Vec<_> = kinds.zip(&code.locals).collect();
    // Required keywords are listed before optional ones.
    tiny_sort::stable::sort_by_key(&mut list[parameters.positional()..][..parameters.keywords.len()], |(kind, _)| {
        *kind == "key"
    });
    if parameters.refuses_keywords {
        list.insert(parameters.positional(), ("nokey", &None));
    }
    let list: Vec<_> = list.into_iter().map(|(kind, name)| vm.array(std::iter::once(sym(kind)).chain(*name))).collect();
    Ok(vm.array(list))
}

fn source_location(vm: &mut Vm, call: &Call) -> Answer {
    let body = body_of(vm, call.this)?.0;
    match code_of(&body).map(|code| code.start.line) {
        None if matches!(body, Body::Builtin(_) | Body::Proc(_)) => Ok(Value::Nil),
        // Ruby makes a curried or composed proc in C.
        Some(0) if matches!(body, Body::Proc(_)) => Ok(Value::Nil),
        Some(line @ 1..) => vm.help("__source_location", i64::from(line).into(), &[]),
        _ => cutaway_ruby_vm::unsupported("The `source_location` of this method"),
    }
}
