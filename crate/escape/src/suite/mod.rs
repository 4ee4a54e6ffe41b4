//! The cases of a snippet, by BenchmarkDotNet's conventions.

mod inputs;

pub use inputs::{Given, Input, invoke};

use cutaway_clr::{Loader, Method, Ty};
use cutaway_il::{Attribute, Constant, Implementation, Origin, Refusal, TypeId, TypeKind};
use cutaway_report::{ByteSpan, Status};
use std::iter::repeat;
use std::rc::Rc;

pub const MAX_CASES: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Benchmarks,
    EntryPoint,
    /// With neither of the others, the public methods that take no arguments.
    PublicMethods,
}

/// One method, to be run with each combination of its inputs.
pub struct Benchmark {
    pub name: String,
    /// The class to instantiate, which may inherit the method.
    pub class: Ty,
    pub method: Method,
    pub span: ByteSpan,
    pub setups: Vec<Method>,
    /// `[IterationSetup]`, which makes a harness set up before every call.
    pub call_setups: Vec<Method>,
    /// Its class's parameters, then its own arguments. The last varies fastest.
    pub inputs: Vec<Input>,
    /// `OperationsPerInvoke`.
    pub operations: u64,
}

pub struct Suite {
    pub kind: Kind,
    pub benchmarks: Vec<Benchmark>,
}

pub fn named<'a>(attributes: &'a [Attribute], name: &'a str) -> impl Iterator<Item = &'a Attribute> {
    attributes.iter().filter(move |attribute| &*attribute.name == name)
}

fn option<'a>(attribute: &'a Attribute, name: &str) -> Option<&'a Constant> {
    attribute.named.iter().find(|(key, _)| &**key == name).map(|(_, value)| value)
}

pub fn text(constant: &Constant) -> Option<String> {
    if let Constant::String(units) = constant { Some(String::from_utf16_lossy(units)) } else { None }
}

fn refusal(status: Status, message: String, span: Option<ByteSpan>) -> Refusal {
    Refusal { status, code: "benchmark", message, span }
}

/// The non-generic methods of a class and then of its bases, as reflection lists them: an override hides its slot.
fn methods_of(loader: &Loader, class: Ty) -> Vec<Method> {
    let mut methods = Vec::new();
    for owner in loader.ancestry(class).take_while(|owner| owner.in_snippet()) {
        for &id in loader.info(owner).def().iter().flat_map(|def| &def.methods) {
            let method = loader.instantiate(id, owner, Rc::new([]));
            if loader.assembly().method_def(id).type_parameters.is_empty() {
                methods.push(method);
            }
        }
    }
    methods
}

/// The class itself or, if it is generic, one for each `[GenericTypeArguments]`.
fn instantiations(loader: &Loader, id: TypeId) -> Vec<Ty> {
    let def = loader.assembly().type_def(id);
    let closed = |constant: &Constant| match constant {
        Constant::Type(ty) => Some(loader.ty(ty, Default::default())),
        _ => None,
    };
    let instantiate = |attribute: &Attribute| {
        let arguments: Vec<_> = attribute.arguments.iter().map(closed).collect::<Option<_>>()?;
        (arguments.len() == def.parameters.len()).then(|| loader.named(id, &arguments))
    };
    if def.parameters.is_empty() {
        return vec![loader.named(id, &[])];
    }
    named(&def.attributes, "GenericTypeArguments").filter_map(instantiate).collect()
}

