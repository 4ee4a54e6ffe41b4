//! Rewrites a body into `MoveNext`: each suspension becomes a return and a label, with a jump to that label on entry.

use super::hoisting::Hoister;
use super::machine::{Machine, RUNNING};
use crate::places::is_address;
use crate::refusal::Result;
use crate::settings::Build;
use crate::symbols::{Method, Passing, Type};
use crate::tree::{Function, Kind, Label, Node, Prelude, Role, VariableId};
use cutaway_csharp_syntax::tree::Operator;
use cutaway_report::ByteSpan;
use std::rc::Rc;

const FIRST_ASYNC_YIELD: i32 = -4;

/// What differs among async methods, iterators and async iterators.
#[derive(Default)]
pub struct Protocol {
    pub builder: Option<Node>,
    pub current: Option<Node>,
    pub is_disposing: Option<Node>,
    /// Where `return` leaves its value.
    pub result: Option<Node>,
}

pub struct Resumer<'a, 'w> {
    pub machine: &'a mut Machine<'w>,
    pub hoister: &'a mut Hoister,
    protocol: Protocol,
    /// A local copy of the state, which stays valid once another thread may have resumed the machine.
    state: Node,
    /// Where `return` and `yield return` go.
    pub finished: Label,
    pub yielded: Label,
    /// The states that resume within the innermost `try`.
    entries: Vec<(i128, Label)>,
    /// An iterator's states that lie under a `finally`.
    pub protected_states: Vec<i32>,
    finally_depth: u32,
    awaiters: Vec<Node>,
    awaits: i32,
    /// Each await and yield, with its state.
    pub suspensions: Vec<(i32, ByteSpan)>,
    pub preamble: Prelude,
}

/// The state that has an iterator resume at a `yield` only to run its `finally` blocks.
pub fn disposing(state: i32) -> i32 {
    -2 - state
}

impl<'a, 'w> Resumer<'a, 'w> {
    pub fn new(
        machine: &'a mut Machine<'w>,
        hoister: &'a mut Hoister,
        function: &Function,
        build: Build,
        protocol: Protocol,
    ) -> Self {
        let (mut preamble, state) = (Prelude::default(), machine.own(&machine.state));
        let state = preamble.store(machine.locals, state, Role::Hidden("the state"));
        let this =
            function.this.filter(|&this| build == Build::Release && !machine.locals[this].passing.is_reference());
        if let Some((this, field)) = this.and_then(|this| Some((this, hoister.proxy(this)?.clone()))) {
            hoister.replace_proxy(this, preamble.store(machine.locals, field, Role::Hidden("`this`")));
        }
        let (finished, yielded) = (machine.locals.label(), machine.locals.label());
        Self {
            machine,
            hoister,
            protocol,
            state,
            finished,
            yielded,
            entries: Vec::new(),
            protected_states: Vec::new(),
            finally_depth: 0,
            awaiters: Vec::new(),
            awaits: 0,
            suspensions: Vec::new(),
            preamble,
        }
    }

    /// The body, after the jump to where it left off. `start` runs when there is no such place.
    pub fn resumable(&mut self, mut body: Node, start: Vec<Node>) -> Result<Node> {
        self.visit(&mut body)?;
        Ok(Node::block([self.dispatch(), start, vec![body]].concat()))
    }

    fn dispatch(&mut self) -> Vec<Node> {
        let (mut table, start) = (std::mem::take(&mut self.entries), self.machine.locals.label());
        tiny_sort::stable::sort(&mut table);
        if table.is_empty() {
            Vec::new()
        } else {
            vec![Node::statement(Kind::Switch(table.into(), start), vec![self.state.clone()]), Node::label(start)]
        }
    }

    pub fn set_state(&self, state: i32) -> Node {
        self.machine.own(&self.machine.state).assign(self.state.clone().assign(Node::int(state)))
    }

    pub fn state_is(&self, operator: Operator, state: i32) -> Node {
        self.state.clone().compare(operator, Node::int(state))
    }

    fn entry(&mut self, state: i32) -> Node {
        Node::label(self.entries.push_mut((state.into(), self.machine.locals.label())).1)
    }

