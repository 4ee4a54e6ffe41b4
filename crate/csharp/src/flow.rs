//! Definite assignment. It finds reads of unassigned variables and ends that control can reach, and, with each
//! suspension taken to unassign everything, the variables that a state machine must keep.

use crate::refusal::{Result, invalid, known_span};
use crate::symbols::{Passing, Type, World};
use crate::tree::{Function, Kind, Label, Locals, Node, Role, VariableId};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_il::TypeKind;
use cutaway_report::{ByteSpan, prose::code};
use rustc_hash::{FxHashMap, FxHashSet};

/// A variable, and the fields that lead to one part of it.
type Slot = (VariableId, Vec<u16>);

/// A bit for each assigned slot. Where control cannot be, there is none and everything counts as assigned.
#[derive(Clone, PartialEq)]
struct State(Option<Vec<u64>>);

/// A read of something that may be unassigned.
#[derive(Clone, Copy)]
pub struct StaleRead {
    pub variable: VariableId,
    pub span: ByteSpan,
    /// The last suspension before it in the code.
    pub suspension: Option<ByteSpan>,
    is_untouched: bool,
}

struct Flow<'a> {
    world: &'a World,
    locals: &'a Locals,
    /// Suspensions unassign everything.
    forgets: bool,
    /// The `out` parameters, which the caller reads.
    outputs: &'a [VariableId],
    slots: FxHashMap<Slot, usize>,
    state: State,
    /// What holds on every jump to a label, and whether this pass has gone by it.
    labels: FxHashMap<Label, (State, bool)>,
    /// The jumps made in this pass that may still cross a `finally`.
    jumps: Vec<(Label, State)>,
    needs_another_pass: bool,
    /// For each open `try`, what holds at every point of it so far.
    protected: Vec<State>,
    suspension: Option<ByteSpan>,
    span: ByteSpan,
    stale: Vec<StaleRead>,
    /// The variables among them.
    reported: FxHashSet<VariableId>,
    reached: Option<(&'static str, ByteSpan)>,
}

pub fn reaches_end(world: &World, locals: &Locals, body: &Node) -> bool {
    Flow::run(world, locals, body, false, &[]).state.0.is_some()
}

/// In the order that they are met.
pub fn reads_after_suspension(world: &World, locals: &Locals, body: &Node) -> Vec<StaleRead> {
    Flow::run(world, locals, body, true, &[]).stale
}

pub fn check(world: &World, locals: &Locals, function: &Function, body: &Node) -> Result<()> {
    let (mut own, mut shared, mut inner) = (function.parameters.clone(), Vec::new(), Ok(()));
    own.retain(|&id| locals[id].passing == Passing::Out);
    let outputs = own.clone();
    let flow = Flow::run(world, locals, body, false, &outputs);
    body.walk_here(&mut |node| match &node.kind {
        Kind::Function(nested) => {
            // A local function may assign what it captures.
            node.walk(&mut |part| shared.extend(part.variable().filter(|_| nested.method.is_some())));
            inner = std::mem::replace(&mut inner, Ok(()))
                .and_then(|()| check_captures(locals, nested, &node.children[0]))
                .and_then(|()| check(world, locals, nested, &node.children[0]));
        }
        _ => own.extend(node.declared().iter().filter(|&&id| locals[id].role == Role::Local)),
    });
    let is_empty = |id: VariableId| {
        world.kind(&locals[id].ty) == Some(TypeKind::Struct)
            && locals[id].ty.primitive().is_none()
            && world.instance_fields(&locals[id].ty).is_empty()
    };
    let is_fault = |read: &&StaleRead| {
        read.is_untouched
            && own.contains(&read.variable)
            && !shared.contains(&read.variable)
            && !is_empty(read.variable)
    };
    match (flow.stale.iter().find(is_fault), flow.reached) {
        (Some(read), _) => {
            let name = code(locals[read.variable].name.as_deref().unwrap_or_default());
            let moment = if outputs.contains(&read.variable) { "read or handed back" } else { "read" };
            Err(invalid(format!("{name} may be {moment} here before it is assigned."), read.span))
        }
        (_, Some((message, span))) => Err(invalid(message, span)),
        _ => inner,
    }
}

