//! Lambdas and local functions. A lambda's body is bound once for each list of parameter types that overload
//! resolution tries, with its results left unconverted, so that the same work serves inference and the final code.

use super::Binder;
use super::frame::Frame;
use super::operand::{Form, Lambda, LambdaBody, Operand};
use super::scope::{Enclosing, Entry, Scope};
use crate::flow;
use crate::refusal::{Result, invalid};
use crate::symbols::{Code, MethodSymbol, Parameter, Passing, Type};
use crate::tree::{Function, Kind, Node, Role, VariableId};
use cutaway_csharp_syntax::tree::{self as syntax, Body, Modifiers};
use std::cell::RefCell;
use std::rc::Rc;

impl Binder<'_> {
    pub(super) fn lambda(&mut self, syntax: &Rc<syntax::Function>) -> Result<Form> {
        if syntax
            .parameters
            .iter()
            .any(|parameter| parameter.default.is_some() || parameter.modifiers.contains(Modifiers::PARAMS))
        {
            return self.unsupported("A lambda with an optional or `params` parameter");
        }
        let written = syntax
            .parameters
            .iter()
            .map(|parameter| parameter.ty.as_ref().map(|ty| self.ty(ty)))
            .collect::<Option<Result<_>>>()
            .transpose()?;
        let written = written.filter(|_| !syntax.modifiers.contains(Modifiers::ANY_PARAMETERS));
        Ok(Form::Lambda(
            Lambda { syntax: syntax.clone(), scope: self.scope.clone(), written, bodies: RefCell::default() }.into(),
        ))
    }

    /// Binds a function's body in a scope and a frame of its own, with its parameters declared.
    pub(super) fn in_function<T>(
        &mut self,
        outer: Rc<Scope>,
        enclosing: Enclosing,
        parameters: &[Parameter],
        written: &[syntax::Parameter],
        bind: impl FnOnce(&mut Self, &[VariableId]) -> Result<T>,
    ) -> Result<(T, Vec<VariableId>)> {
        let (frame, this) = (std::mem::take(&mut self.frame), self.this);
        self.this = this.filter(|_| !enclosing.modifiers.contains(Modifiers::STATIC));
        let result = self.in_scope(Scope::within(Some(outer), enclosing.into()), |binder| {
            let discards = parameters.iter().filter(|parameter| &*parameter.name == "_").count();
            let mut ids = Vec::new();
            for (position, parameter) in parameters.iter().enumerate() {
                let name = written.get(position).map(|it| &it.name);
                let id = binder.locals.add(
                    Some(parameter.name.clone()),
                    parameter.ty.clone(),
                    Role::Parameter,
                    name.map_or(binder.span, |name| name.span),
                );
                binder.locals[id].passing = parameter.passing;
                name.filter(|name| discards < 2 || &*name.kind != "_")
                    .map(|name| binder.enter(name, Entry::Variable(id)))
                    .transpose()?;
                ids.push(id);
            }
            Ok((bind(binder, &ids)?, ids))
        });
        (self.frame, self.this) = (frame, this);
        result
    }

    fn lambda_body(&mut self, lambda: &Lambda, inputs: &[Parameter]) -> Option<Rc<LambdaBody>> {
        let (written, types) = (&lambda.syntax.parameters, Vec::from_iter(inputs.iter().map(|input| input.ty.clone())));
        let has_arity = written.len() == inputs.len() || lambda.syntax.modifiers.contains(Modifiers::ANY_PARAMETERS);
        (has_arity && lambda.written.as_ref().is_none_or(|written| *written == types)).then_some(())?;
        let known = lambda.bodies.borrow().iter().find(|attempt| attempt.0 == types).map(|attempt| attempt.1.clone());
        let body = known.unwrap_or_else(|| {
            let parameter = |(position, input): (usize, &Parameter)| {
                written.get(position).map_or_else(
                    || Parameter { name: format!("<p{position}>").into(), ..input.clone() },
                    |own| Parameter::of(own, input.ty.clone()),
                )
            };
            let body = self.bind_lambda(lambda, &Vec::from_iter(inputs.iter().enumerate().map(parameter))).map(Rc::new);
            lambda.bodies.borrow_mut().push((types, body.clone()));
            body
        });
        body.map_err(|fault| self.lambda_fault = Some(fault)).ok()
    }

    fn bind_lambda(&mut self, lambda: &Lambda, parameters: &[Parameter]) -> Result<LambdaBody> {
        let enclosing = Enclosing { modifiers: lambda.syntax.modifiers, key: lambda.scope.function.key.clone() };
        let fault = self.lambda_fault.take();
        let bound =
            self.in_function(lambda.scope.clone(), enclosing, parameters, &lambda.syntax.parameters, |this, _| {
                let node = match lambda.syntax.body.as_deref() {
                    Some(Body::Block(block)) => this.statement(block)?,
                    Some(Body::Arrow(value)) => {
                        this.scoped_block(|this| Ok(vec![this.return_statement(Some(value))?.at(value.span)]))?
                    }
                    None => Node::nothing(),
                };
                Ok((node, std::mem::take(&mut this.frame.results)))
            });
        self.lambda_fault = fault;
        let ((node, results), parameters) = bound?;
        let reaches_end = matches!(lambda.syntax.body.as_deref(), Some(Body::Block(_)))
            && flow::reaches_end(self.world, &self.locals, &node);
        Ok(LambdaBody { parameters, node, results, reaches_end })
    }

    /// What the body of a function with this return type returns: for an async one, what its task holds.
    pub(super) fn body_result(&self, modifiers: Modifiers, returns: &Type) -> Option<Type> {
        match modifiers.contains(Modifiers::ASYNC) {
            true if *returns == Type::Void => Some(Type::Void),
            true => self.world.is_task_like(returns).then(|| self.task_result(returns).unwrap_or(Type::Void)),
            false => Some(returns.clone()),
        }
    }

    pub(super) fn task_result(&self, ty: &Type) -> Option<Type> {
        ty.arguments().first().filter(|_| self.world.is_task_like(ty)).cloned()
    }

    pub(super) fn lambda_fits(&mut self, lambda: &Lambda, operand: &Operand, to: &Type) -> bool {
        let Some(invoke) = self.world.invoke_method(to).map(|invoke| self.world.signature_of(&invoke)) else {
            return self.function_type_fits(operand, to);
        };
        let Some((body, wanted)) = self
            .lambda_body(lambda, &invoke.parameters)
            .zip(self.body_result(lambda.syntax.modifiers, &invoke.returns))
        else {
            return false;
        };
        match (lambda.syntax.body.as_deref(), &wanted) {
            (Some(Body::Arrow(value)), Type::Void) => super::statements::is_statement(value),
            (_, Type::Void) => body.results.iter().all(Option::is_none),
            _ if body.reaches_end => {
                self.lambda_fault
                    .get_or_insert(invalid("Not every path through this lambda returns a value.", operand.span));
                false
            }
            _ => body.results.iter().all(|result| result.as_ref().is_some_and(|value| self.converts(value, &wanted))),
        }
    }

    /// What a lambda or a method group returns, given these parameter types.
    pub(super) fn result_type(&mut self, operand: &Operand, inputs: &[Type]) -> Option<Type> {
        let lambda = match &operand.form {
            Form::Lambda(lambda) => lambda,
            Form::Group(group) => {
                let (method, _) =
                    self.group_target(group, &Vec::from_iter(inputs.iter().map(|ty| (ty.clone(), Passing::Value))))?;
                return Some(self.world.signature_of(&method).returns.clone());
            }
            _ => return None,
        };
        if let Some(written) = &lambda.syntax.returns {
            return self.ty(written).ok();
        }
        let body =
            self.lambda_body(lambda, &Vec::from_iter(inputs.iter().map(|ty| Parameter::plain("".into(), ty.clone()))))?;
        let values = body.results.iter().flatten();
        let result = if values.clone().all(|value| matches!(value.form, Form::Throw(_))) {
            Type::Void
        } else {
            self.common_type(values)?
        };
        if lambda.syntax.modifiers.contains(Modifiers::ASYNC) { self.world.task_of(&result).ok() } else { Some(result) }
    }

    /// The `Func` or `Action` that a lambda with written types, or a method without overloads, is on its own.
    pub(super) fn function_type(&mut self, operand: &Operand) -> Option<Type> {
        let (mut types, is_by_value) = match &operand.form {
            Form::Lambda(lambda) => (
                lambda.written.clone()?,
                lambda.syntax.parameters.iter().all(|it| Passing::of(it.modifiers) == Passing::Value),
            ),
            Form::Group(group) if group.methods.len() == 1 => {
                (self.world.signature_of(&group.methods[0]).types(), true)
            }
            _ => return None,
        };
        if !is_by_value {
            self.lambda_fault = self.unsupported::<()>("A delegate type that the compiler invents").err();
            return None;
        }
        let result = self.result_type(operand, &types)?;
        let name = if result == Type::Void { "System.Action" } else { "System.Func" };
        types.extend((result != Type::Void).then_some(result));
        self.world.library_type(name, &types)
    }

    pub(super) fn function_type_fits(&mut self, operand: &Operand, to: &Type) -> bool {
        let is_base = *to == Type::OBJECT
            || self.world.is(to, "System.Delegate")
            || self.world.is(to, "System.MulticastDelegate");
        is_base && self.function_type(operand).is_some()
    }

    pub(super) fn finish_lambda(&mut self, lambda: &Lambda, delegate: &Type) -> Result<Node> {
        let (modifiers, span) = (lambda.syntax.modifiers, lambda.syntax.name.span);
        let Some(invoke) = self.world.invoke_method(delegate).map(|invoke| self.world.signature_of(&invoke)) else {
            return self.invalid("A lambda needs a delegate type.");
        };
        let Some((body, wanted)) =
            self.lambda_body(lambda, &invoke.parameters).zip(self.body_result(modifiers, &invoke.returns))
        else {
            return Err(self
                .lambda_fault
                .take()
                .unwrap_or_else(|| invalid("This lambda does not fit its delegate type.", span)));
        };
        let finish = |this: &mut Self, result: Option<Operand>| {
            Ok(match result {
                Some(value) if wanted == Type::Void => Node::block(vec![this.effect_of(value)?, Node::returning(None)]),
                Some(value) if invoke.returns_by.is_reference() => Node::returning(Some(this.natural(value)?)),
                Some(value) => Node::returning(Some(this.convert(value, &wanted)?)),
                None => Node::returning(None),
            })
        };
        // What converting the results declares belongs to the lambda.
        let enclosing = Enclosing { modifiers, key: lambda.scope.function.key.clone() };
        let (mut returns, variables) =
            self.in_scope(Scope::within(Some(lambda.scope.clone()), enclosing.into()), |this| {
                this.scoped(|this| {
                    body.results.iter().map(|result| finish(this, result.clone())).collect::<Result<Vec<_>>>()
                })
            })?;
        let mut node = body.node.clone();
        if let Kind::Block(own) = &mut node.kind {
            own.extend(variables);
        }
        node.rewrite(&mut |node| {
            if let Kind::Pending(index) = node.kind {
                *node = returns[index].take().at(node.span);
            }
        });
        let key = format!("{}.lambda", lambda.scope.function.key);
        let (parameters, returns, returns_by) = (body.parameters.clone(), invoke.returns.clone(), invoke.returns_by);
        let builder = self.world.named_builder(&lambda.syntax, &self.context, &returns)?;
        let function =
            Function { method: None, this: None, parameters, returns, returns_by, modifiers, builder, key, span };
        Ok(Node::new(Kind::Function(function.into()), vec![node], delegate.clone()))
    }

    pub(super) fn declare_local_function(&mut self, syntax: &Rc<syntax::Function>) -> Result<()> {
        let symbol = self.world.declare_method(syntax, self.context.clone(), |method| method.code = Code::Extracted);
        self.enter(&syntax.name, Entry::Function(symbol.id))
    }

    pub(super) fn local_function(&mut self, syntax: &syntax::Function) -> Result<Node> {
        if syntax.modifiers.contains(Modifiers::EXTERN) {
            return self.unsupported("P/Invoke");
        }
        let Some(Entry::Function(id)) = self.scope.find(&syntax.name.kind).filter(|_| syntax.body.is_some()) else {
            return self.invalid("A local function needs a body, and a block around it.");
        };
        let symbol = self.world.method(id);
        let context = symbol.syntax.as_ref().map_or(&self.context, |own| &own.1).clone();
        let outer = std::mem::replace(&mut self.context, context);
        let key = format!("{}.{}", self.scope.function.key, syntax.name.kind);
        let bound = self.function(&symbol, key, |this, _| this.written_body(syntax));
        self.context = outer;
        let (function, body) = bound?;
        Ok(Node::statement(Kind::Function(function.into()), vec![body]))
    }

    /// A method or a local function, whose return type is known before its body is bound.
    pub(super) fn function(
        &mut self,
        symbol: &MethodSymbol,
        key: String,
        bind: impl FnOnce(&mut Self, &[VariableId]) -> Result<Node>,
    ) -> Result<(Function, Node)> {
        let (signature, modifiers, span) = (self.world.signature(symbol), symbol.modifiers, symbol.name.span);
        if let Some(fault) = symbol.id.in_snippet().then(|| self.world.snippet.borrow_mut().fault.take()).flatten() {
            return Err(fault);
        }
        let result = self.at(span, |this| this.result_of(modifiers, &signature.returns))?;
        let builder = match &symbol.syntax {
            Some((written, context)) => self.world.named_builder(written, context, &signature.returns)?,
            None => None,
        };
        let written = symbol.function().map_or(&[][..], |function| &function.parameters);
        let enclosing = Enclosing { modifiers, key: key.clone() };
        let (mut body, parameters) =
            self.in_function(self.scope.clone(), enclosing, &signature.parameters, written, |this, parameters| {
                this.frame = Frame { returns: Some((result.clone(), signature.returns_by)), ..Frame::default() };
                bind(this, parameters)
            })?;
        if result != Type::Void && !modifiers.contains(Modifiers::ITERATOR) {
            let is_main = &*symbol.name.kind == "<Main>$";
            let end = if is_main {
                Node::returning(Some(Node::int(0)))
            } else {
                Node::statement(Kind::MustNotReach("Not every path through this method returns a value."), Vec::new())
            };
            body.children.push(end.at(span));
        }
        let (returns, returns_by) = (signature.returns.clone(), signature.returns_by);
        Ok((
            Function {
                method: Some(symbol.id),
                this: None,
                parameters,
                returns,
                returns_by,
                modifiers,
                builder,
                key,
                span,
            },
            body,
        ))
    }

    fn result_of(&self, modifiers: Modifiers, returns: &Type) -> Result<Type> {
        self.require_present(returns)?;
        if !modifiers.contains(Modifiers::ITERATOR) {
            return match self.body_result(modifiers, returns) {
                Some(result) => Ok(result),
                None => self.invalid("An async method must return `void`, a `Task` or a `ValueTask`."),
            };
        }
        let name = self.world.definition(returns).map(|symbol| symbol.library_name.clone()).unwrap_or_default();
        let prefix = if modifiers.contains(Modifiers::ASYNC) { "IAsyncEnumera" } else { "IEnumera" };
        match name.rsplit('.').next().is_some_and(|name| name.starts_with(prefix)) {
            true => Ok(returns.arguments().first().cloned().unwrap_or(Type::OBJECT)),
            false => {
                self.invalid(format!("This method yields, so it must return an `{prefix}ble` or an `{prefix}tor`."))
            }
        }
    }
}
