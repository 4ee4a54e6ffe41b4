//! Which variables become fields of a state machine, and under which names.

use super::machine::Machine;
use crate::flow::{self, StaleRead};
use crate::places::is_address;
use crate::refusal::{Result, invalid, invalid_as, known_span};
use crate::settings::Build;
use crate::symbols::{Field, Type};
use crate::tree::{Function, Kind, Node, Role, VariableId};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_report::ByteSpan;
use rustc_hash::{FxHashMap, FxHashSet};

/// What became of one variable.
pub struct Kept {
    pub variable: VariableId,
    pub field: Option<Field>,
    /// The read that needs it to outlive a suspension.
    pub read: Option<StaleRead>,
}

/// A parameter or `this`, and the fields that hold it.
pub struct Given {
    pub variable: VariableId,
    pub field: Field,
    /// An enumerable keeps the original apart, for each enumeration to start from.
    pub original: Option<Field>,
}

pub struct Hoister {
    build: Build,
    hoisted: FxHashSet<VariableId>,
    stale: FxHashMap<VariableId, StaleRead>,
    /// What stands for each hoisted variable that is in scope.
    proxies: FxHashMap<VariableId, Node>,
    /// Fields whose scope has ended, the latest last.
    free: Vec<Field>,
    /// The fields that each variable in scope has borrowed.
    borrowed: FxHashMap<VariableId, Vec<Field>>,
    named: u32,
    /// Debug numbers apart the temporaries that it keeps only because it must.
    wrapped: u32,
    pub given: Vec<Given>,
    pub kept: Vec<Kept>,
}

impl Hoister {
    /// Adds the fields that last as long as the machine.
    pub fn new(
        machine: &mut Machine,
        function: &Function,
        body: &Node,
        build: Build,
        keeps_originals: bool,
    ) -> Result<Self> {
        let (world, locals) = (machine.world, &*machine.locals);
        let stale = flow::reads_after_suspension(world, locals, body);
        let mut hoisted = Vec::from_iter(function.this.filter(|&this| locals[this].passing.is_reference()));
        if build != Build::Release {
            hoisted = function.parameters.iter().chain(&function.this).copied().collect();
            let is_kept = |id: &&VariableId| match locals[**id].role {
                _ if locals[**id].passing.is_reference() || world.is_ref_struct(&locals[**id].ty) => false,
                Role::Local | Role::Closure => true,
                role => !role.is_short_lived() && build == Build::Debug,
            };
            body.walk(&mut |node| hoisted.extend(node.declared().iter().filter(is_kept)));
        }
        hoisted.extend(stale.iter().map(|read| read.variable));
        // A reference that outlives a suspension needs the struct that it points into to do so too.
        body.walk(&mut |node| {
            if let (Kind::Assign, [reference, value]) = (&node.kind, &node.children[..])
                && is_address(value)
                && reference.variable().is_some_and(|id| hoisted.contains(&id))
            {
                let holders = std::iter::successors(value.children.first(), |place| {
                    place
                        .children
                        .first()
                        .filter(|holder| matches!(place.kind, Kind::Field(_)) && world.is_value_type(&holder.ty))
                });
                hoisted.extend(holders.last().and_then(Node::variable));
            }
        });
        let mut seen = FxHashSet::default();
        hoisted.retain(|&id| seen.insert(id));
        let mut hoister = Self {
            build,
            hoisted: seen,
            stale: stale.into_iter().map(|read| (read.variable, read)).collect(),
            proxies: FxHashMap::default(),
            free: Vec::new(),
            borrowed: FxHashMap::default(),
            named: 0,
            wrapped: 0,
            given: Vec::new(),
            kept: Vec::new(),
        };
        hoister.add_lasting_fields(machine, function, &hoisted, keeps_originals)?;
        Ok(hoister)
    }

    fn add_lasting_fields(
        &mut self,
        machine: &Machine,
        function: &Function,
        hoisted: &[VariableId],
        keeps_originals: bool,
    ) -> Result<()> {
        let mut closures = 0;
        for &id in hoisted {
            let variable = &machine.locals[id];
            let name = variable.name.as_deref().unwrap_or_default();
            if (variable.passing.is_reference() && matches!(variable.role, Role::Local | Role::Parameter))
                || machine.world.is_ref_struct(&variable.ty)
            {
                let what = if name.is_empty() { "This value".into() } else { format!("`{name}`") };
                return Err(invalid_as(
                    if machine.world.is_ref_struct(&variable.ty) { "CS4007" } else { "CS9217" },
                    &format!("{what} lives on the stack, so it cannot be kept across an `await` or a `yield`"),
                    variable.span,
                ));
            }
            let name = match variable.role {
                Role::This => "<>4__this".into(),
                Role::Parameter => name.into(),
                Role::Closure if self.build == Build::Release => {
                    closures += 1;
                    format!("<>8__{closures}")
                }
                role if self.build == Build::Release || role.is_short_lived() || variable.passing.is_reference() => {
                    continue;
                }
                _ => self.next_name(machine, Some(id)),
            };
            let field = machine.add_field(&name, variable.ty.clone(), variable.span);
            if matches!(variable.role, Role::This | Role::Parameter) {
                let is_copied =
                    keeps_originals && (variable.role == Role::Parameter || variable.passing.is_reference());
                let original =
                    is_copied.then(|| machine.add_field(&format!("<>3__{name}"), variable.ty.clone(), variable.span));
                self.given.push(Given { variable: id, field: field.clone(), original });
            }
            self.proxies.insert(id, machine.own(&field));
        }
        function.this.iter().chain(&function.parameters).for_each(|&id| self.note(id));
        Ok(())
    }

