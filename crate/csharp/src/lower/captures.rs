//! Which variables each lambda and local function captures, and the environments that Roslyn puts them in.

use crate::symbols::Method;
use crate::tree::{Function, Kind, Label, Node, VariableId};
use cutaway_csharp_syntax::tree::Modifiers;
use cutaway_il::MethodId;
use cutaway_report::ByteSpan;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// Scopes and functions are numbered in the order that a walk of the tree meets them.
#[derive(Default)]
pub struct Captures {
    pub scopes: Vec<Scope>,
    pub functions: Vec<Nested>,
    /// The scope whose environment holds each captured variable.
    pub homes: FxHashMap<VariableId, usize>,
    /// Variables in the order that nested functions first mention them.
    mentions: Vec<VariableId>,
    labels: FxHashMap<Label, usize>,
    loops: Vec<ByteSpan>,
}

#[derive(Default)]
pub struct Scope {
    pub parent: Option<usize>,
    pub function: usize,
    pub span: ByteSpan,
    /// The variables in its environment. If there are none, it has no environment.
    pub captured: Vec<VariableId>,
    pub is_struct: bool,
    /// The class environment that this one points to, because some function needs to get there through it.
    pub link: Option<usize>,
    /// Control can enter it again without entering its parent again.
    repeats: bool,
    loops: usize,
}

pub struct Nested {
    pub function: Function,
    /// The scope that it stands in. The method itself has none.
    pub outer: Option<usize>,
    /// The class environment whose method it becomes.
    pub container: Option<usize>,
    /// The struct environments that it takes by reference.
    pub references: Vec<usize>,
    /// It stands in a loop or a function that its container does not.
    pub is_repeated: bool,
    pub is_delegate: bool,
    variables: BTreeSet<VariableId>,
    callees: Vec<MethodId>,
    loops: Vec<ByteSpan>,
}

impl Captures {
    pub fn of(function: &Function, body: &Node, merges: bool) -> Self {
        let (mut captures, mut delegates) = (Self::default(), Vec::new());
        captures.function(function, body, None, &mut delegates);
        for nested in &mut captures.functions {
            nested.is_delegate = nested.function.method.is_none_or(|id| delegates.contains(&id));
        }
        captures.propagate();
        captures.form_environments();
        captures.connect();
        if merges {
            captures.merge();
            captures.connect();
        }
        captures
    }

    pub fn local_function(&self, method: &Method) -> Option<usize> {
        (1..self.functions.len()).find(|&index| self.functions[index].function.method == Some(method.id))
    }

    /// A scope and those around it.
    pub fn outward(&self, scope: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(scope, |&scope| self.scopes[scope].parent)
    }

    fn open(
        &mut self,
        parent: Option<usize>,
        function: usize,
        variables: impl Iterator<Item = VariableId>,
        span: ByteSpan,
    ) -> usize {
        let index = self.scopes.len();
        self.scopes.push(Scope { parent, function, span, loops: self.loops.len(), ..Scope::default() });
        self.homes.extend(variables.map(|id| (id, index)));
        index
    }

    fn function(&mut self, function: &Function, body: &Node, outer: Option<usize>, delegates: &mut Vec<MethodId>) {
        let (variables, callees, loops) = (BTreeSet::new(), Vec::new(), self.loops.clone());
        self.functions.push(Nested {
            function: function.clone(),
            outer,
            container: None,
            references: Vec::new(),
            is_repeated: false,
            is_delegate: false,
            variables,
            callees,
            loops,
        });
        let declared = function.this.iter().chain(&function.parameters).chain(body.declared()).copied();
        let scope = self.open(outer, self.functions.len() - 1, declared, body.span);
        body.children.iter().for_each(|child| self.visit(child, scope, delegates));
    }

    fn visit(&mut self, node: &Node, mut scope: usize, delegates: &mut Vec<MethodId>) {
        let function = self.scopes[scope].function;
        match &node.kind {
            Kind::Function(nested) => return self.function(nested, &node.children[0], Some(scope), delegates),
            Kind::Variable(id) => {
                let is_captured = self.homes.get(id).is_some_and(|&home| self.scopes[home].function != function);
                if self.functions[function].variables.insert(*id) && is_captured {
                    self.mentions.push(*id);
                }
            }
            Kind::Call(method, _) => self.functions[function].callees.push(method.id),
            Kind::Delegate(method, _) => {
                self.functions[function].callees.push(method.id);
                delegates.push(method.id);
            }
            Kind::Label(label) => self.labels.extend([(*label, self.scopes.len())]),
            Kind::Loop => self.loops.push(node.span),
            _ if !node.declared().is_empty() => {
                scope = self.open(Some(scope), function, node.declared().iter().copied(), node.span)
            }
            _ => {}
        }
        node.children.iter().for_each(|child| self.visit(child, scope, delegates));
        for first in node.jump_targets().iter().filter_map(|label| self.labels.get(label)) {
            self.scopes[*first..]
                .iter_mut()
                .for_each(|later| later.repeats |= later.parent.is_some_and(|parent| parent < *first));
        }
        self.loops.truncate(self.loops.len() - usize::from(matches!(node.kind, Kind::Loop)));
    }