impl Suite {
    pub fn of(loader: &Loader) -> Result<Self, Refusal> {
        let assembly = loader.assembly();
        let mut marked = Vec::new();
        let mut public = Vec::new();
        for id in assembly.snippet_types() {
            let def = assembly.type_def(id);
            let is_concrete = def.kind == TypeKind::Class && (!def.is_abstract || def.is_sealed);
            let has_benchmark = |&id: &_| named(&assembly.method_def(id).attributes, "Benchmark").next().is_some();
            let classes = if is_concrete { instantiations(loader, id) } else { Vec::new() };
            if is_concrete && classes.is_empty() && def.methods.iter().any(has_benchmark) {
                let message = "A generic benchmark class needs `[GenericTypeArguments]` with its types.".into();
                return Err(refusal(Status::Unsupported, message, def.span));
            }
            for (class, method) in classes.into_iter().flat_map(|it| repeat(it).zip(methods_of(loader, it))) {
                let info = loader.method_info(method);
                let is_plain = info.def.origin == Origin::Written && !info.def.name.contains(['.', '_']);
                let can_run = || info.def.is_static || loader.find_method(class, ".ctor", 0).is_some();
                if has_benchmark(&info.id) {
                    // One too many is enough to end the run at its limit.
                    marked.extend(
                        (marked.len() <= MAX_CASES).then(|| Benchmark::marked(loader, class, method)).transpose()?,
                    );
                } else if info.def.is_public
                    && is_plain
                    && info.def.parameters.is_empty()
                    && info.owner == class
                    && public.len() <= MAX_CASES
                    && can_run()
                {
                    public.extend(
                        (info.def.implementation == Implementation::Il)
                            .then(|| Benchmark::plain(loader, class, method)),
                    );
                }
            }
        }
        let entry = assembly.entry_point().map(|id| {
            let class = loader.named(assembly.method_def(id).owner, &[]);
            Benchmark {
                name: "Main".into(),
                ..Benchmark::plain(loader, class, loader.instantiate(id, class, Rc::new([])))
            }
        });
        let (kind, mut benchmarks) = match entry {
            _ if !marked.is_empty() => (Kind::Benchmarks, marked),
            Some(entry) => (Kind::EntryPoint, vec![entry]),
            None => (Kind::PublicMethods, public),
        };
        qualify_namesakes(loader, &mut benchmarks);
        Ok(Self { kind, benchmarks })
    }
}

fn qualify_namesakes(loader: &Loader, benchmarks: &mut [Benchmark]) {
    let mut classes = rustc_hash::FxHashMap::<String, Vec<Ty>>::default();
    for benchmark in &*benchmarks {
        classes.entry(benchmark.name.clone()).or_default().push(benchmark.class);
    }
    for benchmark in benchmarks {
        if classes[&benchmark.name].iter().any(|&class| class != benchmark.class) {
            benchmark.name = format!("{}.{}", loader.name(benchmark.class), benchmark.name);
        }
    }
}

impl Benchmark {
    fn plain(loader: &Loader, class: Ty, method: Method) -> Self {
        let def = &loader.method_info(method).def;
        let target = loader.dispatch(class, method).unwrap_or(method);
        let (name, span) = (def.name.to_string(), def.span.unwrap_or_default());
        let (setups, call_setups, inputs) = Default::default();
        Self { name, class, method: target, span, setups, call_setups, inputs, operations: 1 }
    }

    fn marked(loader: &Loader, class: Ty, method: Method) -> Result<Self, Refusal> {
        let (info, plain) = (loader.method_info(method), Self::plain(loader, class, method));
        let is_for_this = |attribute: &Attribute| {
            let targets = match option(attribute, "Target").or(option(attribute, "Targets")) {
                Some(Constant::Array(targets)) => &targets[..],
                Some(target) => std::slice::from_ref(target),
                None => return None,
            };
            Some(targets.iter().any(|target| text(target).as_deref() == Some(&plain.name)))
        };
        let [setups, call_setups] = ["GlobalSetup", "IterationSetup"].map(|stage| {
            let aim = |method| named(&loader.method_info(method).def.attributes, stage).next().map(is_for_this);
            let aims: Vec<_> = methods_of(loader, class).into_iter().filter_map(|it| Some((it, aim(it)?))).collect();
            // A set-up that names this benchmark replaces the general one.
            let wanted = aims.iter().any(|(_, aim)| *aim == Some(true)).then_some(true);
            aims.iter().filter(|(_, aim)| *aim == wanted).filter_map(|(it, _)| loader.dispatch(class, *it)).collect()
        });
        let operations =
            named(&info.def.attributes, "Benchmark").find_map(|it| match option(it, "OperationsPerInvoke") {
                Some(&Constant::Integer(count @ 1.., _)) => Some(count as u64),
                _ => None,
            });
        let inputs = inputs::inputs(loader, class, method)?;
        Ok(Self { setups, call_setups, inputs, operations: operations.unwrap_or(1), ..plain })
    }
}
