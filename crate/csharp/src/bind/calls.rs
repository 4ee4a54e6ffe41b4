//! Calls: written ones, the compiler's own, and methods turned into delegates.

use super::Binder;
use super::conversions::Conversion;
use super::operand::{Argument, Form, Group, Operand, Receiver};
use super::overloads::{Call, Candidate};
use crate::refusal::{Result, unsupported};
use crate::symbols::{Code, Method, Passing, Type, generated_name, library, partial};
use crate::tree::{Dispatch, Kind, Node, Prelude, Role};
use cutaway_csharp_syntax::tree::{self as syntax, ExprKind, Literal, Modifiers};
use cutaway_il::Purpose;
use cutaway_report::{Status, prose::code};

impl Binder<'_> {
    pub(super) fn invocation(&mut self, function: &syntax::Expr, written: &[syntax::Argument]) -> Result<Node> {
        if let (ExprKind::Name(name, _), [only]) = (&function.kind, written)
            && &**name == "nameof"
        {
            return only
                .value
                .inferred_name()
                .map_or_else(|| self.invalid("This has no name."), |name| Ok(Node::string(&name)));
        }
        let meaning = self.meaning(function, true)?;
        let callee = self.at(function.span, |this| this.read(meaning))?;
        let arguments = self.arguments(written)?;
        if let Form::Group(group) = callee.form {
            return self.invoke_group(*group, arguments);
        }
        let delegate = self.natural(callee)?;
        let Some(invoke) = self.world.invoke_method(&delegate.ty) else {
            return self.at(function.span, |this| {
                this.invalid(format!(
                    "{} is not a method or a delegate, so it cannot be called.",
                    this.show(&delegate.ty)
                ))
            });
        };
        let name = generated_name(&self.world.display(&delegate.ty), function.span);
        self.invoke_group(
            Group { name, methods: vec![invoke], type_arguments: Vec::new(), receiver: Receiver::Value(delegate) },
            arguments,
        )
    }

    pub(super) fn invoke_group(&mut self, group: Group, mut arguments: Vec<Argument>) -> Result<Node> {
        let (candidate, is_extension) = self.at(group.name.span, |this| this.resolve_group(&group, &mut arguments))?;
        let symbol = self.world.method(candidate.method.id);
        let is_local = symbol.code == Code::Extracted;
        let (receiver, dispatch) = match is_extension || is_local {
            true => (None, Dispatch::Virtual),
            false => self
                .at(group.name.span, |this| this.receiver_for(group.receiver, symbol.is_static(), &group.name.kind))?,
        };
        let mut prelude = Prelude::default();
        let operands = self.pass(&candidate, receiver, arguments, &mut prelude)?;
        if let ("ReferenceEquals", [left, right]) = (&*symbol.name.kind, &operands[..])
            && candidate.method.owner == Type::OBJECT
        {
            return Ok(prelude.then(left.clone().compare(syntax::Operator::Equal, right.clone())));
        }
        if self.is_omitted(&symbol) {
            return Ok(Node::nothing());
        }
        let call = self.at(group.name.span, |this| this.call_node(candidate.method, operands, dispatch))?;
        Ok(prelude.then(call.at(self.span)))
    }

    /// A partial method without code, or a `[Conditional]` one whose symbol is not defined.
    fn is_omitted(&self, symbol: &crate::symbols::MethodSymbol) -> bool {
        let is_defined = |argument: &syntax::Argument| match &argument.value.kind {
            ExprKind::Literal(Literal::String(name)) => {
                self.owner.id.in_snippet()
                    && self.world.snippet.borrow().symbols.contains(&String::from_utf16_lossy(name))
            }
            _ => true,
        };
        let attributes = symbol.function().into_iter().flat_map(|function| &function.attributes);
        let mut conditions = attributes
            .filter(|attribute| &*attribute.name.kind == "Conditional")
            .flat_map(|attribute| &attribute.arguments)
            .peekable();
        symbol.function().is_some_and(partial::is_left_out)
            || (conditions.peek().is_some() && !conditions.any(is_defined))
    }

    /// For an extension method, the receiver joins the arguments.
    fn resolve_group(&mut self, group: &Group, arguments: &mut Vec<Argument>) -> Result<(Candidate, bool)> {
        let (name, type_arguments) = (&group.name.kind, &group.type_arguments[..]);
        let suits_receiver = |method: &&Method| match group.receiver {
            Receiver::Type(_) => self.world.method(method.id).is_static(),
            Receiver::Value(_) => !self.world.method(method.id).is_static(),
            _ => true,
        };
        let suitable: Vec<Method> = group.methods.iter().filter(suits_receiver).cloned().collect();
        self.lambda_fault = None;
        let call = Call { arguments, type_arguments, is_extension: false };
        if let Some(best) = self.best_overload(&suitable, &call)? {
            return Ok((best, false));
        }
        if let Receiver::Value(node) | Receiver::ValueOrType(node) = &group.receiver {
            let mut extended = arguments.clone();
            extended.insert(0, Operand::from(node.clone()).into());
            let (levels, call) =
                (self.extension_methods(name), Call { arguments: &extended, type_arguments, is_extension: true });
            for level in &levels {
                if let Some(best) = self.best_overload(level, &call)? {
                    *arguments = extended;
                    return Ok((best, true));
                }
            }
            if self.is_missing_extension(name)
                || (group.methods.is_empty() && self.world.may_have_member(&node.ty, name))
            {
                return self.unsupported(&format!("`{}.{name}`", self.world.display(&node.ty)));
            }
            if group.methods.is_empty() {
                return self.no_overload(&levels.concat(), &call, name);
            }
        }
        let best = self.best_overload(&group.methods, &call)?;
        best.map(|best| (best, false)).ok_or(()).or_else(|()| self.no_overload(&group.methods, &call, name))
    }

    /// The extension methods of this name: for each namespace from the innermost, its own and then those it imports.
    pub(super) fn extension_methods(&self, name: &str) -> Vec<Vec<Method>> {
        let world = self.world;
        let at_level = |level| {
            let level: &std::rc::Rc<crate::symbols::Imports> = level;
            let classes_in = |is_open: &dyn Fn(&str) -> bool| {
                let shared = world.library.extension_classes(name).iter().filter(|class| is_open(class.0));
                let mut classes: Vec<Type> = shared
                    .filter_map(|(namespace, class)| world.library_type(&format!("{namespace}.{class}"), &[]))
                    .collect();
                if level.in_snippet {
                    let own = world.snippet.borrow().top_level.clone().into_iter().map(|id| world.ty(id));
                    classes.extend(
                        own.filter(|class| class.modifiers.contains(Modifiers::STATIC) && is_open(&class.namespace))
                            .map(|class| class.own_type()),
                    );
                }
                classes
            };
            let declared = classes_in(&|namespace| *level.namespace == *namespace);
            let mut imported = classes_in(&|namespace| world.opened(level).iter().any(|opened| **opened == *namespace));
            imported
                .extend(Vec::from_iter(world.static_imports(level).into_iter().filter(|it| !imported.contains(it))));
            imported.retain(|class| !declared.contains(class));
            [declared, imported].map(|classes| {
                let methods = classes.iter().flat_map(|class| world.declared_methods(class, name));
                methods.filter(|method| world.method(method.id).is_extension() && self.may_call(method)).collect()
            })
        };
        self.context.imports.levels().flat_map(at_level).collect()
    }

    /// Whether a real extension method, or a package that we know nothing of, may offer this name.
    pub(super) fn is_missing_extension(&self, name: &str) -> bool {
        let mut opened = self.context.imports.levels().flat_map(|level| self.world.opened(level));
        opened.any(|namespace| library::is_missing_extension(namespace, name) || self.world.is_foreign(namespace))
    }

    pub(super) fn call_node(&mut self, method: Method, operands: Vec<Node>, dispatch: Dispatch) -> Result<Node> {
        self.require_modelled(&method)?;
        if dispatch == Dispatch::Direct && self.world.method(method.id).code == Code::Abstract {
            return self.invalid(format!("{} is abstract, so `base` has no code for it.", self.show_method(&method)));
        }
        let ty = self.world.signature_of(&method).returns.clone();
        Ok(Node::new(Kind::Call(method, dispatch), operands, ty))
    }

    pub(super) fn require_modelled(&self, method: &Method) -> Result<()> {
        let symbol = self.world.method(method.id);
        if symbol.attribute("Missing").is_some()
            || (symbol.code == Code::Runtime && symbol.modifiers.contains(Modifiers::EXTERN) && method.id.in_snippet())
        {
            return self.unsupported(&self.show_method(method));
        }
        let signature = self.world.signature_of(method);
        signature
            .parameters
            .iter()
            .map(|parameter| &parameter.ty)
            .chain([&signature.returns])
            .try_for_each(|ty| self.require_present(ty))
    }

    pub(super) fn invoke_exactly(&mut self, method: Method, operands: Vec<Node>) -> Result<Node> {
        self.call_node(method, operands, Dispatch::Virtual)
    }

    /// Code that the compiler writes. If it fails, the library lacks something; the snippet is not at fault.
    pub(super) fn trusted<T>(&mut self, bind: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = std::mem::replace(&mut self.is_trusted, true);
        let result = bind(self);
        self.is_trusted = outer;
        result.map_err(|fault| match fault.status {
            Status::Invalid => unsupported(
                &format!("What the compiler needs here ({})", fault.message.trim_end_matches('.')),
                self.span,
            ),
            _ => fault,
        })
    }

    /// A call by name that may fail as a written one would, as `foreach` and collection initializers make.
    pub(super) fn call_member(
        &mut self,
        receiver: Receiver,
        name: &str,
        type_arguments: &[Type],
        arguments: Vec<Argument>,
    ) -> Result<Node> {
        let meaning = self.member_of(receiver, &generated_name(name, self.span), type_arguments, true)?;
        match self.read(meaning)?.form {
            Form::Group(group) => self.invoke_group(*group, arguments),
            _ => self.invalid(format!("{} is not a method.", code(name))),
        }
    }

    pub(super) fn call(&mut self, receiver: Node, name: &str, arguments: Vec<Node>) -> Result<Node> {
        self.trusted(|this| this.call_member(Receiver::Value(receiver), name, &[], as_arguments(arguments)))
    }

    pub(super) fn call_static(&mut self, ty: &Type, name: &str, arguments: Vec<Node>) -> Result<Node> {
        self.call_generic(ty, name, &[], arguments)
    }

    pub(super) fn call_generic(
        &mut self,
        ty: &Type,
        name: &str,
        type_arguments: &[Type],
        arguments: Vec<Node>,
    ) -> Result<Node> {
        self.trusted(|this| this.call_member(Receiver::Type(ty.clone()), name, type_arguments, as_arguments(arguments)))
    }

    pub(super) fn call_library(&mut self, class: &str, name: &str, arguments: Vec<Node>) -> Result<Node> {
        self.call_static(&self.world.required(class, &[])?, name, arguments)
    }

    pub(super) fn get(&mut self, receiver: Node, name: &str) -> Result<Node> {
        self.trusted(|this| this.read_member(Receiver::Value(receiver), name))
    }

    pub(super) fn read_member(&mut self, receiver: Receiver, name: &str) -> Result<Node> {
        let meaning = self.member_of(receiver, &generated_name(name, self.span), &[], false)?;
        let operand = self.read(meaning)?;
        self.natural(operand)
    }

    pub(super) fn has_member(&self, ty: &Type, name: &str) -> bool {
        !self.lookup(ty, name, 0, false).is_empty()
    }

    /// The method that a group gives for these parameter types.
    pub(super) fn group_target(&mut self, group: &Group, inputs: &[(Type, Passing)]) -> Option<(Method, bool)> {
        let stand_in = |(ty, passing): &(Type, Passing)| Argument {
            name: None,
            passing: *passing,
            value: Node::leaf(Kind::Default, ty.clone()).into(),
        };
        let mut arguments: Vec<Argument> = inputs.iter().map(stand_in).collect();
        let fault = self.lambda_fault.take();
        let found = self.resolve_group(group, &mut arguments).ok();
        self.lambda_fault = fault;
        let (candidate, is_extension) = found?;
        let keeps_bits = |(argument, (_, to)): (&Argument, &(usize, Type))| {
            argument.value.ty.as_ref().is_some_and(|from| self.is_same_bits(from, to))
        };
        let is_whole = !candidate.is_expanded && candidate.signature.parameters.len() == arguments.len();
        (is_whole && arguments.iter().zip(&candidate.targets).all(keeps_bits))
            .then_some((candidate.method, is_extension))
    }

    fn is_same_bits(&self, from: &Type, to: &Type) -> bool {
        from == to || self.world.standard_conversion(from, to) == Some(Conversion::Upcast)
    }

    fn delegate_target(&mut self, group: &Group, delegate: &Type) -> Option<(Method, bool)> {
        let invoke = self.world.signature_of(&self.world.invoke_method(delegate)?);
        let inputs: Vec<_> =
            invoke.parameters.iter().map(|parameter| (parameter.ty.clone(), parameter.passing)).collect();
        self.group_target(group, &inputs)
            .filter(|(method, _)| self.is_same_bits(&self.world.signature_of(method).returns, &invoke.returns))
    }

    pub(super) fn group_fits(&mut self, operand: &Operand, to: &Type) -> bool {
        match &operand.form {
            Form::Group(group) if self.world.is_delegate(to) => self.delegate_target(group, to).is_some(),
            _ => self.function_type_fits(operand, to),
        }
    }

    /// A conversion may cache a delegate over a static method; `new` may not.
    pub(super) fn delegate_of(&mut self, group: Group, delegate: &Type, may_cache: bool) -> Result<Node> {
        let Some((method, is_extension)) = self.delegate_target(&group, delegate) else {
            return self.invalid(format!("No overload of {} matches {}.", code(&group.name.kind), self.show(delegate)));
        };
        self.require_modelled(&method)?;
        let symbol = self.world.method(method.id);
        let is_bound = is_extension || !(symbol.is_static() || symbol.code == Code::Extracted);
        let (receiver, dispatch) = if symbol.code == Code::Extracted {
            (None, Dispatch::Virtual)
        } else {
            self.receiver_for(group.receiver, !is_bound, &group.name.kind)?
        };
        let receiver = receiver.map(|node| {
            if self.world.is_reference_type(&node.ty) {
                self.boxed_if_generic(node)
            } else {
                node.wrap(Kind::Box, Type::OBJECT)
            }
        });
        let purpose =
            if may_cache && symbol.is_static() && !is_bound { Purpose::CachedDelegate } else { Purpose::Written };
        Ok(Node::new(Kind::Delegate(method, dispatch), Vec::from_iter(receiver), delegate.clone()).because(purpose))
    }

    /// Evaluates a receiver now, so that several calls can be made on the same object or the same struct.
    pub(super) fn pin_receiver(&mut self, prelude: &mut Prelude, receiver: Node) -> Node {
        let is_in_place = !self.world.is_reference_type(&receiver.ty)
            && self.places().storage(&receiver) == crate::places::Storage::Writable;
        match is_in_place {
            true if receiver.variable().is_some() => receiver,
            true => prelude.store(&mut self.locals, receiver.address(Passing::Ref), Role::Temporary),
            false => self.freeze(prelude, receiver),
        }
    }
}

pub fn as_arguments(nodes: Vec<Node>) -> Vec<Argument> {
    nodes.into_iter().map(Argument::from).collect()
}