    /// A function captures what it mentions, what the functions inside it capture, and what those that it calls do.
    fn propagate(&mut self) {
        let by_id: FxHashMap<MethodId, usize> = (1..self.functions.len())
            .filter_map(|index| Some((self.functions[index].function.method?, index)))
            .collect();
        let mut edges = Vec::new();
        for (index, nested) in self.functions.iter().enumerate() {
            edges.extend(nested.outer.map(|outer| (self.scopes[outer].function, index)));
            edges.extend(nested.callees.iter().filter_map(|id| Some((index, *by_id.get(id)?))));
        }
        let is_outside = |captures: &Self, id: &VariableId, function: usize| {
            captures
                .homes
                .get(id)
                .is_some_and(|home| captures.outward(captures.functions[function].outer).any(|scope| scope == *home))
        };
        for index in 0..self.functions.len() {
            let mut variables = std::mem::take(&mut self.functions[index].variables);
            variables.retain(|id| is_outside(self, id, index));
            self.functions[index].variables = variables;
        }
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &(user, used) in edges.iter().rev() {
                let more: Vec<VariableId> = self.functions[used]
                    .variables
                    .difference(&self.functions[user].variables)
                    .filter(|id| is_outside(self, id, user))
                    .copied()
                    .collect();
                has_grown |= !more.is_empty();
                self.functions[user].variables.extend(more);
            }
        }
    }

    /// An environment is a struct if all that capture it can take it by reference.
    fn form_environments(&mut self) {
        let mut captured: FxHashSet<VariableId> =
            self.functions.iter().flat_map(|nested| &nested.variables).copied().collect();
        self.homes.retain(|id, _| captured.contains(id));
        for id in std::mem::take(&mut self.mentions).into_iter().filter(|id| captured.remove(id)) {
            let scope = &mut self.scopes[self.homes[&id]];
            scope.is_struct = true;
            scope.captured.push(id);
        }
        for nested in self.functions.iter().filter(|nested| {
            nested.is_delegate || nested.function.modifiers.intersects(Modifiers::ASYNC | Modifiers::ITERATOR)
        }) {
            nested.variables.iter().for_each(|id| self.scopes[self.homes[id]].is_struct = false);
        }
        // `this` alone needs no environment: the functions become methods of the object itself.
        self.scopes[0].is_struct &= !self.is_only_this(0);
    }

    pub fn is_only_this(&self, scope: usize) -> bool {
        self.functions[0].function.this.is_some_and(|this| self.scopes[scope].captured == [this])
    }

    fn is_class(&self, scope: usize) -> bool {
        !self.scopes[scope].captured.is_empty() && !self.scopes[scope].is_struct
    }

    fn connect(&mut self) {
        self.scopes.iter_mut().for_each(|scope| scope.link = None);
        for index in 1..self.functions.len() {
            let mut needed = BTreeSet::new();
            needed.extend(self.functions[index].variables.iter().map(|id| self.homes[id]));
            let (classes, references): (Vec<usize>, Vec<usize>) =
                needed.into_iter().partition(|&scope| self.is_class(scope));
            let mut current = classes.last().copied();
            while let Some(inner) = current.filter(|inner| *inner > classes[0]) {
                let function = self.scopes[inner].function;
                let nearby = self
                    .outward(self.scopes[inner].parent)
                    .take_while(|&scope| self.scopes[scope].function == function)
                    .find(|&scope| self.is_class(scope));
                current = nearby.or(self.functions[function].container);
                self.scopes[inner].link = current;
            }
            let nested = &self.functions[index];
            // A `for` loop's own variables do not count as standing outside it.
            let is_repeated = classes.last().map(|&scope| &self.scopes[scope]).is_some_and(|home| {
                nested.loops[home.loops.min(nested.loops.len())..].iter().any(|span| *span != home.span)
                    || nested.outer.is_some_and(|outer| self.scopes[outer].function != home.function)
            });
            let nested = &mut self.functions[index];
            (nested.container, nested.references, nested.is_repeated) =
                (classes.last().copied(), references, is_repeated);
        }
    }

    /// The environment that another keeps alive by its link. Roslyn loses sight of one that lies beyond a struct.
    fn kept_through(&self, scope: usize) -> Option<usize> {
        let next = self.outward(self.scopes[scope].parent).find(|&outer| !self.scopes[outer].captured.is_empty());
        self.scopes[scope].link.filter(|_| next.is_some_and(|next| self.is_class(next)))
    }

    /// An environment joins its parent's if it is made as often, and the same functions keep both alive.
    fn merge(&mut self) {
        let mut keepers = vec![BTreeSet::new(); self.scopes.len()];
        for (index, nested) in self.functions.iter().enumerate() {
            for home in nested.variables.iter().map(|id| self.homes[id]) {
                std::iter::successors(Some(home), |&scope| self.kept_through(scope))
                    .for_each(|scope| keepers[scope].extend([index]));
            }
        }
        for scope in 0..self.scopes.len() {
            let reachable = self
                .outward(Some(scope))
                .take_while(|&inner| !self.scopes[inner].repeats)
                .filter_map(|inner| self.scopes[inner].parent);
            let best = reachable
                .filter(|&outer| self.is_class(outer))
                .take_while(|&outer| {
                    keepers[outer] == keepers[scope] && self.scopes[outer].function == self.scopes[scope].function
                })
                .last();
            if let Some(best) = best.filter(|_| self.is_class(scope)) {
                let moved = std::mem::take(&mut self.scopes[scope].captured);
                self.homes.extend(moved.iter().map(|&id| (id, best)));
                self.scopes[best].captured.extend(moved);
            }
        }
    }
}