/// A `static` lambda or local function uses no variable that was declared before it.
fn check_captures(locals: &Locals, function: &Function, body: &Node) -> Result<()> {
    let mut captured = None;
    if function.modifiers.contains(Modifiers::STATIC) {
        body.walk(&mut |node| {
            let outer = node.variable().filter(|id| !function.parameters.contains(id)).map(|id| &locals[id]);
            let name = outer.filter(|it| it.span.start < function.span.start).and_then(|it| it.name.clone());
            captured = captured.take().or(name.map(|name| (name, known_span(node.span).unwrap_or(function.span))));
        });
    }
    captured.map_or(Ok(()), |(name, span)| {
        Err(invalid(format!("A `static` function cannot capture {}.", code(&name)), span))
    })
}

impl State {
    const NOWHERE: Self = Self(None);

    fn has(&self, slot: usize) -> bool {
        self.0.as_ref().is_none_or(|words| words.get(slot / 64).is_some_and(|word| word >> (slot % 64) & 1 == 1))
    }

    fn set(&mut self, slot: usize, is_assigned: bool) {
        if let Some(words) = &mut self.0 {
            words.resize(words.len().max(slot / 64 + 1), 0);
            words[slot / 64] = words[slot / 64] & !(1 << (slot % 64)) | u64::from(is_assigned) << (slot % 64);
        }
    }

    /// Keeps what both have. Returns whether that lost anything.
    fn meet(&mut self, other: &Self) -> bool {
        let Some(theirs) = &other.0 else { return false };
        let Some(own) = &mut self.0 else {
            self.0 = Some(theirs.clone());
            return true;
        };
        let before = own.clone();
        own.iter_mut().enumerate().for_each(|(index, word)| *word &= theirs.get(index).unwrap_or(&0));
        before != *own
    }

    /// What holds after a `finally` that left this.
    fn pass_through(&mut self, finally: &Self) {
        match (&mut self.0, &finally.0) {
            (Some(own), Some(theirs)) => {
                own.resize(own.len().max(theirs.len()), 0);
                own.iter_mut().zip(theirs).for_each(|(word, other)| *word |= other);
            }
            _ => self.0 = None,
        }
    }
}

impl<'a> Flow<'a> {
    fn run(world: &'a World, locals: &'a Locals, body: &Node, forgets: bool, outputs: &'a [VariableId]) -> Self {
        let (slots, labels, state) = (FxHashMap::default(), FxHashMap::default(), State::NOWHERE);
        let mut flow = Self {
            world,
            locals,
            forgets,
            outputs,
            slots,
            state,
            labels,
            jumps: Vec::new(),
            needs_another_pass: true,
            protected: Vec::new(),
            suspension: None,
            span: body.span,
            stale: Vec::new(),
            reported: FxHashSet::default(),
            reached: None,
        };
        while std::mem::take(&mut flow.needs_another_pass) {
            flow.labels.values_mut().for_each(|label| label.1 = false);
            flow.state = State(Some(Vec::new()));
            flow.stale.clear();
            flow.reported.clear();
            flow.visit(body);
            flow.leave();
            flow.land_backward_jumps();
        }
        flow
    }

    fn slot(&mut self, slot: Slot) -> usize {
        let next = self.slots.len();
        *self.slots.entry(slot).or_insert(next)
    }

    /// The slot that an expression names, if it is a variable or a field of a struct variable.
    fn path(&self, node: &Node) -> Option<Slot> {
        match (&node.kind, &node.children[..]) {
            (Kind::Variable(id), _) => Some((*id, Vec::new())),
            (Kind::Field(field), [holder]) if self.world.is_value_type(&holder.ty) => {
                self.path(holder).map(|(id, path)| (id, [path, vec![field.symbol.index]].concat()))
            }
            _ => None,
        }
    }

    fn is_assigned(&self, (id, path): &Slot, ty: &Type) -> bool {
        let has = |path: &[u16]| self.slots.get(&(*id, path.to_vec())).is_some_and(|&slot| self.state.has(slot));
        let has_fields = || {
            let fields =
                if matches!(ty, Type::Named(..)) && self.world.kind(ty) == Some(TypeKind::Struct) && path.len() < 4 {
                    self.world.instance_fields(ty)
                } else {
                    Vec::new()
                };
            !fields.is_empty()
                && fields.iter().all(|field| {
                    self.is_assigned(&(*id, [path, &[field.symbol.index][..]].concat()), &self.world.field_type(field))
                })
        };
        self.state.0.is_none() || (0..=path.len()).any(|length| has(&path[..length])) || has_fields()
    }