    fn visit(&mut self, node: &mut Node) -> Result<()> {
        let span = node.span;
        *node = match (&node.kind, &node.children[..]) {
            (Kind::Variable(id), _) if let Some(proxy) = self.hoister.proxy(*id) => {
                Node { ty: node.ty.clone(), ..proxy.clone() }
            }
            (Kind::IsDisposing, _) => self.protocol.is_disposing.clone().unwrap_or(Node::boolean(false)),
            (Kind::Await(_), _) => self.suspend(node.take(), None)?,
            (Kind::Assign, [_, Node { kind: Kind::Await(_), .. }]) => {
                let [mut target, awaited] = node.take().into_children();
                self.visit(&mut target)?;
                self.suspend(awaited, Some(target))?
            }
            (Kind::Assign, [target, value])
                if is_address(value)
                    && let Some(id) = target.variable().filter(|&id| self.hoister.is_hoisted(id)) =>
            {
                let mut place = node.children[1].children[0].take();
                self.visit(&mut place)?;
                Prelude { variables: Vec::new(), effects: self.hoister.hoist_reference(self.machine, id, place, span)? }
                    .then(Node::nothing())
            }
            (Kind::Try | Kind::Finally, _) => self.protect(node.take())?,
            (Kind::Block(_) | Kind::Sequence(_) | Kind::Spill(_) | Kind::Catch(_), _) => return self.scope(node),
            _ => {
                node.children.iter_mut().try_for_each(|child| self.visit(child))?;
                match node.kind {
                    Kind::Yield => self.yield_value(node.children[0].take(), span),
                    Kind::Return => {
                        let keep = self
                            .protocol
                            .result
                            .clone()
                            .zip(node.children.pop())
                            .map(|(result, value)| result.assign(value));
                        Node::block(keep.into_iter().chain([Node::goto(self.finished)]).collect())
                    }
                    _ => return Ok(()),
                }
            }
        }
        .at(span);
        Ok(())
    }

    fn scope(&mut self, node: &mut Node) -> Result<()> {
        let declared: Vec<VariableId> = node.declared().to_vec();
        let mut remaining = self.hoister.enter(self.machine, &declared);
        node.children.iter_mut().try_for_each(|child| self.visit(child))?;
        let clearing = self.hoister.leave(self.machine, &declared);
        match &mut node.kind {
            Kind::Catch(catch) => {
                // The runtime can only deliver an exception to a local.
                if let Some((id, field)) = catch.exception.and_then(|id| Some((id, self.hoister.proxy(id)?.clone()))) {
                    remaining.push(id);
                    let position = usize::from(node.children[0].truth().is_some());
                    let (keep, rest) = (field.assign(self.machine.locals.node(id)), node.children[position].take());
                    node.children[position] = if position == 0 {
                        Prelude { variables: Vec::new(), effects: vec![keep] }.then(rest)
                    } else {
                        Node::block(vec![keep, rest])
                    };
                }
                Rc::make_mut(catch).variables = remaining;
            }
            Kind::Block(variables) => {
                *variables = remaining;
                node.children.extend(clearing);
            }
            Kind::Sequence(variables) | Kind::Spill(variables) => *variables = remaining,
            _ => {}
        }
        Ok(())
    }

    /// Control can only enter a `try` at its top, so resuming inside one takes a second jump.
    fn protect(&mut self, mut node: Node) -> Result<Node> {
        let is_finally = matches!(node.kind, Kind::Finally);
        let outer = std::mem::take(&mut self.entries);
        self.finally_depth += u32::from(is_finally);
        self.visit(&mut node.children[0])?;
        self.finally_depth -= u32::from(is_finally);
        let (states, top) = (Vec::from_iter(self.entries.iter().map(|entry| entry.0)), self.machine.locals.label());
        let dispatch = self.dispatch();
        self.entries = outer;
        node.children[1..].iter_mut().try_for_each(|handler| self.visit(handler))?;
        if states.is_empty() {
            return Ok(node);
        }
        self.entries.extend(states.into_iter().map(|state| (state, top)));
        node.children[0] = Node::block([dispatch, vec![node.children[0].take()]].concat());
        if is_finally {
            // Suspending leaves the `try` too, but must not run its `finally`.
            let is_running = if self.protocol.current.is_some() {
                self.state_is(Operator::Equal, RUNNING)
            } else {
                self.state_is(Operator::Less, 0)
            };
            node.children[1] = is_running.guard(node.children[1].take());
        }
        Ok(Node::block(vec![Node::label(top), node]))
    }