    fn next_name(&mut self, machine: &Machine, id: Option<VariableId>) -> String {
        if self.build == Build::Debug && id.is_some_and(|id| machine.locals[id].role.is_short_lived()) {
            self.wrapped += 1;
            return format!("<>7__wrap{}", self.wrapped);
        }
        self.named += 1;
        let (number, variable) = (self.named, id.map(|id| &machine.locals[id]));
        match (variable.and_then(|variable| variable.name.as_ref()), self.build) {
            (Some(name), Build::Release) => format!("<{name}>5__{}", number + 1),
            (Some(name), Build::Debug) => format!("<{name}>5__{number}"),
            // No recording says how the C# 5 compiler numbers them.
            (Some(name), Build::CSharp5) => name.to_string(),
            (None, _) if variable.is_some_and(|variable| variable.role == Role::Closure) => format!("<>8__{number}"),
            (None, Build::Debug) => format!("<>s__{number}"),
            (None, _) => format!("<>7__wrap{number}"),
        }
    }

    fn note(&mut self, variable: VariableId) {
        let field = self
            .proxies
            .get(&variable)
            .and_then(|proxy| if let Kind::Field(field) = &proxy.kind { Some(field.clone()) } else { None });
        self.kept.push(Kept { variable, field, read: self.stale.get(&variable).copied() });
    }

    /// A free field of exactly this type, or a new one.
    fn borrow(&mut self, machine: &Machine, borrower: VariableId, ty: &Type, is_named: bool) -> Node {
        let may_reuse = self.build == Build::Release || (is_named && machine.locals[borrower].role.is_short_lived());
        let reused = self
            .free
            .iter()
            .rposition(|field| field.symbol.ty == *ty)
            .filter(|_| may_reuse)
            .map(|position| self.free.remove(position));
        let field = reused.unwrap_or_else(|| {
            machine.add_field(
                &self.next_name(machine, is_named.then_some(borrower)),
                ty.clone(),
                machine.locals[borrower].span,
            )
        });
        machine.own(self.borrowed.entry(borrower).or_default().push_mut(field))
    }

    /// Gives a scope's hoisted variables their fields, and returns the others.
    pub fn enter(&mut self, machine: &Machine, variables: &[VariableId]) -> Vec<VariableId> {
        for &id in variables {
            if self.hoisted.contains(&id)
                && !self.proxies.contains_key(&id)
                && !machine.locals[id].passing.is_reference()
            {
                let proxy = self.borrow(machine, id, &machine.locals[id].ty, true);
                self.proxies.insert(id, proxy);
            }
            self.note(id);
        }
        variables.iter().copied().filter(|id| !self.hoisted.contains(id)).collect()
    }

    /// Frees a scope's fields, and returns the statements that clear those which hold references.
    pub fn leave(&mut self, machine: &Machine, variables: &[VariableId]) -> Vec<Node> {
        let mut clearing = Vec::new();
        for id in variables {
            let freed = self.borrowed.remove(id).unwrap_or_default();
            let lasting = self
                .proxies
                .get(id)
                .filter(|_| freed.is_empty() && !machine.locals[*id].passing.is_reference())
                .cloned();
            let places = freed
                .iter()
                .map(|field| machine.own(field))
                .chain(lasting)
                .filter(|place| machine.world.holds_references(&place.ty));
            clearing.extend(places.map(|place| place.clone().assign(Node::default_of(machine.world, &place.ty))));
            if self.build == Build::Release || machine.locals[*id].role.is_short_lived() {
                self.free.extend(freed);
            }
        }
        clearing
    }

    pub fn proxy(&self, id: VariableId) -> Option<&Node> {
        self.proxies.get(&id)
    }

    pub fn replace_proxy(&mut self, id: VariableId, proxy: Node) {
        self.proxies.insert(id, proxy);
    }

    pub fn is_hoisted(&self, id: VariableId) -> bool {
        self.hoisted.contains(&id)
    }

    /// A field cannot hold a reference, so it holds the parts of the place. Returns the statements that store them.
    pub fn hoist_reference(
        &mut self,
        machine: &Machine,
        id: VariableId,
        mut place: Node,
        span: ByteSpan,
    ) -> Result<Vec<Node>> {
        let mut stores = Vec::new();
        self.hoist_parts(machine, id, &mut place, &mut stores, span)?;
        self.proxies.insert(id, place);
        Ok(stores)
    }

    fn hoist_parts(
        &mut self,
        machine: &Machine,
        id: VariableId,
        place: &mut Node,
        stores: &mut Vec<Node>,
        span: ByteSpan,
    ) -> Result<()> {
        if !matches!(place.kind, Kind::Field(_) | Kind::Element | Kind::Variable(_)) {
            let span = known_span(span).unwrap_or(machine.locals[id].span);
            return Err(invalid("A returned reference cannot be kept across an `await`.", span));
        }
        let is_field = matches!(place.kind, Kind::Field(_));
        for part in place
            .children
            .iter_mut()
            .filter(|part| part.value().is_none() && part.variable() != machine.this.variable())
        {
            let is_fixed = |field: &Field| field.symbol.modifiers.contains(Modifiers::STATIC | Modifiers::READONLY);
            if matches!(&part.kind, Kind::Field(field) if is_fixed(field)) {
                continue;
            }
            if (is_field && machine.world.is_value_type(&part.ty)) || matches!(part.kind, Kind::Element) {
                self.hoist_parts(machine, id, part, stores, span)?;
            } else {
                let field = self.borrow(machine, id, &part.ty, false);
                stores.push(field.clone().assign(std::mem::replace(part, field)));
            }
        }
        Ok(())
    }
}