    fn read(&mut self, slot: Slot, node: &Node) {
        let is_given = matches!(self.locals[slot.0].role, Role::This | Role::Parameter);
        // A state machine keeps the parameters that it mentions at all.
        if ((is_given && self.forgets) || !self.is_assigned(&slot, &node.ty)) && self.reported.insert(slot.0) {
            let is_untouched =
                !self.forgets && !self.slots.iter().any(|(other, &bit)| other.0 == slot.0 && self.state.has(bit));
            self.stale.push(StaleRead { variable: slot.0, span: self.span, suspension: self.suspension, is_untouched });
        }
    }

    fn leave(&mut self) {
        // A `finally` may yet assign them.
        for &id in if self.protected.is_empty() { self.outputs } else { &[] } {
            self.read((id, Vec::new()), &self.locals.node(id));
        }
    }

    fn write(&mut self, place: &Node, is_reference: bool) {
        match self.path(place) {
            Some(slot) if self.locals[slot.0].passing == Passing::Ref && !is_reference => self.read(slot, place),

            Some(slot) => {
                let bit = self.slot(slot);
                self.state.set(bit, true);
            }
            None => {}
        }
    }

    /// Visits what a place is made of, without reading the place.
    fn visit_parts(&mut self, place: &Node) {
        match self.path(place) {
            Some(slot) if self.forgets && matches!(self.locals[slot.0].role, Role::This | Role::Parameter) => {
                self.read(slot, place)
            }
            Some(_) => {}
            None => place.children.iter().for_each(|part| self.visit(part)),
        }
    }

    fn jump(&mut self, label: Label, state: State) {
        self.jumps.push((label, state));
    }

    fn land_backward_jumps(&mut self) {
        for (label, state) in std::mem::take(&mut self.jumps) {
            let (known, is_behind) = self.labels.entry(label).or_insert((State::NOWHERE, false));
            self.needs_another_pass |= known.meet(&state) && *is_behind;
        }
    }

    fn visit(&mut self, node: &Node) {
        let outer = self.span;
        self.span = known_span(node.span).unwrap_or(outer);
        // Only a suspension makes a state machine keep a variable; one that was never assigned has nothing to keep.
        for &id in node.declared() {
            let bit = self.slot((id, Vec::new()));
            self.state.set(bit, self.forgets);
        }
        self.visit_kind(node);
        self.span = outer;
    }

    fn visit_kind(&mut self, node: &Node) {
        if let Some(slot) = self.path(node) {
            return self.read(slot, node);
        }
        match (&node.kind, &node.children[..]) {
            (Kind::Function(_), _) => {}
            (Kind::Address(Passing::Out), [place]) => self.visit_parts(place),
            (Kind::Assign, [place, value]) => {
                self.visit_parts(place);
                self.visit(value);
                self.write(place, crate::places::is_address(value));
                // A named argument that is out of order waits in a temporary for its call.
                if matches!(value.kind, Kind::Address(Passing::Out)) && !self.forgets {
                    self.write(&value.children[0], false);
                }
            }
            (Kind::AndAlso | Kind::OrElse, _) => {
                let otherwise = self.branch(node);
                self.state.meet(&otherwise);
            }
            (Kind::If, [condition, then, otherwise]) => {
                let failed = self.branch(condition);
                self.visit(then);
                let after = std::mem::replace(&mut self.state, failed);
                self.visit(otherwise);
                self.state.meet(&after);
            }
            // `a?.M(out x) == true` assigns `x` when it holds, so for errors the access is taken to run.
            (Kind::IfNotNull, [first, second, _]) if !self.forgets => {
                [first, second].into_iter().for_each(|part| self.visit(part))
            }
            (Kind::Coalesce | Kind::IfNotNull, [first, second, rest @ ..]) => {
                self.visit(first);
                let before = self.state.clone();
                self.visit(second);
                let after = std::mem::replace(&mut self.state, before);
                rest.iter().for_each(|fallback| self.visit(fallback));
                self.state.meet(&after);
            }
            (Kind::GotoIf(label, sense), [condition]) => {
                let mut taken = self.branch(condition);
                if *sense {
                    std::mem::swap(&mut taken, &mut self.state);
                }
                self.jump(*label, taken);
            }
            (Kind::Label(label), _) => {
                let (known, is_behind) = self.labels.entry(*label).or_insert((State::NOWHERE, false));
                for (_, state) in self.jumps.extract_if(.., |jump| jump.0 == *label) {
                    known.meet(&state);
                }
                known.meet(&self.state);
                (self.state, *is_behind) = (known.clone(), true);
            }
            (Kind::Try | Kind::Finally, [body, handlers @ ..]) => {
                self.protect(body, handlers, matches!(node.kind, Kind::Finally))
            }
            _ => {
                node.children.iter().for_each(|child| self.visit(child));
                self.finish(node);
            }
        }
    }