    fn yield_value(&mut self, value: Node, span: ByteSpan) -> Node {
        let (is_async, earlier) = (self.protocol.builder.is_some(), self.suspensions.len() as i32 - self.awaits);
        let state = if is_async { FIRST_ASYNC_YIELD - earlier } else { self.suspensions.len() as i32 + 1 };
        self.suspensions.push((state, span));
        let mut statements = Vec::from_iter(self.protocol.current.clone().map(|current| current.assign(value)));
        statements.extend([
            self.set_state(state),
            if is_async { Node::goto(self.yielded) } else { Node::returning(Some(Node::boolean(true))) },
        ]);
        if !is_async && self.finally_depth > 0 {
            self.protected_states.push(state);
            statements.extend([self.entry(disposing(state)), self.set_state(RUNNING), Node::goto(self.finished)]);
        }
        statements.extend([self.entry(state), self.set_state(RUNNING)]);
        Node::block(statements)
    }

    /// One field serves all awaiters of a type, and one all that are classes.
    fn awaiter_field(&mut self, ty: &Type) -> Node {
        let ty = if self.machine.world.is_reference_type(ty) && !matches!(ty, Type::Parameter(_)) {
            Type::OBJECT
        } else {
            ty.clone()
        };
        self.awaiters.iter().find(|field| field.ty == ty).cloned().unwrap_or_else(|| {
            let field = self.machine.plumbing(&format!("<>u__{}", self.awaiters.len() + 1), ty);
            self.awaiters.push_mut(field).clone()
        })
    }

    fn suspend(&mut self, mut node: Node, target: Option<Node>) -> Result<Node> {
        let (world, span, mut scope) = (self.machine.world, node.span, Prelude::default());
        let (Kind::Await(methods), Some(builder)) = (node.kind.clone(), self.protocol.builder.clone()) else {
            return Ok(node);
        };
        self.visit(&mut node.children[0])?;
        let awaiter = scope.store(self.machine.locals, node.children[0].take(), Role::Hidden("an awaiter"));
        let (field, state) = (self.awaiter_field(&awaiter.ty), self.awaits);
        self.awaits += 1;
        self.suspensions.push((state, span));
        let is_critical = world
            .interfaces(&awaiter.ty)
            .iter()
            .any(|own| world.is(own, "System.Runtime.CompilerServices.ICriticalNotifyCompletion"));
        let register = world.well_known(
            &builder.ty,
            if is_critical { "AwaitUnsafeOnCompleted" } else { "AwaitOnCompleted" },
            2,
        )?;
        let mut pause = Prelude {
            variables: Vec::new(),
            effects: vec![self.set_state(state), field.clone().assign(awaiter.clone().retype(&field.ty))],
        };
        let this = self.machine.this.clone();
        let this =
            if world.is_value_type(&this.ty) { this } else { pause.store(self.machine.locals, this, Role::Temporary) };
        let register = Method { arguments: vec![awaiter.ty.clone(), this.ty.clone()], ..register };
        pause.effects.extend([
            Node::call(
                world,
                register,
                vec![builder, awaiter.clone().address(Passing::Ref), this.address(Passing::Ref)],
            ),
            Node::returning(None),
            self.entry(state),
            awaiter.clone().assign(if field.ty == awaiter.ty {
                field.clone()
            } else {
                field.clone().wrap(Kind::Cast, awaiter.ty.clone())
            }),
            field.clone().assign(Node::default_of(world, &field.ty)),
            self.set_state(RUNNING),
        ]);
        let [is_completed, result] = (*methods).clone().map(|method| Node::call(world, method, vec![awaiter.clone()]));
        scope.effects.extend([
            is_completed.negated().guard(pause.into_block()),
            target.map_or(result.clone(), |target| target.assign(result)),
        ]);
        Ok(scope.into_block().at(span))
    }
}
