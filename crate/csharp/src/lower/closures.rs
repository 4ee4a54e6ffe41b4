//! Turns lambdas and local functions into methods, and captured variables into fields of their environments.

use super::captures::Captures;
use crate::refusal::{Result, invalid_as};
use crate::settings::Build;
use crate::symbols::{Code, Field, Method, Parameter, Passing, Signature, Type, TypeSymbol, World, generated_name};
use crate::tree::{Dispatch, Function, Kind, Locals, Node, Prelude, Role, VariableId};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_il::{Origin, Purpose, TypeKind};
use cutaway_report::{ByteSpan, prose::code};
use rustc_hash::FxHashMap;
use std::rc::Rc;

struct Environment {
    symbol: Rc<TypeSymbol>,
    /// Holds it in the function that makes it.
    variable: VariableId,
    link: Option<Field>,
}

/// What a nested function has become.
struct Lifted {
    method: Method,
    function: Function,
    /// The type parameters that it inherits come before its own.
    inherited: usize,
    /// For a lambda that captures nothing: the field that holds the one instance of its class.
    singleton: Option<Field>,
}

struct Converter<'a> {
    world: &'a World,
    locals: &'a mut Locals,
    captures: &'a Captures,
    owner: Rc<TypeSymbol>,
    /// The method's place among its type's members, which is part of generated names.
    ordinal: usize,
    /// Each nested function's scope and index, sorted.
    numbering: Vec<(Option<usize>, usize)>,
    environments: FxHashMap<usize, Environment>,
    fields: FxHashMap<VariableId, Field>,
    lifted: Vec<Lifted>,
    /// Classes for cached delegates, one for each list of type parameters.
    caches: Vec<Field>,
    cached_groups: Vec<(Method, Field)>,
    /// How many scopes and functions the walk has met.
    met: (usize, usize),
    /// The scopes that the walk is in.
    open: Vec<usize>,
    output: Vec<(Function, Node)>,
}

pub fn convert(
    world: &World,
    locals: &mut Locals,
    function: Function,
    body: Node,
    build: Build,
) -> Result<Vec<(Function, Node)>> {
    if !body.contains(&|node| {
        matches!(node.kind, Kind::Function(_) | Kind::Cached) || node.purpose == Purpose::CachedDelegate
    }) {
        return Ok(vec![(function, body)]);
    }
    let captures = Captures::of(&function, &body, build != Build::Debug);
    let method = world.own_method(function.method.expect("only a lambda has no symbol"));
    let owner = world.ty(world.method(method.id).owner);
    let mut numbering: Vec<_> = captures.functions.iter().map(|nested| nested.outer).zip(0..).skip(1).collect();
    tiny_sort::stable::sort(&mut numbering);
    let ordinal = world.ordinal(method.id);
    let lifted = vec![Lifted { method, function, inherited: 0, singleton: None }];
    let mut converter = Converter {
        world,
        locals,
        captures: &captures,
        owner,
        ordinal,
        numbering,
        environments: FxHashMap::default(),
        fields: FxHashMap::default(),
        lifted,
        caches: Vec::new(),
        cached_groups: Vec::new(),
        met: (0, 0),
        open: Vec::new(),
        output: Vec::new(),
    };
    (0..captures.scopes.len()).try_for_each(|scope| converter.declare_environment(scope))?;
    (1..captures.functions.len()).for_each(|index| converter.declare_method(index));
    converter.function(body);
    Ok(converter.output)
}

