//! Code as text: `eval` and the `Function` constructors rewrite what they are given.

use crate::program::{self, Unit};
use crate::syntax::Refusal;
use crate::{errors, intrinsics, outcome, trace};
use cutaway_js::{self as js, Attributes, Completion, ErrorKind, Value};
use std::rc::Rc;

pub(super) fn install() {
    let (intrinsics, global) = (intrinsics::get(), js::global());
    let function_prototype = global.known("Function").known("prototype");
    let function = constructor("Function", "function", &function_prototype);
    global.hide("Function", &function);
    let others = [
        ("GeneratorFunction", "function*", &intrinsics.generator_function_prototype),
        ("AsyncFunction", "async function", &intrinsics.async_function_prototype),
        ("AsyncGeneratorFunction", "async function*", &intrinsics.async_generator_function_prototype),
    ];
    for (name, keyword, prototype) in others {
        let constructor = constructor(name, keyword, prototype);
        constructor.set_prototype(&function);
        prototype.define("constructor", constructor, Attributes::READ_ONLY);
        intrinsics::tag(prototype, name);
    }
    function_prototype.method("toString", 0, |call| crate::functions::text(call.this).map(Value::from));
}

/// The global `eval` is ours. A direct call needs QuickJS's own, which stands in from just before the name is read
/// until the argument has been rewritten.
pub(super) fn install_eval(support: &Value) {
    let ours = js::function("eval", 1, |call| {
        call[0].as_string().map_or_else(|| Ok(call[0].clone()), |text| compile(text)?.eval())
    });
    let own = js::global().known("eval");
    js::global().hide("eval", &ours);
    let swap = |from: &Value, to: &Value| {
        if js::global().own_value("eval").is_some_and(|current| current.is(from)) {
            js::global().hide("eval", to);
        }
    };
    let pair = (ours.clone(), own.clone());
    support.method("directEval", 0, move |_| {
        swap(&pair.0, &pair.1);
        Ok(Value::UNDEFINED)
    });
    support.method("compile", 1, move |call| {
        swap(&own, &ours);
        call[0].as_string().map_or_else(|| Ok(call[0].clone()), |text| Ok(compile(text)?.code.as_str().into()))
    });
}

fn compile(text: String) -> Completion<Rc<Unit>> {
    js::charge(400 + 16 * text.len() as u64)?;
    program::load_dynamic(text, trace::here()).or_else(|refusal| match refusal {
        Refusal::Syntax { message, .. } => js::throw(ErrorKind::Syntax, &errors::unworded(&message)),
        Refusal::TooNew { feature, .. } => {
            js::throw(ErrorKind::Syntax, &errors::unworded(&format!("No support for {}", feature.title)))
        }
        Refusal::NotModelled { what, .. } => outcome::unsupported(what),
        Refusal::TooDeep { .. } => outcome::unsupported("Code from a string that nests this deeply"),
        Refusal::TooManyNames { .. } => outcome::unsupported("Code from a string that declares this many names"),
    })
}

fn constructor(name: &str, keyword: &'static str, prototype: &Value) -> Value {
    let default_prototype = prototype.clone();
    js::constructor(name, 1, prototype, move |call| {
        let mut texts = call.args.iter().map(Value::to_text).collect::<Completion<Vec<_>>>()?;
        let body = texts.pop().unwrap_or_default();
        let function = compile(format!("({keyword} anonymous({}\n) {{\n{body}\n}})", texts.join(",")))?.eval()?;
        function.set_prototype(&intrinsics::prototype_for(call.new_target.unwrap_or(call.callee), &default_prototype)?);
        Ok(function)
    })
}
