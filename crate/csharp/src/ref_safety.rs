//! Keeps references and ref structs from outliving the stack that they point into.
//!
//! This is the part of Roslyn's analysis that is certain from the bound tree: a value is either known to be tied to
//! its function, or given the benefit of the doubt. Captures and suspensions are checked where they are lowered.

use crate::places::is_address;
use crate::refusal::{Result, invalid_as, known_span};
use crate::symbols::{Method, Passing, Type, World};
use crate::tree::{Function, Kind, Locals, Node, Role, VariableId};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_report::{ByteSpan, prose::code};
use rustc_hash::FxHashMap;

/// Why something cannot leave its function.
#[derive(Clone, Copy)]
struct Tie {
    /// Roslyn's.
    error: &'static str,
    variable: Option<VariableId>,
    span: ByteSpan,
}

struct Checker<'a> {
    world: &'a World,
    locals: &'a Locals,
    /// The tree does not keep `scoped` or `[UnscopedRef]`, so declarations say all only in a snippet without them.
    trusts_declarations: bool,
    /// In unsafe code, an escape is only a warning.
    may_be_unsafe: bool,
    /// What each `ref` variable points at, and what each ref struct holds.
    ties: FxHashMap<VariableId, Tie>,
    /// The parameters that are sure not to be `params`, which implies `scoped`.
    plain: Vec<VariableId>,
}

pub fn check(world: &World, locals: &Locals, function: &Function, body: &Node) -> Result<()> {
    let (may_be_scoped, may_be_unsafe) = world.snippet.borrow().relaxes_ref_safety;
    let mut checker = Checker {
        world,
        locals,
        trusts_declarations: !may_be_scoped,
        may_be_unsafe,
        ties: FxHashMap::default(),
        plain: Vec::new(),
    };
    checker.parameters(function)?;
    checker.visit(body, function.span)
}