    /// What a node does once its children have been evaluated.
    fn finish(&mut self, node: &Node) {
        match &node.kind {
            Kind::Call(..) | Kind::New(_) => {
                let outputs =
                    node.children.iter().filter(|argument| matches!(argument.kind, Kind::Address(Passing::Out)));
                outputs.for_each(|output| self.write(&output.children[0], false));
            }
            Kind::Await(_) | Kind::Yield if self.forgets => {
                self.suspension = Some(self.span);
                self.state.0.iter_mut().for_each(Vec::clear);
                self.protected.iter_mut().flat_map(|state| &mut state.0).for_each(Vec::clear);
            }
            Kind::MustNotReach(message) if self.state.0.is_some() => {
                self.reached = self.reached.or(Some((message, self.span)))
            }
            Kind::Goto(_) | Kind::Switch(..) | Kind::Return | Kind::Throw | Kind::Unreachable | Kind::Pending(_) => {
                if matches!(node.kind, Kind::Return) {
                    self.leave();
                }
                let state = std::mem::replace(&mut self.state, State::NOWHERE);
                node.jump_targets().into_iter().for_each(|label| self.jump(label, state.clone()));
            }
            _ => {}
        }
    }

    fn protect(&mut self, body: &Node, handlers: &[Node], is_finally: bool) {
        let outer_jumps = std::mem::take(&mut self.jumps);
        // When it looks for what to hoist, Roslyn takes a handler to be reachable even if its `try` is not.
        let everything = self.forgets.then(|| vec![u64::MAX; self.slots.len() / 64 + 1]);
        self.protected.push(State(self.state.0.clone().or(everything)));
        self.visit(body);
        let (start, mut after) = (self.protected.pop().unwrap_or(State::NOWHERE), self.state.clone());
        let (backward, mut leaving): (Vec<_>, Vec<_>) = std::mem::take(&mut self.jumps)
            .into_iter()
            .partition(|jump| self.labels.get(&jump.0).is_some_and(|label| label.1));
        for handler in handlers {
            self.state = start.clone();
            match (&handler.kind, &handler.children[..]) {
                (Kind::Catch(catch), [filter, code]) if !is_finally => {
                    catch.exception.into_iter().for_each(|id| self.write(&self.locals.node(id), false));
                    self.branch(filter);
                    self.visit(code);
                    after.meet(&self.state);
                }
                _ => {
                    self.visit(handler);
                    leaving
                        .iter_mut()
                        .map(|jump| &mut jump.1)
                        .chain([&mut after])
                        .for_each(|state| state.pass_through(&self.state));
                }
            }
        }
        self.state = after;
        self.jumps.splice(0..0, [outer_jumps, backward, leaving].concat());
    }

    /// Leaves the state for when a condition holds, and returns the one for when it does not.
    fn branch(&mut self, condition: &Node) -> State {
        match (&condition.kind, &condition.children[..]) {
            (Kind::Constant(_), _) if condition.truth() == Some(true) => State::NOWHERE,
            (Kind::Constant(_), _) => std::mem::replace(&mut self.state, State::NOWHERE),
            (Kind::Not, [inner]) => {
                let failed = self.branch(inner);
                std::mem::replace(&mut self.state, failed)
            }
            (Kind::AndAlso, [left, right]) => {
                let mut failed = self.branch(left);
                failed.meet(&self.branch(right));
                failed
            }
            (Kind::OrElse, [left, right]) => {
                let failed = self.branch(left);
                let passed = std::mem::replace(&mut self.state, failed);
                let failed = self.branch(right);
                self.state.meet(&passed);
                failed
            }
            (Kind::Sequence(_) | Kind::Spill(_), [effects @ .., value]) => {
                effects.iter().for_each(|effect| self.visit(effect));
                self.branch(value)
            }
            _ => {
                self.visit(condition);
                self.state.clone()
            }
        }
    }
}
