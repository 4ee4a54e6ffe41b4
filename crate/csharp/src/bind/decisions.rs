//! From patterns' steps to code: one condition for `is`, and for `switch` a graph that makes each test at most once.

use super::constants::{holds, order};
use crate::refusal::{Result, invalid, limit};
use crate::symbols::{Type, Value, World};
use crate::tree::{Kind, Label, Locals, Node, Prelude, Role, VariableId};
use cutaway_csharp_syntax::tree::{Name, Operator};
use cutaway_report::ByteSpan;
use rustc_hash::FxHashMap;

/// Counted in cases that are still open, summed over the graph's states.
const MAX_DECISION_WORK: usize = 300_000;
/// Each is weighed against all the others.
const MAX_STEPS: usize = 2_000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Test {
    Always(bool),
    /// Into [`Matcher::steps`]. An evaluation always passes.
    Step(usize),
    All(Vec<Test>),
    Any(Vec<Test>),
    Not(Box<Test>),
}

#[derive(Clone, PartialEq)]
pub enum Action {
    NonNull,
    Type(Type),
    Relation(Operator, Value),
    Cast(Type),
    Member(Name),
    Parts(usize),
}

struct Step {
    input: usize,
    action: Action,
    /// A condition, or an evaluation's effect.
    code: Node,
}

pub struct Matcher {
    /// The value being matched, and the temporaries for what has been read from it.
    pub inputs: Vec<Node>,
    pub prelude: Prelude,
    pub role: Role,
    /// Holds input 0 in a Debug build, if that is a constant.
    pub constant_copy: Option<VariableId>,
    pub evaluations: Vec<(usize, Action, Test, Vec<usize>)>,
    /// The variables that the pattern being bound declares, each with its input.
    pub bindings: Vec<(VariableId, usize)>,
    /// Temporaries that a pattern variable takes the place of.
    pub shared: Vec<(VariableId, VariableId)>,
    steps: Vec<Step>,
    /// Whether the outcome of some step was known as it was bound.
    has_folded: bool,
}

/// A case's pattern, then the copies into its variables and its `when` clause, then where it leads.
pub struct Case {
    pub test: Test,
    pub bindings: Vec<(VariableId, usize)>,
    pub copies: Vec<Node>,
    pub guard: Option<Node>,
    pub target: Label,
    pub span: ByteSpan,
}

/// The cases that can still match, each with what is left of its tests.
type State = Vec<(usize, Test)>;

impl Test {
    pub fn all(tests: impl IntoIterator<Item = Test>) -> Self {
        Self::join(tests, true, Self::All)
    }

    pub fn any(tests: impl IntoIterator<Item = Test>) -> Self {
        Self::join(tests, false, Self::Any)
    }

    fn join(tests: impl IntoIterator<Item = Test>, neutral: bool, make: fn(Vec<Test>) -> Test) -> Self {
        let mut kept = Vec::new();
        for test in tests {
            match test {
                Self::Always(value) if value != neutral => return test,
                Self::Always(_) => {}
                Self::All(inner) if neutral => kept.extend(inner),
                Self::Any(inner) if !neutral => kept.extend(inner),
                _ => kept.push(test),
            }
        }
        if kept.len() > 1 { make(kept) } else { kept.pop().unwrap_or(Self::Always(neutral)) }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Always(value) => Self::Always(!value),
            Self::Not(inner) => *inner,
            _ => Self::Not(self.into()),
        }
    }

    pub fn flatten_into(self, tests: &mut Vec<Test>) {
        if let Self::All(inner) = self { tests.extend(inner) } else { tests.push(self) }
    }

    /// Whether it makes at most one step, so that it is one link in a chain of tests.
    pub fn is_single(&self) -> bool {
        match self {
            Self::Not(inner) => inner.is_single(),
            _ => matches!(self, Self::Always(_) | Self::Step(_)),
        }
    }

    fn first_step(&self) -> Option<usize> {
        match self {
            Self::Always(_) => None,
            Self::Step(step) => Some(*step),
            Self::All(tests) | Self::Any(tests) => tests[0].first_step(),
            Self::Not(inner) => inner.first_step(),
        }
    }

    fn given(&self, outcome: &dyn Fn(usize) -> Option<bool>) -> Self {
        match self {
            Self::Always(_) => self.clone(),
            Self::Step(step) => outcome(*step).map_or(self.clone(), Self::Always),
            Self::All(tests) => Self::all(tests.iter().map(|test| test.given(outcome))),
            Self::Any(tests) => Self::any(tests.iter().map(|test| test.given(outcome))),
            Self::Not(inner) => inner.given(outcome).negated(),
        }
    }
}

