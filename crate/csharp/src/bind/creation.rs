//! `new` in all its forms, initializers, and `with`.

use super::Binder;
use super::calls::as_arguments;
use super::operand::{Argument, Form, Meaning, Operand, Receiver};
use super::overloads::Call;
use crate::refusal::Result;
use crate::symbols::{CLONE, Method, Type};
use crate::tree::{Dispatch, Kind, Node, Prelude};
use cutaway_csharp_syntax::tree::{self as syntax, At, ExprKind, Modifiers, Name};
use cutaway_il::{Arithmetic, Overflow, Primitive, Purpose};
use cutaway_report::prose::code;
use rustc_hash::FxHashSet;

impl Binder<'_> {
    pub(super) fn creation(&mut self, written: &syntax::Creation) -> Result<Node> {
        let ty = written.ty.as_ref().map_or(Ok(Type::OBJECT), |ty| self.ty(ty))?;
        let arguments = self.arguments(&written.arguments)?;
        self.create(&ty, arguments, written.initializer.as_deref())
    }

    pub(super) fn construct(&mut self, ty: &Type, arguments: Vec<Node>) -> Result<Node> {
        self.trusted(|this| this.create(ty, as_arguments(arguments), None))
    }

    pub(super) fn create(
        &mut self,
        ty: &Type,
        arguments: Vec<Argument>,
        initializer: Option<&[syntax::Expr]>,
    ) -> Result<Node> {
        let made = self.instance(ty, arguments)?.at(self.span);
        self.require_members(ty, initializer.unwrap_or_default())?;
        let Some(items) = initializer.filter(|items| !items.is_empty()) else { return Ok(made) };
        self.initialized(made, items)
    }

    /// An initializer sets each member at most once, and all that are `required`.
    fn require_members(&mut self, ty: &Type, items: &[syntax::Expr]) -> Result<()> {
        let mut set = FxHashSet::default();
        for item in items {
            if let ExprKind::Assign(None, member, _) = &item.kind
                && let ExprKind::Name(name, _) = &member.kind
                && !set.insert(name)
            {
                return self.at(member.span, |this| this.invalid(format!("{} is already set here.", code(name))));
            }
        }
        let world = self.world;
        let holders = world.lineage(ty).map_while(|holder| world.definition(&holder).filter(|it| it.id.in_snippet()));
        let unset = holders
            .filter(|_| !self.is_trusted)
            .find_map(|holder| world.members(&holder).required.iter().find(|name| !set.contains(name)).cloned());
        let sets_them = |constructor: &Method| world.method(constructor.id).attribute("SetsRequiredMembers").is_some();
        match unset.filter(|_| !world.declared_methods(ty, ".ctor").iter().any(sets_them)) {
            Some(name) => self.invalid(format!("{} is `required`, so an initializer must set it.", code(&name))),
            None => Ok(()),
        }
    }

    fn instance(&mut self, ty: &Type, mut arguments: Vec<Argument>) -> Result<Node> {
        let world = self.world;
        if world.is_delegate(ty) && arguments.len() == 1 {
            return self.new_delegate(ty, arguments.remove(0).value);
        }
        if arguments.is_empty() && world.parameter_modifiers(ty).contains(Modifiers::NEW) {
            return self.call_generic(
                &world.required("System.Activator", &[])?,
                "CreateInstance",
                std::slice::from_ref(ty),
                Vec::new(),
            );
        }
        let is_abstract = world.is_interface(ty)
            || world.has_modifier(ty, Modifiers::ABSTRACT)
            || world.has_modifier(ty, Modifiers::STATIC);
        let Some(symbol) =
            world.definition(ty).filter(|_| !is_abstract && !world.is_delegate(ty) && !matches!(ty, Type::Array(..)))
        else {
            return self.invalid(format!("{} cannot be made with `new` like this.", self.show(ty)));
        };
        let has_empty_constructor = || {
            world
                .declared_methods(ty, ".ctor")
                .iter()
                .any(|constructor| world.signature_of(constructor).parameters.is_empty())
        };
        if arguments.is_empty() && symbol.is_value_type() && !has_empty_constructor() {
            self.require_layout(ty)?;
            return Ok(Node::default_of(world, ty));
        }
        let mut prelude = Prelude::default();
        let (constructor, operands) = self.constructor_call(ty, None, arguments, &mut prelude)?;
        Ok(prelude.then(Node::construct(constructor, operands).at(self.span)))
    }

    /// A type's size is not known if a field's or a base class's type is missing.
    pub(super) fn require_layout(&self, ty: &Type) -> Result<()> {
        let Some(symbol) = self.world.definition(ty).filter(|symbol| symbol.id.in_snippet()) else { return Ok(()) };
        self.world.bases(&symbol).missing.clone().map_or(Ok(()), |name| self.require_present(&Type::Missing(name)))?;
        self.world.instance_fields(ty).iter().try_for_each(|field| self.require_present(&field.symbol.ty))
    }

    pub(super) fn constructor_call(
        &mut self,
        ty: &Type,
        this: Option<Node>,
        arguments: Vec<Argument>,
        prelude: &mut Prelude,
    ) -> Result<(Method, Vec<Node>)> {
        self.require_layout(ty)?;
        let all = self.world.declared_methods(ty, ".ctor");
        let accessible: Vec<Method> = all.iter().filter(|constructor| self.may_call(constructor)).cloned().collect();
        if accessible.is_empty() && self.world.definition(ty).is_none_or(|symbol| !symbol.id.in_snippet()) {
            return self.unsupported(&format!("The constructor of {}", self.show(ty)));
        }
        if accessible.is_empty() && !all.is_empty() {
            return self.invalid(format!("No constructor of {} is accessible here.", self.show(ty)));
        }
        let best = self.choose(&accessible, &Call::plain(&arguments), &format!("new {}", self.world.display(ty)))?;
        self.require_modelled(&best.method)?;
        Ok((best.method.clone(), self.pass(&best, this, arguments, prelude)?))
    }

    fn new_delegate(&mut self, ty: &Type, source: Operand) -> Result<Node> {
        match source.form {
            Form::Group(group) => self.delegate_of(*group, ty, false),
            _ if let Some(invoke) = source.ty.as_ref().and_then(|own| self.world.invoke_method(own)) => {
                Ok(Node::new(Kind::Delegate(invoke, Dispatch::Virtual), vec![self.natural(source)?], ty.clone()))
            }
            _ => self.convert(source, ty),
        }
    }

    fn initialized(&mut self, made: Node, items: &[syntax::Expr]) -> Result<Node> {
        let mut prelude = Prelude::default();
        let object = self.store(&mut prelude, made);
        self.initialize(&object, items, &mut prelude)?;
        Ok(prelude.then(object))
    }

    fn initialize(&mut self, object: &Node, items: &[syntax::Expr], prelude: &mut Prelude) -> Result<()> {
        items.iter().try_for_each(|item| self.at(item.span, |this| this.initialize_one(object, item, prelude)))
    }

    fn initialize_one(&mut self, object: &Node, item: &syntax::Expr, prelude: &mut Prelude) -> Result<()> {
        let receiver = Receiver::Value(object.clone());
        let ExprKind::Assign(None, member, value) = &item.kind else {
            let values =
                if let ExprKind::Initializer(values) = &item.kind { &values[..] } else { std::slice::from_ref(item) };
            let arguments =
                values.iter().map(|value| self.operand(value).map(Argument::from)).collect::<Result<_>>()?;
            prelude.effects.push(self.call_member(receiver, "Add", &[], arguments)?.at(item.span));
            return Ok(());
        };
        let meaning = self.at(member.span, |this| match &member.kind {
            ExprKind::Name(name, _) => {
                this.member_of(receiver, &At { kind: name.clone(), span: member.span }, &[], false)
            }
            ExprKind::Index(_, indexes) => {
                let mut indexes = this.arguments(indexes)?;
                for index in &mut indexes {
                    if let Form::Value(node) = &mut index.value.form {
                        *node = this.freeze(prelude, node.take());
                    }
                }
                this.index(receiver, indexes, Prelude::default())
            }
            _ => this.invalid("An initializer can only set a member or an element."),
        })?;
        match (&value.kind, meaning) {
            (ExprKind::Initializer(inner), meaning) => {
                let nested = self.read(meaning).and_then(|operand| self.natural(operand))?;
                self.initialize(&nested, inner, prelude)
            }
            (_, meaning @ (Meaning::Operand(_) | Meaning::Property(_))) => {
                let target = self.at(member.span, |this| this.target(meaning, prelude))?;
                let value = self.converted(value, &target.ty())?;
                prelude.effects.push(self.write(target, value, false)?);
                Ok(())
            }
            _ => self.invalid("An initializer can only set a member or an element."),
        }
    }

    pub(super) fn with(&mut self, original: &syntax::Expr, changes: &[syntax::Expr]) -> Result<Node> {
        let original = self.value(original)?;
        let ty = original.ty.clone();
        let copy = match self.world.definition(&ty) {
            _ if self.world.is_value_type(&ty) => original,
            Some(symbol) if symbol.is_record => {
                self.call(original, CLONE, Vec::new())?.because(Purpose::RecordCopy).at(self.span)
            }
            Some(symbol) if symbol.origin == cutaway_il::Origin::Anonymous => {
                return self.anonymous_with(original, changes);
            }
            _ => return self.invalid(format!("`with` needs a record or a struct, and {} is neither.", self.show(&ty))),
        };
        // A derived record's clone fills its base's slot, so the call returns the base type.
        let is_derived = self.world.is_reference_type(&ty) && self.world.base(&ty) != Some(Type::OBJECT);
        self.initialized(if is_derived { copy.wrap(Kind::Cast, ty) } else { copy }, changes)
    }

    fn anonymous_with(&mut self, original: Node, changes: &[syntax::Expr]) -> Result<Node> {
        let mut prelude = Prelude::default();
        let original = self.store(&mut prelude, original);
        let constructor = self.world.well_known(&original.ty, ".ctor", original.ty.arguments().len())?;
        let members = self.world.signature_of(&constructor).parameters.clone();
        let mut values =
            members.iter().map(|member| self.get(original.clone(), &member.name)).collect::<Result<Vec<_>>>()?;
        for change in changes {
            let ExprKind::Assign(_, name, value) = &change.kind else { continue };
            let Some(position) = members.iter().position(|member| Some(&member.name) == name.inferred_name().as_ref())
            else {
                return self.at(name.span, |this| this.invalid("The anonymous type has no such member."));
            };
            let value = self.converted(value, &members[position].ty)?;
            values[position] = self.freeze(&mut prelude, value);
        }
        Ok(prelude.then(Node::construct(constructor, values)))
    }

    pub(super) fn anonymous_object(&mut self, members: &[(Name, syntax::Expr)]) -> Result<Node> {
        let names: Vec<Name> = members.iter().map(|member| member.0.clone()).collect();
        if let Some(repeated) = (0..names.len()).find(|&position| names[..position].contains(&names[position])) {
            return self.invalid(format!("Two members are named {}.", code(&names[repeated])));
        }
        let values = members.iter().map(|member| self.value(&member.1)).collect::<Result<Vec<_>>>()?;
        let ty = Type::named(
            self.world.anonymous_type(&names, self.span),
            &Vec::from_iter(values.iter().map(|value| value.ty.clone())),
        );
        Ok(Node::construct(self.world.well_known(&ty, ".ctor", values.len())?, values))
    }

    /// A variable's or a field's first value, which may be `{ … }` for an array.
    pub(super) fn initial_value(&mut self, written: &syntax::Expr, ty: &Type) -> Result<Node> {
        match (&written.kind, ty) {
            (ExprKind::Initializer(items), Type::Array(element, rank)) => self
                .at(written.span, |this| this.new_array(Some((**element).clone()), *rank, &[], Some(items), false))
                .map(|array| array.at(written.span)),
            _ => self.converted(written, ty),
        }
    }

    pub(super) fn new_array(
        &mut self,
        element: Option<Type>,
        rank: u8,
        sizes: &[syntax::Expr],
        items: Option<&[syntax::Expr]>,
        on_stack: bool,
    ) -> Result<Node> {
        let mut sizes = sizes
            .iter()
            .map(|size| self.operand(size).and_then(|size| self.array_index(size)))
            .collect::<Result<Vec<_>>>()?;
        if sizes.iter().any(|size| size.integer().is_some_and(|size| size < 0)) {
            return self.invalid("An array cannot have a negative length.");
        }
        let (mut lengths, mut operands) = (Vec::new(), Vec::new());
        if let Some(items) = items {
            self.flatten_items(items, rank as usize, 0, &mut lengths, &mut operands)?;
            lengths.resize(rank as usize, 0);
            if sizes.iter().zip(&lengths).any(|(size, length)| size.integer() != Some((*length).into())) {
                return self.invalid("The length must be a constant that matches the number of items.");
            }
        } else if sizes.len() != rank as usize {
            return self.invalid("An array needs a length or items.");
        }
        let Some(element) = element.or_else(|| self.common_type(&operands)) else {
            return self.invalid("These items have no common type.");
        };
        let values = operands.into_iter().map(|item| self.convert(item, &element)).collect::<Result<Vec<_>>>()?;
        let ty = Type::Array(element.clone().into(), rank);
        match items {
            _ if on_stack => self.stack_array(&element, sizes.pop().unwrap_or(Node::int(values.len())), values),
            Some(_) => Ok(Node::new(Kind::ArrayOf(lengths), values, ty)),
            None => Ok(Node::new(Kind::NewArray, sizes, ty)),
        }
    }

    fn flatten_items(
        &mut self,
        items: &[syntax::Expr],
        rank: usize,
        depth: usize,
        lengths: &mut Vec<u32>,
        operands: &mut Vec<Operand>,
    ) -> Result<()> {
        match lengths.get(depth) {
            Some(&length) if length as usize != items.len() => {
                return self.invalid("The rows of this array differ in length.");
            }
            Some(_) => {}
            None => lengths.push(items.len() as u32),
        }
        items.iter().try_for_each(|item| match &item.kind {
            _ if depth + 1 == rank => self.operand(item).map(|operand| operands.push(operand)),
            ExprKind::Initializer(row) => self.flatten_items(row, rank, depth + 1, lengths, operands),
            _ => self.invalid("Each row of this array needs braces."),
        })
    }

    /// `localloc` needs an empty evaluation stack, so the span is made in a statement of its own.
    fn stack_array(&mut self, element: &Type, length: Node, values: Vec<Node>) -> Result<Node> {
        let (span, mut prelude) = (self.span_type(element, false)?, Prelude::default());
        let length = self.freeze(&mut prelude, length);
        let (size, native) = (self.size_of(element.clone()), Type::Primitive(Primitive::NUInt));
        let bytes = match length.integer().zip(size.integer()) {
            Some((length, size)) if length * size <= i32::MAX.into() => {
                Node::int(length * size).wrap(Kind::Convert(false), native)
            }
            _ => {
                let count = length.clone().retype(&Type::Primitive(Primitive::U32)).wrap(Kind::Convert(false), native);
                if size.integer() == Some(1) {
                    count
                } else {
                    count.arithmetic(Arithmetic::Multiply(Overflow::Unsigned), size)
                }
            }
        };
        let made =
            self.construct(&span, vec![bytes.wrap(Kind::StackAllocate, Type::Pointer(Type::Void.into())), length])?;
        let stored = self.store(&mut prelude, made);
        for (position, value) in values.into_iter().enumerate() {
            prelude.effects.push(self.item(stored.clone(), Node::int(position))?.assign(value));
        }
        prelude.effects.push(stored);
        Ok(Node::new(Kind::Spill(prelude.variables), prelude.effects, span))
    }
}