impl Converter<'_> {
    /// The method's type parameters, and those of the local functions around a function and of itself.
    fn type_parameters(&self, function: usize) -> Vec<Type> {
        let nested = &self.captures.functions[function];
        let outer =
            nested.outer.map(|scope| self.type_parameters(self.captures.scopes[scope].function)).unwrap_or_default();
        [outer, nested.function.method.map(|id| self.world.method(id).type_parameters.clone()).unwrap_or_default()]
            .concat()
    }

    fn new_class(&self, name: &str, kind: TypeKind, origin: Origin, function: usize, span: ByteSpan) -> Rc<TypeSymbol> {
        let parameters = [self.owner.parameters.clone(), self.type_parameters(function)].concat();
        let symbol =
            self.world.generate_type(generated_name(name, span), Some(self.owner.id), kind, origin, parameters);
        if kind == TypeKind::Class {
            self.world.extend_type(&symbol, |class| {
                class.generate(".ctor", Modifiers::PUBLIC, Code::Initializers, Signature::new(&[], Type::Void))
            });
        }
        symbol
    }

    fn declare_environment(&mut self, index: usize) -> Result<()> {
        let (world, scope) = (self.world, &self.captures.scopes[index]);
        if let Some(&id) = scope
            .captured
            .iter()
            .find(|&&id| self.locals[id].passing.is_reference() || world.is_ref_struct(&self.locals[id].ty))
        {
            let variable = &self.locals[id];
            let what = if variable.role == Role::This {
                "A struct's `this`".into()
            } else {
                format!("{}, which lives on the stack,", code(variable.name.as_deref().unwrap_or_default()))
            };
            let error = match variable.role {
                Role::This => "CS1673",
                Role::Parameter if variable.passing.is_reference() => "CS1628",
                Role::Parameter => "CS9108",
                _ => "CS8175",
            };
            return Err(invalid_as(
                error,
                &format!("{what} cannot be used in a lambda or a local function"),
                variable.span,
            ));
        }
        if self.captures.is_only_this(index) {
            self.environments
                .insert(index, Environment { symbol: self.owner.clone(), variable: scope.captured[0], link: None });
        } else if let Some(&first) = scope.captured.first() {
            let span = scope
                .captured
                .iter()
                .map(|&id| &self.locals[id])
                .find(|variable| variable.role != Role::This)
                .unwrap_or(&self.locals[first])
                .span;
            let name = format!("<>c__DisplayClass{}_{}", self.ordinal, self.environments.len());
            let symbol = self.new_class(
                &name,
                if scope.is_struct { TypeKind::Struct } else { TypeKind::Class },
                Origin::Closure,
                scope.function,
                span,
            );
            for &id in &scope.captured {
                let variable = &self.locals[id];
                let name = if variable.role == Role::This {
                    "<>4__this"
                } else {
                    variable.name.as_deref().unwrap_or("<>temporary")
                };
                self.fields.insert(
                    id,
                    world.add_field(
                        &symbol,
                        generated_name(name, variable.span),
                        Modifiers::PUBLIC,
                        variable.ty.clone(),
                    ),
                );
            }
            let link = scope.link.map(|outer| {
                let name = if self.captures.is_only_this(outer) {
                    "<>4__this".into()
                } else {
                    format!("CS$<>8__locals{}", self.environments.len())
                };
                world.add_field(
                    &symbol,
                    generated_name(&name, span),
                    Modifiers::PUBLIC,
                    self.environments[&outer].symbol.own_type(),
                )
            });
            let variable = self.locals.add(None, symbol.own_type(), Role::Closure, span);
            self.environments.insert(index, Environment { symbol, variable, link });
        }
        Ok(())
    }

    /// The static field with the one instance of the class that holds a function's cached delegates.
    fn singleton(&mut self, function: usize) -> Field {
        let parameters = [self.owner.parameters.clone(), self.type_parameters(function)].concat();
        if let Some(known) = self.caches.iter().find(|field| field.owner.arguments() == parameters) {
            return known.clone();
        }
        let (world, span) = (self.world, ByteSpan::default());
        let symbol = self.new_class("<>c", TypeKind::Class, Origin::Generated, function, span);
        let field = world.add_field(
            &symbol,
            generated_name("<>9", span),
            Modifiers::STATIC | Modifiers::READONLY,
            symbol.own_type(),
        );
        let initializer = world.extend_type(&symbol, |class| {
            class.generate(".cctor", Modifiers::STATIC, Code::Extracted, Signature::new(&[], Type::Void))
        });
        let body = Node::field(world, None, field.clone()).assign(self.instance_of(&symbol));
        self.output.push((Function::generated(initializer.id, None, Vec::new(), Type::Void), Node::block(vec![body])));
        self.caches.push_mut(field).clone()
    }

    fn instance_of(&self, class: &TypeSymbol) -> Node {
        Node::construct(self.world.declared_methods(&class.own_type(), ".ctor").remove(0), Vec::new())
    }

    fn declare_method(&mut self, index: usize) {
        let (world, nested) = (self.world, &self.captures.functions[index]);
        let mut function = nested.function.clone();
        let around = nested.outer.map_or(0, |scope| self.captures.scopes[scope].function);
        let singleton = (nested.container.is_none() && function.method.is_none()).then(|| self.singleton(around));
        let holder = match (nested.container, &singleton) {
            (Some(scope), _) => Some(self.environments[&scope].symbol.clone()),
            (_, singleton) => singleton.as_ref().map(|field| world.ty(field.symbol.owner)),
        };
        let owner = holder.clone().unwrap_or_else(|| self.owner.clone());
        let mut type_parameters = self.type_parameters(index);
        type_parameters.retain(|parameter| !owner.parameters.contains(parameter));
        let original = function.method.map(|id| world.method(id));
        let inherited = type_parameters.len() - original.as_ref().map_or(0, |symbol| symbol.type_parameters.len());
        function.this =
            holder.map(|holder| self.locals.add(Some("this".into()), holder.own_type(), Role::This, function.span));
        for scope in &nested.references {
            let reference =
                self.locals.add(None, self.environments[scope].symbol.own_type(), Role::Parameter, function.span);
            self.locals[reference].passing = Passing::Ref;
            function.parameters.push(reference);
        }
        let parameter = |&id: &VariableId| Parameter {
            passing: self.locals[id].passing,
            ..Parameter::plain(self.locals[id].name.clone().unwrap_or_default(), self.locals[id].ty.clone())
        };
        let signature = Signature {
            parameters: function.parameters.iter().map(parameter).collect(),
            returns: function.returns.clone(),
            returns_by: function.returns_by,
        };
        let root = world.method(self.lifted[0].method.id).name.kind.clone();
        // Roslyn numbers a scope's own functions before those of the scopes inside it.
        let own = self.numbering.binary_search(&(nested.outer, index)).unwrap_or_default();
        let number = match nested.container.filter(|&scope| !self.captures.is_only_this(scope)) {
            Some(_) => own.to_string(),
            None => format!("{}_{own}", self.ordinal),
        };
        let name = original.as_ref().map_or_else(
            || format!("<{root}>b__{number}"),
            |symbol| format!("<{root}>g__{}|{number}", symbol.name.kind),
        );
        let symbol = world.add_method(owner.id, generated_name(&name, function.span), |method| {
            method.modifiers.set(Modifiers::STATIC, function.this.is_none());
            (method.origin, method.type_parameters, method.signature) =
                (Origin::Closure, type_parameters, Rc::new(signature).into());
            method.syntax = original.and_then(|symbol| symbol.syntax.clone());
        });
        function.method = Some(symbol.id);
        self.lifted.push(Lifted { method: world.own_method(symbol.id), function, inherited, singleton });
    }

    /// How a function gets at an environment: its own variable, a parameter, or a chain of links from `this`.
    fn frame(&self, scope: usize, function: usize) -> Node {
        let (nested, own) = (&self.captures.functions[function], &self.lifted[function].function);
        if self.captures.scopes[scope].function == function {
            // Once an inner environment links to it, Roslyn goes through that link.
            let is_linked = |inner: &&usize| {
                self.captures.scopes[**inner].link == Some(scope)
                    && self.captures.scopes[**inner].function == function
                    && !self.captures.is_only_this(scope)
            };
            return match self
                .open
                .iter()
                .find(is_linked)
                .and_then(|inner| Some((*inner, self.environments[inner].link.clone()?)))
            {
                Some((inner, link)) => Node::field(self.world, Some(self.frame(inner, function)), link),
                None => self.locals.node(self.environments[&scope].variable),
            };
        }
        if let Some(position) = nested.references.iter().position(|&reference| reference == scope) {
            return self.locals.node(own.parameters[own.parameters.len() - nested.references.len() + position]);
        }
        let (mut node, mut current) =
            (own.this.map_or_else(Node::nothing, |this| self.locals.node(this)), nested.container);
        while let Some((inner, link)) = current
            .filter(|&inner| inner != scope)
            .and_then(|inner| Some((inner, self.environments[&inner].link.clone()?)))
        {
            (node, current) = (Node::field(self.world, Some(node), link), self.captures.scopes[inner].link);
        }
        node
    }

    fn function(&mut self, mut body: Node) -> usize {
        let (scope, index) = self.met;
        self.met = (scope + 1, index + 1);
        body.children.iter_mut().for_each(|child| self.visit(child, index));
        self.enter(scope, &mut body);
        self.output.push((self.lifted[index].function.clone(), body));
        index
    }

    /// Makes a scope's environment where the scope starts, and copies in what already has a value.
    fn enter(&mut self, index: usize, node: &mut Node) {
        let (scope, mut prologue) = (&self.captures.scopes[index], Prelude::default());
        let caught = if let Kind::Catch(catch) = &node.kind { catch.exception } else { None };
        if let Some(environment) = self.environments.get(&index).filter(|_| !self.captures.is_only_this(index)) {
            let frame = self.locals.node(environment.variable);
            let field = |field: &Field| Node::field(self.world, Some(frame.clone()), field.clone());
            prologue.variables.push(environment.variable);
            prologue.effects.extend(
                (!scope.is_struct).then(|| {
                    frame.clone().assign(self.instance_of(&environment.symbol).at(environment.symbol.name.span))
                }),
            );
            prologue.effects.extend(
                environment
                    .link
                    .as_ref()
                    .zip(scope.link)
                    .map(|(link, outer)| field(link).assign(self.frame(outer, scope.function))),
            );
            let given =
                scope.captured.iter().filter(|&&id| matches!(self.locals[id].role, Role::This | Role::Parameter));
            prologue.effects.extend(given.map(|id| field(&self.fields[id]).assign(self.locals.node(*id))));
        }
        if let Some((id, field)) = caught.and_then(|id| Some((id, self.fields.get(&id)?.clone()))) {
            let frame = self.frame(self.captures.homes[&id], scope.function);
            prologue.effects.push(Node::field(self.world, Some(frame), field).assign(self.locals.node(id)));
        }
        let kept = node.declared().iter().filter(|id| !self.fields.contains_key(id) || Some(**id) == caught);
        let variables = prologue.variables.drain(..).chain(kept.copied()).collect();
        match &mut node.kind {
            Kind::Catch(catch) => {
                Rc::make_mut(catch).variables = variables;
                let [filter, body] = [node.children[0].take(), node.children[1].take()];
                node.children = if filter.truth().is_some() {
                    vec![filter, Node::block([prologue.effects, vec![body]].concat())]
                } else {
                    vec![prologue.then(filter), body]
                };
            }
            Kind::Block(own) | Kind::Sequence(own) | Kind::Spill(own) => {
                *own = variables;
                node.children.splice(0..0, prologue.effects);
            }
            _ => {}
        }
    }

    fn visit(&mut self, node: &mut Node, function: usize) {
        let span = node.span;
        if matches!(node.kind, Kind::Function(_)) {
            let index = self.function(node.children[0].take());
            *node =
                if node.ty == Type::Void { Node::nothing() } else { self.delegate(index, Vec::new(), node, function) };
            return;
        }
        let scope = (!node.declared().is_empty()).then_some(self.met.0);
        self.met.0 += usize::from(scope.is_some());
        self.open.extend(scope);
        node.children.iter_mut().for_each(|child| self.visit(child, function));
        self.open.pop_if(|last| Some(*last) == scope);
        match &node.kind {
            _ if let Some(scope) = scope => self.enter(scope, node),
            // The method itself still has its own `this`.
            Kind::Variable(id) if function > 0 || self.locals[*id].role != Role::This => {
                let Some(frame) = self.captures.homes.get(id).map(|&scope| self.frame(scope, function)) else { return };
                let place = self
                    .fields
                    .get(id)
                    .map_or(frame.clone(), |field| Node::field(self.world, Some(frame), field.clone()));
                *node = Node { ty: node.ty.clone(), ..place }.at(span);
            }
            Kind::Call(method, _) if let Some(index) = self.captures.local_function(method) => {
                let (method, receiver) = self.target(index, method.arguments.clone(), function);
                let references = self.captures.functions[index]
                    .references
                    .iter()
                    .map(|&scope| self.frame(scope, function).address(Passing::Ref));
                node.children =
                    receiver.into_iter().chain(std::mem::take(&mut node.children)).chain(references).collect();
                node.kind = Kind::Call(method, Dispatch::Virtual);
            }
            Kind::Delegate(method, _) if let Some(index) = self.captures.local_function(method) => {
                *node = self.delegate(index, method.arguments.clone(), node, function)
            }
            Kind::Cached => {
                let class = self.world.ty(self.singleton(function).symbol.owner);
                let field = self.world.add_field(
                    &class,
                    generated_name("<>constants", span),
                    Modifiers::STATIC,
                    node.ty.clone(),
                );
                *node = cached(Node::field(self.world, None, field), node.children[0].take().at(span));
            }
            Kind::Delegate(..) if node.purpose == Purpose::CachedDelegate => {
                *node = self.cache_group(node.take(), function)
            }
            _ => {}
        }
    }

    fn target(&self, index: usize, own_arguments: Vec<Type>, from: usize) -> (Method, Option<Node>) {
        let Lifted { method, inherited, singleton, .. } = &self.lifted[index];
        let receiver = self.captures.functions[index].container.map(|scope| self.frame(scope, from));
        let arguments = [&method.arguments[..*inherited], &own_arguments].concat();
        (
            Method { arguments, ..method.clone() },
            receiver.or_else(|| singleton.clone().map(|field| Node::field(self.world, None, field))),
        )
    }

    fn delegate(&mut self, index: usize, own_arguments: Vec<Type>, written: &Node, from: usize) -> Node {
        let (method, receiver) = self.target(index, own_arguments, from);
        let (nested, holder) = (&self.captures.functions[index], self.world.ty(self.world.method(method.id).owner));
        let is_generic = !method.arguments.is_empty();
        let made =
            Node::new(Kind::Delegate(method, Dispatch::Direct), Vec::from_iter(receiver.clone()), written.ty.clone())
                .at(written.span);
        let is_lambda = nested.function.method.is_none();
        let (modifiers, instance) = match receiver {
            None if written.purpose == Purpose::CachedDelegate || !is_lambda => return self.cache_group(made, from),
            _ if self.lifted[index].singleton.is_some() => (Modifiers::STATIC, None),
            Some(frame) if is_lambda && nested.is_repeated && holder.id != self.owner.id && !is_generic => {
                (Modifiers::PUBLIC, Some(frame))
            }
            _ => return made,
        };
        let field = self.world.add_field(
            &holder,
            generated_name(&format!("<>9__{}", index - 1), written.span),
            modifiers,
            made.ty.clone(),
        );
        cached(Node::field(self.world, instance, field), made)
    }

    /// Equal conversions of a static method share one delegate.
    fn cache_group(&mut self, made: Node, function: usize) -> Node {
        let Kind::Delegate(method, _) = &made.kind else { return made };
        let class = self.singleton(function).symbol.owner;
        let known = self
            .cached_groups
            .iter()
            .find(|(other, field)| other == method && field.symbol.ty == made.ty && field.symbol.owner == class)
            .map(|known| known.1.clone());
        let field = known.unwrap_or_else(|| {
            let name = generated_name(
                &format!("<{}>__{}", self.cached_groups.len(), self.world.method(method.id).name.kind),
                made.span,
            );
            let field = self.world.add_field(&self.world.ty(class), name, Modifiers::STATIC, made.ty.clone());
            self.cached_groups.push_mut((method.clone(), field)).1.clone()
        });
        cached(Node::field(self.world, None, field), made)
    }
}

fn cached(cache: Node, made: Node) -> Node {
    let (ty, span) = (made.ty.clone(), made.span);
    let made = if cache.children.is_empty() && matches!(made.kind, Kind::Delegate(..)) {
        made.because(Purpose::CachedDelegate)
    } else {
        made
    };
    Node::new(Kind::Coalesce, vec![cache.clone(), cache.assign(made)], ty).at(span)
}