impl Step {
    fn is_evaluation(&self) -> bool {
        matches!(self.action, Action::Cast(_) | Action::Member(_) | Action::Parts(_))
            && !matches!(self.code.kind, Kind::Compare(_))
    }

    fn equals_integer(&self) -> Option<i128> {
        match (&self.action, &self.code.kind) {
            (Action::Relation(Operator::Equal, Value::Integer(value)), Kind::Compare(_)) => Some(*value),
            _ => None,
        }
    }

    /// What this test's outcome says about another test of the same input.
    fn implies(&self, outcome: bool, other: &Step, world: &World) -> Option<bool> {
        match (&self.action, outcome, &other.action) {
            _ if self.input != other.input || other.is_evaluation() => None,
            (Action::NonNull, false, _) => Some(false),
            (Action::Type(_) | Action::Relation(..), true, Action::NonNull) => Some(true),
            (Action::Type(known), true, Action::Type(asked)) if world.is_subtype(known, asked) => Some(true),
            (Action::Type(known), false, Action::Type(asked)) if world.is_subtype(asked, known) => Some(false),
            (Action::Relation(Operator::Equal, value), true, Action::Relation(operator, bound)) => {
                Some(holds(*operator, order(value, bound)))
            }
            (Action::Relation(known, Value::Integer(first)), _, Action::Relation(asked, Value::Integer(second))) => {
                // Around the two bounds lie all the cases that there are.
                let samples = [first - 1, *first, first + 1, second - 1, *second, second + 1];
                let mut answers = samples
                    .iter()
                    .filter(|sample| holds(*known, Some((*sample).cmp(first))) == outcome)
                    .map(|sample| holds(*asked, Some(sample.cmp(second))));
                let answer = answers.next()?;
                answers.all(|other| other == answer).then_some(answer)
            }
            _ => None,
        }
    }
}

impl Matcher {
    pub fn is_type_test(&self, test: &Test) -> bool {
        matches!(test, Test::Step(step) if matches!(self.steps[*step].action, Action::Type(_)))
    }

    pub fn new(role: Role) -> Self {
        Self {
            inputs: Vec::new(),
            prelude: Prelude::default(),
            role,
            constant_copy: None,
            evaluations: Vec::new(),
            bindings: Vec::new(),
            shared: Vec::new(),
            steps: Vec::new(),
            has_folded: false,
        }
    }

    pub fn require_room(&self, span: ByteSpan) -> Result<()> {
        match self.steps.len() > MAX_STEPS {
            true => Err(limit(format!("These patterns make more than {MAX_STEPS} tests."), span)),
            false => Ok(()),
        }
    }

    pub fn step(&mut self, input: usize, action: Action, code: Node) -> Test {
        if let Some(truth) = code.truth() {
            self.has_folded = true;
            return Test::Always(truth);
        }
        Test::Step(self.steps.iter().position(|step| step.input == input && step.action == action).unwrap_or_else(
            || {
                self.steps.push(Step { input, action, code });
                self.steps.len() - 1
            },
        ))
    }

    pub fn constant_of(&self, test: &Test) -> Option<Value> {
        match test {
            Test::Step(step) if let Action::Relation(Operator::Equal, value) = &self.steps[*step].action => {
                Some(value.clone())
            }
            _ => None,
        }
    }

