//! A compiled snippet. Its own methods are all compiled at once, to find its faults; the library's when first asked for.

use crate::bind::{Binder, Bound, bind_method};
use crate::jobs::{self, JobVariable};
use crate::lower::{Lowered, lower};
use crate::machines::{self, Explainer, StateMachine};
use crate::races::{self, Races};
use crate::refusal::Result;
use crate::settings::{Build, Settings};
use crate::symbols::{Code, Member, MethodSymbol, Signature, Type, World};
use crate::tree::{Function, Node};
use crate::{attributes, emit, flow, metadata, ref_safety};
use cutaway_csharp_syntax::tree::{File, Modifiers};
use cutaway_il::{self as il, Assembly, MethodId, Refusal, TypeId};
use cutaway_report::{Source, Status};
use std::cell::{Ref, RefCell};
use std::rc::Rc;

pub struct Program {
    pub(crate) world: Rc<World>,
    pub(crate) settings: Settings,
    pub(crate) file: Rc<File>,
    types: Vec<TypeId>,
    entry_point: Option<MethodId>,
    source: Source,
    machines: RefCell<Vec<StateMachine>>,
}

impl Program {
    pub(crate) fn compile(
        world: Rc<World>,
        source: Rc<str>,
        file: Rc<File>,
        symbols: Vec<String>,
        settings: Settings,
    ) -> Result<Self> {
        world.start_snippet(source.clone(), symbols);
        let types = world.enter_snippet(&file);
        let mut program = Self {
            world,
            settings,
            file,
            types,
            entry_point: None,
            source: Source::new(&source),
            machines: RefCell::default(),
        };
        program.types.iter().try_for_each(|&id| program.world.check_type(&program.world.ty(id)))?;
        program.types.iter().try_for_each(|&id| attributes::check(&program.world, &program.world.ty(id)))?;
        program.entry_point = program.find_entry_point();
        let faults = program
            .types
            .iter()
            .flat_map(|&id| program.faults_of(id))
            .filter(|fault| fault.status != Status::Unsupported);
        let first = faults.min_by_key(|fault| fault.span);
        machines::number(program.machines.get_mut());
        first.map_or(Ok(program), |fault| Err(fault.into()))
    }