impl Checker<'_> {
    fn parameters(&mut self, function: &Function) -> Result<()> {
        let signature = function.method.map(|id| self.world.signature(&self.world.method(id)));
        for (position, &id) in function.parameters.iter().enumerate() {
            let (parameter, has) = (&self.locals[id], |modifier| function.modifiers.contains(modifier));
            let (is_reference, is_ref_struct) =
                (parameter.passing.is_reference(), self.world.is_ref_struct(&parameter.ty));
            let fault = match () {
                _ if has(Modifiers::ASYNC) && is_reference => Some(("An async function", "CS1988")),
                _ if has(Modifiers::ASYNC) && is_ref_struct => Some(("An async function", "CS4012")),
                _ if has(Modifiers::ITERATOR) && is_reference => Some(("An iterator", "CS1623")),
                _ => None,
            };
            if let Some((subject, error)) = fault {
                let what = if is_reference { "a reference" } else { "a ref struct" };
                return Err(invalid_as(error, &format!("{subject} cannot take {what}"), parameter.span));
            }
            match signature.as_ref().and_then(|it| it.parameters.get(position)).map(|it| it.is_params) {
                Some(true) => {
                    _ = self.ties.insert(id, Tie { error: "CS8352", variable: Some(id), span: parameter.span })
                }
                Some(false) => self.plain.push(id),
                None => {}
            }
        }
        Ok(())
    }

    fn visit(&mut self, node: &Node, around: ByteSpan) -> Result<()> {
        let (world, span) = (self.world, known_span(node.span).unwrap_or(around));
        if let Kind::Function(function) = &node.kind {
            self.parameters(function)?;
        }
        node.children.iter().try_for_each(|child| self.visit(child, span))?;
        for variable in node.declared().iter().map(|&id| &self.locals[id]).filter(|it| it.role == Role::Local) {
            world.check_stack_only(&variable.ty, variable.span)?;
        }
        let boxed = |error| Err(invalid_as(error, "This would box a ref struct, which must stay on the stack", span));
        match (&node.kind, &node.children[..]) {
            (Kind::New(_) | Kind::NewArray | Kind::ArrayOf(_), _) => world.check_stack_only(&node.ty, span),
            (Kind::Delegate(..), [Node { kind: Kind::Box, children, .. }]) if world.is_ref_struct(&children[0].ty) => {
                boxed("CS0123")
            }
            (Kind::Call(method, _), [first, ..]) if world.is_ref_struct(&first.ty) => {
                let symbol = world.method(method.id);
                // A ref struct of our library may lack an override that the real one has.
                let is_written = matches!(first.ty, Type::Named(id, ..) if id.in_snippet());
                let is_inherited =
                    !symbol.is_static() && world.is_reference_type(&method.owner) && !method.id.in_snippet();
                match &method.arguments[..] {
                    _ if is_inherited
                        && (is_written || &*symbol.name.kind == "GetType")
                        && !world.is_interface(&method.owner) =>
                    {
                        boxed("CS0029")
                    }
                    [hole]
                        if world
                            .is(&method.owner, "System.Runtime.CompilerServices.DefaultInterpolatedStringHandler")
                            && world.span_of(hole).is_some()
                            && hole.arguments() != [Type::CHAR] =>
                    {
                        Err(invalid_as("CS9244", "Only a span of `char` can be interpolated", span))
                    }
                    _ => Ok(()),
                }
            }
            (Kind::Return, [value]) => self.refuse(self.tie(value), "returned", span),
            (Kind::Assign, [target, value]) => self.assign(target, value, span),
            _ => Ok(()),
        }
    }

    fn assign(&mut self, mut target: &Node, value: &Node, span: ByteSpan) -> Result<()> {
        let Some(tie) = self.tie(value) else { return Ok(()) };
        while let (Kind::Field(_), [holder], false) = (&target.kind, &target.children[..], is_address(value)) {
            target = holder;
        }
        let Some(id) = target.variable() else { return Ok(()) };
        let variable = &self.locals[id];
        if variable.passing.is_reference() && variable.role != Role::This && variable.role != Role::Parameter {
            // Writing through a reference says nothing of where it points.
            self.ties.extend(is_address(value).then_some((id, tie)));
            return Ok(());
        }
        let may_leave = match variable.role {
            _ if is_address(value) => return Ok(()),
            _ if variable.passing.is_reference() => true,
            Role::Parameter => self.trusts_declarations && self.plain.contains(&id),
            _ => self.trusts_declarations && variable.starts_untied,
        };
        if may_leave {
            return self.refuse(Some(tie), "stored in something that may", span);
        }
        self.ties.insert(id, tie);
        Ok(())
    }

    fn refuse(&self, tie: Option<Tie>, fate: &str, around: ByteSpan) -> Result<()> {
        let Some(tie) = tie.filter(|_| !self.may_be_unsafe) else { return Ok(()) };
        let subject = match (tie.variable.and_then(|id| self.locals[id].name.as_deref()), tie.error) {
            (Some(name), "CS8352" | "CS8157" | "CS8158") => format!("What {} refers to", code(name)),
            (Some(name), _) => code(name),
            (None, _) => "This memory".into(),
        };
        let message = format!("{subject} may not outlive this function, so it cannot be {fate}");
        Err(invalid_as(tie.error, &message, known_span(tie.span).unwrap_or(around)))
    }

    /// For an address, what ties its place to the function; for a ref struct, what ties the references in it.
    fn tie(&self, node: &Node) -> Option<Tie> {
        if is_address(node) { self.place(&node.children[0], false) } else { self.contents(node) }
    }

    fn contents(&self, node: &Node) -> Option<Tie> {
        self.world.is_ref_struct(&node.ty).then_some(())?;
        match (&node.kind, &node.children[..]) {
            (Kind::New(_), [Node { kind: Kind::StackAllocate, .. }, _]) => {
                Some(Tie { error: "CS8353", variable: None, span: node.span })
            }
            (&Kind::Variable(id), _) if !self.locals[id].passing.is_reference() => self.inherited(id, "CS8352", node),
            (Kind::Call(method, _) | Kind::New(method), operands) => self.result(method, operands),
            (Kind::If, [_, then, otherwise]) => self.contents(then).or_else(|| self.contents(otherwise)),
            (Kind::Field(_) | Kind::Sequence(_) | Kind::Spill(_) | Kind::Address(_), [.., inner]) => {
                self.contents(inner)
            }
            _ => None,
        }
    }

    fn place(&self, node: &Node, is_holder: bool) -> Option<Tie> {
        match (&node.kind, &node.children[..]) {
            (&Kind::Variable(id), _) => {
                let pick = |whole, member| if is_holder { member } else { whole };
                let error = match (self.locals[id].role, self.locals[id].passing) {
                    (Role::Local, Passing::Value) => pick("CS8168", "CS8169"),
                    (Role::Parameter, Passing::Value) => pick("CS8166", "CS8167"),
                    (Role::Buffer, _) => "CS9203",
                    (_, Passing::Value) => return None,
                    (Role::Parameter, Passing::Out) if self.trusts_declarations => pick("CS9075", "CS9076"),
                    (Role::This, _) if self.trusts_declarations => "CS8170",
                    _ => return self.inherited(id, pick("CS8157", "CS8158"), node),
                };
                Some(Tie { error, variable: Some(id), span: node.span })
            }
            (Kind::Field(field), [holder]) if field.symbol.modifiers.contains(Modifiers::REF) => self.contents(holder),
            (Kind::Field(_), [holder]) if self.world.is_value_type(&holder.ty) => self.place(holder, true),
            (Kind::Call(method, _), operands) if self.world.signature_of(method).returns_by.is_reference() => {
                self.result(method, operands)
            }
            (Kind::If, [_, then, otherwise]) if is_address(then) => self.tie(then).or_else(|| self.tie(otherwise)),
            (Kind::Sequence(_), [.., inner]) => self.place(inner, is_holder),
            _ => None,
        }
    }

    /// A written variable takes the blame for what it was given. A temporary passes it on.
    fn inherited(&self, id: VariableId, error: &'static str, read: &Node) -> Option<Tie> {
        let tie = *self.ties.get(&id)?;
        Some(if self.locals[id].name.is_some() { Tie { error, variable: Some(id), span: read.span } } else { tie })
    }

    /// A result may point into whatever the call was given.
    fn result(&self, method: &Method, operands: &[Node]) -> Option<Tie> {
        let (world, signature) = (self.world, self.world.signature_of(method));
        let name = world.method(method.id).name.kind.clone();
        // Our library does not mark all that is `scoped` in the real one, so only what slices a span is followed.
        let followed = match () {
            _ if signature.returns_by.is_reference() && world.is_ref_struct(&signature.returns) => 0,
            _ if method.id.in_snippet() => operands.len() * usize::from(self.trusts_declarations),
            _ => usize::from(
                world.span_of(&method.owner).is_some()
                    || name.starts_with("InlineArray")
                    || (name.starts_with("Trim") && world.is(&method.owner, "System.MemoryExtensions")),
            ),
        };
        let receivers = operands.len().saturating_sub(signature.parameters.len());
        operands.iter().enumerate().take(followed).find_map(|(position, operand)| {
            let parameter = position.checked_sub(receivers).map(|position| &signature.parameters[position]);
            parameter.is_none_or(|it| !it.is_params && it.passing != Passing::Out).then_some(())?;
            self.tie(operand)
        })
    }
}