    pub fn share_variables(&self, code: &mut Node) {
        code.rewrite(&mut |node| {
            if let Some((_, variable)) = self.shared.iter().find(|pair| node.variable() == Some(pair.0)) {
                node.kind = Kind::Variable(*variable);
            }
        });
    }

    /// A type test and the cast after it become one `as`, if the type is a reference type.
    fn fused(&self, world: &World, test: usize, next: Option<usize>) -> Option<Node> {
        let (test, cast) = (&self.steps[test], &self.steps[next?]);
        let (Action::Type(ty), [temporary, value]) = (&test.action, &cast.code.children[..]) else { return None };
        let is_own_cast = cast.input == test.input
            && cast.action == Action::Cast(ty.clone())
            && matches!(value.kind, Kind::Cast)
            && world.is_reference_type(ty)
            && !matches!(ty, Type::Parameter(_));
        is_own_cast.then(|| {
            temporary
                .clone()
                .assign(Node { kind: Kind::As, ..value.clone() })
                .compare(Operator::NotEqual, Node::null(Type::OBJECT))
        })
    }

    /// Holds if all these tests pass.
    pub fn condition(&self, world: &World, tests: &[Test]) -> Node {
        let step_of = |test: Option<&Test>| if let Some(Test::Step(step)) = test { Some(*step) } else { None };
        let (mut all, mut effects, mut position) = (Node::boolean(true), Vec::new(), 0);
        while let Some(test) = tests.get(position) {
            position += 1;
            let holds = match test {
                Test::Step(step) if self.steps[*step].is_evaluation() => {
                    effects.push(self.steps[*step].code.clone());
                    continue;
                }
                Test::Step(step) => self
                    .fused(world, *step, step_of(tests.get(position)))
                    .inspect(|_| position += 1)
                    .unwrap_or_else(|| self.steps[*step].code.clone()),
                Test::Always(value) => Node::boolean(*value),
                Test::All(inner) => self.condition(world, inner),
                Test::Any(inner) => inner.iter().fold(Node::boolean(false), |any, test| {
                    any.or_else(self.condition(world, std::slice::from_ref(test)))
                }),
                Test::Not(inner) => self.condition(world, std::slice::from_ref(inner)).negated(),
            };
            all = all.and_also(Prelude { variables: Vec::new(), effects: std::mem::take(&mut effects) }.then(holds));
        }
        all.and_also(Prelude { variables: Vec::new(), effects }.then(Node::boolean(true)))
    }

    /// Statements that jump to the first case that matches, or else to `otherwise`.
    pub fn decide(
        &self,
        world: &World,
        locals: &mut Locals,
        cases: &[Case],
        otherwise: Label,
        span: ByteSpan,
    ) -> Result<Vec<Node>> {
        let (labels, is_reached) = (FxHashMap::default(), vec![false; cases.len()]);
        let mut graph =
            Graph { matcher: self, world, locals, cases, otherwise, labels, pending: Vec::new(), is_reached };
        let start = graph.label(cases.iter().map(|case| case.test.clone()).enumerate().collect());
        let (mut blocks, mut work) = (FxHashMap::default(), 0);
        while let Some((label, state)) = graph.pending.pop() {
            work += state.len();
            if work > MAX_DECISION_WORK {
                return Err(limit("This `switch` has too many combinations of patterns.", span));
            }
            blocks.insert(label, graph.block(state));
        }
        // A constant is decided as it is bound, so it rules out cases that Roslyn only warns of.
        if let Some(missed) = graph.is_reached.iter().position(|is_reached| !is_reached)
            && !self.has_folded
            && self.inputs.iter().all(|input| input.value().is_none())
        {
            return Err(invalid(
                "This pattern can never match, or earlier ones take all that it would.",
                cases[missed].span,
            ));
        }
        // Each block follows all those that jump to it, so that no jump goes backward.
        let successors = |block: &Vec<Node>| Vec::from_iter(block.iter().flat_map(Node::jump_targets));
        let mut waiting: FxHashMap<Label, u32> = FxHashMap::default();
        blocks.values().flat_map(successors).for_each(|label| *waiting.entry(label).or_default() += 1);
        let (mut code, mut ready) = (vec![Node::goto(start)], vec![start]);
        while let Some(label) = ready.pop() {
            let Some(block) = blocks.remove(&label) else { continue };
            for next in successors(&block) {
                waiting.entry(next).and_modify(|count| *count -= 1);
                ready.extend((waiting[&next] == 0).then_some(next));
            }
            code.extend([Node::label(label)].into_iter().chain(block));
        }
        Ok(code)
    }
}