    /// The state machines of the snippet's async functions, in source order.
    pub fn state_machines(&self) -> Ref<'_, [StateMachine]> {
        Ref::map(self.machines.borrow(), Vec::as_slice)
    }

    /// Where an async function can overwrite what another wrote while it was suspended.
    pub fn races(&self) -> Races {
        let world = &*self.world;
        if self.machines.borrow().is_empty() {
            return Races::default();
        }
        // Lowering has used up the trees, and most runs never ask, so they are bound again.
        world.snippet.borrow_mut().work = 0;
        let methods =
            self.types.iter().flat_map(|&id| world.members(&world.ty(id)).methods.clone()).map(|id| world.method(id));
        let written = methods.filter(|method| matches!(method.code, Code::Written | Code::Initializers));
        races::find(world, &Vec::from_iter(written.filter_map(|method| bind_method(world, &method, false).ok())))
    }

    /// The environment variables that BenchmarkDotNet jobs in the snippet set, in source order.
    pub fn job_variables(&self) -> Vec<JobVariable> {
        self.types.iter().flat_map(|&id| jobs::variables(&self.world, &self.world.ty(id))).collect()
    }

    fn faults_of(&self, id: TypeId) -> Vec<Refusal> {
        let (world, symbol) = (&*self.world, self.world.ty(id));
        let binder = Binder::new(world, symbol.attribute_context());
        let names = symbol.parts.iter().flat_map(|(part, _)| &part.members).filter_map(|member| match member {
            cutaway_csharp_syntax::tree::Member::Field(field) if field.modifiers.contains(Modifiers::CONST) => {
                Some(&field.name.kind)
            }
            _ => None,
        });
        let constants =
            names.flat_map(|name| world.declared(&symbol.own_type(), name)).filter_map(|member| match member {
                Member::Field(field) => binder.constant_field(&field).err(),
                _ => None,
            });
        let methods = world.members(&symbol).methods.clone().into_iter().map(|id| world.method(id));
        let written = methods.filter(|method| matches!(method.code, Code::Written | Code::Initializers));
        constants.chain(written.filter_map(|method| self.compiled(&method).err())).map(|fault| *fault).collect()
    }

    fn find_entry_point(&self) -> Option<MethodId> {
        let world = &*self.world;
        let named =
            |name| self.types.iter().flat_map(move |&id| world.declared_methods(&world.ty(id).own_type(), name));
        let main = named("<Main>$")
            .chain(named("Main"))
            .map(|method| world.method(method.id))
            .find(|method| method.is_static())?;
        let signature = world.signature(&main);
        if !matches!(signature.returns, Type::Named(..)) {
            return Some(main.id);
        }
        let signature = Signature {
            returns: signature.returns.arguments().first().cloned().unwrap_or(Type::Void),
            ..(*signature).clone()
        };
        let waiter = world.add_method(main.owner, crate::symbols::generated_name("<Main>", main.name.span), |method| {
            (method.modifiers, method.code, method.signature) =
                (Modifiers::STATIC, Code::AwaitMain(main.id), Rc::new(signature).into());
        });
        Some(waiter.id)
    }

    fn compiled(&self, symbol: &Rc<MethodSymbol>) -> Result<Rc<il::Body>> {
        if symbol.body.get().is_none() {
            let fault = self
                .compile_method(symbol)
                .err()
                .unwrap_or_else(|| crate::refusal::unsupported("A method without code", symbol.name.span));
            symbol.body.get_or_init(|| Err(fault));
        }
        symbol.body.get().cloned().expect("it has just been set")
    }

    /// Gives the method its body, and with it those of its lambdas and state machines.
    fn compile_method(&self, symbol: &Rc<MethodSymbol>) -> Result<()> {
        let (world, in_snippet) = (&*self.world, symbol.id.in_snippet());
        let build = if in_snippet { self.settings.build } else { Build::Release };
        let Bound { function, body, mut locals } = bind_method(world, symbol, build == Build::Debug)?;
        if in_snippet && symbol.code == Code::Written {
            flow::check(world, &locals, &function, &body)?;
            ref_safety::check(world, &locals, &function, &body)?;
        }
        let lowered = lower(world, &mut locals, function, body, build)?;
        let finish = |function: &Function, body: &Node| {
            let symbol = world.method(function.method.expect("lowering gives every function a symbol"));
            symbol.body.get_or_init(|| Ok(emit::emit(world, &locals, function, body, build != Build::Debug).into()));
        };
        for part in lowered {
            match part {
                Lowered::Plain(function, body) => finish(&function, &body),
                Lowered::Machine(function, generated) => {
                    generated.methods.iter().for_each(|(function, body)| finish(function, body));
                    if in_snippet && function.modifiers.contains(Modifiers::ASYNC) {
                        let explainer = Explainer { world, locals: &locals, source: &self.source, build };
                        self.machines.borrow_mut().push(explainer.explain(&function, &generated));
                    }
                }
            }
        }
        Ok(())
    }

    /// Compiles every method of the library, and returns what went wrong with which.
    pub fn library_faults(&self) -> Vec<String> {
        let world = &*self.world;
        let names = world.library.type_names().into_iter().map(|(namespace, name, arity)| {
            format!("{namespace}.{}", crate::symbols::library::metadata_name(name, arity))
        });
        let (mut pending, mut faults) = (Vec::from_iter(names.filter_map(|name| world.library_id(&name))), Vec::new());
        while let Some(symbol) = pending.pop().map(|id| world.ty(id)) {
            pending.extend(world.nested_types(&symbol));
            let methods = world.members(&symbol).methods.clone().into_iter().map(|id| world.method(id));
            for method in methods.filter(|method| !matches!(method.code, Code::Abstract | Code::Runtime)) {
                faults.extend(self.compiled(&method).err().map(|fault| {
                    format!("{}.{}: {}", world.display(&symbol.own_type()), method.name.kind, fault.message)
                }));
            }
        }
        faults
    }
}

impl Assembly for Program {
    fn type_def(&self, id: TypeId) -> Rc<il::TypeDef> {
        let symbol = self.world.ty(id);
        symbol.metadata.get_or_init(|| metadata::type_def(&self.world, &symbol).into()).clone()
    }

    fn method_def(&self, id: MethodId) -> Rc<il::MethodDef> {
        let symbol = self.world.method(id);
        symbol.metadata.get_or_init(|| metadata::method_def(&self.world, &symbol).into()).clone()
    }

    fn body(&self, id: MethodId) -> std::result::Result<Rc<il::Body>, Refusal> {
        // Whatever goes wrong in the library's code or the compiler's own is not the snippet's fault.
        self.compiled(&self.world.method(id)).map_err(|fault| Refusal {
            status: if fault.status == Status::Invalid { Status::Unsupported } else { fault.status },
            ..*fault
        })
    }

    fn overrides(&self, id: TypeId) -> Rc<[il::Override]> {
        let symbol = self.world.ty(id);
        symbol.overrides.get_or_init(|| metadata::overrides(&self.world, &symbol).into()).clone()
    }

    fn library_type(&self, full_name: &str) -> Option<TypeId> {
        self.world.library_id(full_name)
    }

    fn snippet_types(&self) -> Vec<TypeId> {
        self.types.clone()
    }

    fn entry_point(&self) -> Option<MethodId> {
        self.entry_point
    }
}