struct Graph<'a> {
    matcher: &'a Matcher,
    world: &'a World,
    locals: &'a mut Locals,
    cases: &'a [Case],
    otherwise: Label,
    labels: FxHashMap<State, Label>,
    pending: Vec<(Label, State)>,
    /// For each case.
    is_reached: Vec<bool>,
}

impl Graph<'_> {
    fn label(&mut self, mut state: State) -> Label {
        state.retain(|(_, test)| *test != Test::Always(false));
        let certain =
            state.iter().position(|(case, test)| *test == Test::Always(true) && self.cases[*case].guard.is_none());
        state.truncate(certain.map_or(state.len(), |position| position + 1));
        match state[..] {
            [] => self.otherwise,
            [(case, _)] if certain.is_some() && self.cases[case].copies.is_empty() => {
                self.is_reached[case] = true;
                self.cases[case].target
            }
            _ => *self.labels.entry(state).or_insert_with_key(|state| {
                self.pending.push((self.locals.label(), state.clone()));
                self.pending[self.pending.len() - 1].0
            }),
        }
    }

    fn after(&self, state: &State, step: usize, outcome: bool) -> State {
        let steps = &self.matcher.steps;
        let known = |other: usize| {
            if other == step { Some(outcome) } else { steps[step].implies(outcome, &steps[other], self.world) }
        };
        state
            .iter()
            .map(|(case, test)| (*case, test.given(&known)))
            .filter(|(_, test)| *test != Test::Always(false))
            .collect()
    }

    fn block(&mut self, mut state: State) -> Vec<Node> {
        let first_step = |state: &State| state.first().and_then(|(_, test)| test.first_step());
        let Some(index) = first_step(&state) else {
            let position = state.remove(0).0;
            let case = &self.cases[position];
            self.is_reached[position] = true;
            let jumps = match &case.guard {
                Some(guard) => vec![guard.clone().goto_if(true, case.target), Node::goto(self.label(state))],
                None => vec![Node::goto(case.target)],
            };
            return [case.copies.clone(), jumps].concat();
        };
        let (steps, mut passed) = (&self.matcher.steps, self.after(&state, index, true));
        let step = &steps[index];
        if step.is_evaluation() {
            return vec![step.code.clone(), Node::goto(self.label(passed))];
        }
        if step.equals_integer().is_some() {
            let mut table = Vec::new();
            while let Some((next, value)) = first_step(&state)
                .filter(|&next| steps[next].input == step.input)
                .and_then(|next| Some((next, steps[next].equals_integer()?)))
            {
                table.push((value, self.label(self.after(&state, next, true))));
                state = self.after(&state, next, false);
            }
            tiny_sort::stable::sort(&mut table);
            return vec![Node::statement(
                Kind::Switch(table.into(), self.label(state)),
                vec![self.matcher.inputs[step.input].clone()],
            )];
        }
        let fused = self.matcher.fused(self.world, index, first_step(&passed));
        if let Some(cast) = first_step(&passed).filter(|_| fused.is_some()) {
            passed = self.after(&passed, cast, true);
        }
        let failed = self.label(self.after(&state, index, false));
        vec![fused.unwrap_or_else(|| step.code.clone()).goto_if(false, failed), Node::goto(self.label(passed))]
    }
}
