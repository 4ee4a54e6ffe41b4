//! Breaks patterns into single steps, each a test or an evaluation. Equal steps of different patterns are one step,
//! so a property is read once however many arms look at it.

use super::Binder;
use super::decisions::{Action, Matcher, Test};
use super::operand::{Form, Meaning, Operand, Receiver};
use crate::refusal::Result;
use crate::symbols::{Type, Value};
use crate::tree::{Kind, Node, Prelude, Role, VariableId};
use cutaway_csharp_syntax::tree::{self as syntax, At, Name, Operator, PatternKind};
use cutaway_il::TypeKind;

/// A pattern's tests, and the type that a value which passes them is known to have.
type Matched = (Test, Type);

/// How much of a matched value is copied into temporaries.
#[derive(Clone, Copy, PartialEq)]
pub enum Copied {
    /// Whatever is not a variable.
    Values,
    /// Variables too, since a `when` clause may change them.
    Variables,
    /// Even a tuple literal is made, for the debugger.
    Everything,
}

impl Binder<'_> {
    pub(super) fn is_pattern(&mut self, value: &syntax::Expr, pattern: &syntax::Pattern) -> Result<Node> {
        let mut matcher = self.matcher(value, Role::Temporary, Copied::Values)?;
        let test = self.pattern(&mut matcher, 0, pattern)?.0;
        let bindings = std::mem::take(&mut matcher.bindings);
        // `is T` alone is an operator, which needs no temporary.
        if let ([input], [store]) = (&matcher.prelude.variables[..], &matcher.prelude.effects[..])
            && bindings.is_empty()
            && matcher.is_type_test(&test)
            && store.awaits()
        {
            self.locals[*input].role = Role::Stacked;
        }
        let copies = self.bind_variables(&mut matcher, bindings, true);
        let mut steps = Vec::new();
        // `is not T x` assigns `x` when it is false.
        let (test, is_negated) = if let Test::Not(inner) = test { (*inner, true) } else { (test, false) };
        test.flatten_into(&mut steps);
        let branches = !steps.iter().all(Test::is_single);
        let holds = matcher
            .condition(self.world, &steps)
            .and_also(Prelude { variables: Vec::new(), effects: copies }.then(Node::boolean(true)));
        let (mut prelude, holds) =
            (std::mem::take(&mut matcher.prelude), if is_negated { holds.negated() } else { holds });
        // Roslyn makes statements of a pattern with alternatives, and a temporary for its result. Only a state
        // machine's fields show the difference.
        let mut whole = if branches && self.scope.function.modifiers.contains(syntax::Modifiers::ASYNC) {
            self.reserve(&mut prelude, &Type::BOOL, Role::Temporary);
            Node::new(Kind::Spill(prelude.variables), [prelude.effects, vec![holds]].concat(), Type::BOOL)
        } else {
            // The temporaries come before any that spilling the input brings.
            let inner = Prelude { variables: Vec::new(), effects: std::mem::take(&mut prelude.effects) }.then(holds);
            prelude.then(inner)
        };
        matcher.share_variables(&mut whole);
        Ok(whole)
    }

    /// Evaluates the value to be matched, as input 0. A tuple literal is kept as its elements.
    pub(super) fn matcher(&mut self, written: &syntax::Expr, role: Role, copied: Copied) -> Result<Matcher> {
        let (operand, mut matcher) = (self.operand(written)?, Matcher::new(role));
        let is_literal = matches!(operand.form, Form::Tuple(_)) && copied != Copied::Everything;
        let mut value = self.natural(operand)?;
        if value.ty == Type::Void {
            return self.at(written.span, |this| this.invalid("This has no value to match."));
        }
        let mut keep = |value: Node| match value.variable() {
            None if value.value().is_some() => {
                // Debug keeps a copy, but decides on the constant all the same.
                if self.is_debug {
                    let copy = matcher.prelude.store(&mut self.locals, value.clone(), role);
                    matcher.constant_copy = copy.variable().filter(|_| !is_literal);
                }
                value
            }
            Some(id) if copied == Copied::Values && !self.locals[id].passing.is_reference() => value,
            _ => matcher.prelude.store(&mut self.locals, value, role),
        };
        if !is_literal {
            value = keep(value);
            matcher.inputs.push(value);
            return Ok(matcher);
        }
        value.children = value.children.into_iter().map(keep).collect();
        matcher.inputs = [vec![value.clone()], value.children.clone()].concat();
        matcher.evaluations.push((
            0,
            Action::Parts(value.children.len()),
            Test::Always(true),
            (1..matcher.inputs.len()).collect(),
        ));
        Ok(matcher)
    }

    /// The copies that give pattern variables their values. A variable can often be the temporary itself.
    pub(super) fn bind_variables(
        &mut self,
        matcher: &mut Matcher,
        bindings: Vec<(VariableId, usize)>,
        may_share: bool,
    ) -> Vec<Node> {
        let mut copies = Vec::new();
        for (variable, input) in bindings {
            let temporary = matcher.inputs[input]
                .variable()
                .or(matcher.constant_copy.filter(|_| input == 0))
                .filter(|id| may_share && matcher.prelude.variables.contains(id));
            match temporary {
                Some(temporary) => {
                    matcher.prelude.variables.retain(|&id| id != temporary);
                    matcher.shared.push((temporary, variable));
                }
                None => copies.push(self.locals.node(variable).assign(matcher.inputs[input].clone())),
            }
        }
        copies
    }

    pub(super) fn pattern(
        &mut self,
        matcher: &mut Matcher,
        input: usize,
        written: &syntax::Pattern,
    ) -> Result<Matched> {
        matcher.require_room(written.span)?;
        self.at(written.span, |this| this.pattern_kind(matcher, input, &written.kind))
    }

    fn pattern_kind(&mut self, matcher: &mut Matcher, input: usize, written: &PatternKind) -> Result<Matched> {
        let ty = matcher.inputs[input].ty.clone();
        Ok(match written {
            PatternKind::Any(name) => (self.designate(matcher, input, name.as_ref())?, ty),
            PatternKind::Constant(value) => match self.constant_or_type(value)? {
                Ok(constant) => self.relation(matcher, input, Operator::Equal, constant)?,
                Err(wanted) => (self.type_test(matcher, input, &wanted)?, wanted),
            },
            PatternKind::Relation(operator, value) => {
                self.operand(value).and_then(|bound| self.relation(matcher, input, *operator, bound))?
            }
            PatternKind::Not(inner) => (self.pattern(matcher, input, inner)?.0.negated(), ty),
            PatternKind::Or(left, right) => {
                let declared = matcher.bindings.len();
                let ((left, first), (right, second)) =
                    (self.pattern(matcher, input, left)?, self.pattern(matcher, input, right)?);
                if matcher.bindings.len() > declared {
                    return self.invalid("A pattern with `or` cannot declare a variable.");
                }
                (Test::any([left, right]), if first == second { first } else { ty })
            }
            PatternKind::And(left, right) => {
                let (left, narrowed) = self.pattern(matcher, input, left)?;
                let (cast, input) = self.narrow(matcher, input, &narrowed)?;
                let (right, narrowed) = self.pattern(matcher, input, right)?;
                (Test::all([left, cast, right]), narrowed)
            }
            PatternKind::Object { ty: wanted, positions, properties, name } => {
                let wanted =
                    wanted.as_ref().map_or(Ok(self.world.without_nullable(&ty).clone()), |wanted| self.ty(wanted))?;
                let mut tests = vec![self.type_test(matcher, input, &wanted)?];
                if positions.is_some() || !properties.is_empty() || name.is_some() {
                    self.require_related(&ty, &wanted)?;
                    let (cast, input) = self.narrow(matcher, input, &wanted)?;
                    tests.push(cast);
                    tests.extend(
                        positions.as_ref().map(|positions| self.positional(matcher, input, positions)).transpose()?,
                    );
                    for (member, pattern) in properties {
                        let read = |this: &mut Self, object| {
                            this.at(member.span, |this| this.read_member(Receiver::Value(object), &member.kind))
                        };
                        tests.push(self.sub_pattern(
                            matcher,
                            input,
                            Action::Member(member.kind.clone()),
                            read,
                            pattern,
                        )?);
                    }
                    self.designate(matcher, input, name.as_ref())?;
                }
                (Test::all(tests), wanted)
            }
            PatternKind::List(items, name) => {
                let test = Test::all([
                    self.type_test(matcher, input, &ty)?,
                    self.list_pattern(matcher, input, items)?,
                    self.designate(matcher, input, name.as_ref())?,
                ]);
                (test, ty)
            }
            PatternKind::Slice(_) => return self.invalid("`..` can only stand once, directly in a list pattern."),
        })
    }

    /// Two classes or structs have a value in common only if one derives from the other.
    fn require_related(&self, own: &Type, wanted: &Type) -> Result<()> {
        let (world, own) = (self.world, self.world.without_nullable(own));
        let is_plain = |ty: &Type| {
            !ty.contains(&mut |part| matches!(part, Type::Parameter(_) | Type::Array(..)))
                && matches!(world.kind(ty), Some(TypeKind::Class | TypeKind::Struct))
                && world.definition(ty).is_some_and(|symbol| world.bases(&symbol).missing.is_none())
        };
        match is_plain(own) && is_plain(wanted) && !world.is_subtype(own, wanted) && !world.is_subtype(wanted, own) {
            true => self.invalid(format!("{} is never {}.", self.show(own), self.show(wanted))),
            false => Ok(()),
        }
    }

    /// A name in a pattern is a constant if it can be, and otherwise a type.
    fn constant_or_type(&mut self, written: &syntax::Expr) -> Result<std::result::Result<Operand, Type>> {
        let as_type = |this: &Self| written.as_type().and_then(|ty| this.ty(&ty).ok());
        match self.meaning(written, false) {
            Ok(Meaning::Type(ty)) => Ok(Err(ty)),
            Ok(Meaning::Operand(operand)) if operand.node().is_none_or(|node| node.value().is_some()) => {
                Ok(Ok(*operand))
            }
            other => as_type(self)
                .map(Err)
                .ok_or(())
                .or_else(|()| other.and_then(|_| self.invalid("A pattern needs a constant or a type here."))),
        }
    }

    fn designate(&mut self, matcher: &mut Matcher, input: usize, name: Option<&At<Name>>) -> Result<Test> {
        if let Some(name) = name {
            matcher.bindings.push((self.declare(name, &matcher.inputs[input].ty)?, input));
        }
        Ok(Test::Always(true))
    }

    fn non_null(&mut self, matcher: &mut Matcher, input: usize) -> Result<Test> {
        let is_present = self.is_present(matcher.inputs[input].clone())?;
        Ok(is_present.truth().map_or_else(|| matcher.step(input, Action::NonNull, is_present), Test::Always))
    }

    fn type_test(&mut self, matcher: &mut Matcher, input: usize, wanted: &Type) -> Result<Test> {
        let (world, value) = (self.world, matcher.inputs[input].clone());
        let (own, wanted) = (world.without_nullable(&value.ty), world.without_nullable(wanted));
        if world.is_subtype(own, wanted) {
            return self.non_null(matcher, input);
        }
        let is_open = |ty: &Type| ty.contains(&mut |part| matches!(part, Type::Parameter(_)));
        if world.is_value_type(own) && !is_open(own) && !is_open(wanted) && !self.may_really_convert(own, wanted) {
            return Ok(Test::Always(false));
        }
        if self.may_really_convert(own, wanted) && world.is_value_type(own) {
            return self.unsupported(&format!("Whether {} is {}", self.show(own), self.show(wanted)));
        }
        Ok(matcher.step(
            input,
            Action::Type(wanted.clone()),
            self.as_object(value.clone()).wrap(Kind::Is(wanted.clone()), Type::BOOL),
        ))
    }

    /// The input as a type that it has been tested to have.
    fn narrow(&mut self, matcher: &mut Matcher, input: usize, ty: &Type) -> Result<(Test, usize)> {
        if matcher.inputs[input].ty == *ty {
            return Ok((Test::Always(true), input));
        }
        let (test, outputs) = self.evaluate(matcher, input, Action::Cast(ty.clone()), |this, value, _| {
            let value = this.unwrapped(value)?;
            Ok(vec![match this.world.is_subtype(&value.ty, ty) {
                true => this.convert(value, ty)?,
                false if matches!(value.ty, Type::Parameter(_)) && this.world.is_value_type(ty) => {
                    this.as_object(value).wrap(Kind::As, ty.clone()).wrap(Kind::Cast, ty.clone())
                }
                false => this.as_object(value).wrap(Kind::Cast, ty.clone()),
            }])
        })?;
        Ok((test, outputs[0]))
    }

    /// A step that makes new inputs from one.
    fn evaluate(
        &mut self,
        matcher: &mut Matcher,
        input: usize,
        action: Action,
        make: impl FnOnce(&mut Self, Node, &mut Prelude) -> Result<Vec<Node>>,
    ) -> Result<(Test, Vec<usize>)> {
        if let Some((.., test, outputs)) =
            matcher.evaluations.iter().find(|known| known.0 == input && known.1 == action)
        {
            return Ok((test.clone(), outputs.clone()));
        }
        let (mut prelude, mut outputs) = (Prelude::default(), Vec::new());
        for value in make(self, matcher.inputs[input].clone(), &mut prelude)? {
            let is_own = value.variable().is_some_and(|id| prelude.variables.contains(&id));
            outputs.push(matcher.inputs.len());
            matcher.inputs.push(if is_own { value } else { prelude.store(&mut self.locals, value, matcher.role) });
        }
        matcher.prelude.variables.append(&mut prelude.variables);
        let code = if prelude.effects.len() == 1 { prelude.effects.remove(0) } else { prelude.then(Node::nothing()) };
        let test = matcher.step(input, action.clone(), code);
        matcher.evaluations.push((input, action, test.clone(), outputs.clone()));
        Ok((test, outputs))
    }

    /// Matches something read from the input. If the pattern is `_`, nothing is read.
    fn sub_pattern(
        &mut self,
        matcher: &mut Matcher,
        input: usize,
        action: Action,
        read: impl FnOnce(&mut Self, Node) -> Result<Node>,
        pattern: &syntax::Pattern,
    ) -> Result<Test> {
        if matches!(pattern.kind, PatternKind::Any(None)) {
            return Ok(Test::Always(true));
        }
        let (evaluation, outputs) =
            self.evaluate(matcher, input, action, |this, value, _| Ok(vec![read(this, value)?]))?;
        Ok(Test::all([evaluation, self.pattern(matcher, outputs[0], pattern)?.0]))
    }

    fn positional(&mut self, matcher: &mut Matcher, input: usize, patterns: &[syntax::Pattern]) -> Result<Test> {
        let (count, ty) = (patterns.len(), matcher.inputs[input].ty.clone());
        if self.world.tuple_elements(&ty).is_some_and(|elements| elements.len() != count) {
            return self.invalid(format!("{} does not have {count} elements.", self.show(&ty)));
        }
        if ty == Type::OBJECT {
            return self.unsupported("A positional pattern on `object`");
        }
        let (evaluation, outputs) = self.evaluate(matcher, input, Action::Parts(count), |this, whole, prelude| {
            match this.world.tuple_elements(&ty) {
                Some(_) => Ok(this.tuple_items(&whole)),
                None => this.take_apart(whole, count, prelude),
            }
        })?;
        let parts =
            outputs.into_iter().zip(patterns).map(|(part, pattern)| Ok(self.pattern(matcher, part, pattern)?.0));
        Ok(Test::all([Ok(evaluation)].into_iter().chain(parts).collect::<Result<Vec<_>>>()?))
    }

    fn list_pattern(&mut self, matcher: &mut Matcher, input: usize, items: &[syntax::Pattern]) -> Result<Test> {
        let slice = items.iter().position(|item| matches!(item.kind, PatternKind::Slice(_)));
        let (counted, outputs) =
            self.evaluate(matcher, input, Action::Member("<length>".into()), |this, list, _| {
                Ok(vec![this.length(list)?])
            })?;
        let length = matcher.inputs[outputs[0]].clone();
        let operator = if slice.is_some() { Operator::GreaterOrEqual } else { Operator::Equal };
        let mut tests = vec![
            counted,
            self.relation(matcher, outputs[0], operator, Node::int(items.len() - usize::from(slice.is_some())).into())?
                .0,
        ];
        for (position, item) in items.iter().enumerate() {
            let behind = items.len() - position;
            let action = |start: usize, end: usize| Action::Member(format!("<{start}..^{end}>").into());
            tests.push(match &item.kind {
                PatternKind::Slice(None) if slice == Some(position) => continue,
                PatternKind::Slice(Some(inner)) if slice == Some(position) => {
                    let read = |this: &mut Self, list| {
                        let index = this.world.required("System.Index", &[])?;
                        let bounds = vec![
                            this.convert(Node::int(position), &index)?,
                            this.index_from_end(Node::int(behind - 1))?,
                        ];
                        let range = this.construct(&this.world.required("System.Range", &[])?, bounds)?;
                        this.slice(list, range)
                    };
                    self.sub_pattern(matcher, input, action(position, behind), read, inner)?
                }
                _ if slice.is_some_and(|slice| slice < position) => self.sub_pattern(
                    matcher,
                    input,
                    action(usize::MAX, behind),
                    |this, list| this.item(list, length.clone().minus(Node::int(behind))),
                    item,
                )?,
                _ => self.sub_pattern(
                    matcher,
                    input,
                    action(position, usize::MAX),
                    |this, list| this.item(list, Node::int(position)),
                    item,
                )?,
            });
        }
        Ok(Test::all(tests))
    }

    fn relation(
        &mut self,
        matcher: &mut Matcher,
        input: usize,
        operator: Operator,
        constant: Operand,
    ) -> Result<Matched> {
        let (world, ty) = (self.world, matcher.inputs[input].ty.clone());
        if constant.is_null() || constant.node().and_then(Node::value) == Some(&Value::Null) {
            return if world.is_value_type(&ty) && world.nullable_of(&ty).is_none() {
                self.mismatch(&constant, &ty)
            } else {
                Ok((self.non_null(matcher, input)?.negated(), ty))
            };
        }
        let own = world.without_nullable(&ty);
        let is_span = world.span_of(own).is_some();
        let is_concrete = (world.representation(own).is_some() && *own != Type::OBJECT) || world.is_decimal(own);
        let constant = if is_concrete { self.convert(constant, own)? } else { self.natural(constant)? };
        let Some(value) = constant.value().cloned() else { return self.invalid("A pattern needs a constant here.") };
        let wanted = if is_span { ty.clone() } else { constant.ty.clone() };
        let has_type = if ty == Type::STRING { Test::Always(true) } else { self.type_test(matcher, input, &wanted)? };
        let (cast, input) = self.narrow(matcher, input, &wanted)?;
        let subject = matcher.inputs[input].clone();
        let test = match (&value, constant.truth()) {
            (_, Some(truth)) => {
                let holds = matcher.step(input, Action::Relation(operator, Value::Integer(1)), subject);
                if truth { holds } else { holds.negated() }
            }
            (Value::Float(number), _) if number.is_nan() => matcher.step(
                input,
                Action::Member("<nan>".into()),
                subject.clone().compare(Operator::NotEqual, subject),
            ),
            _ => {
                let code = match is_span {
                    true => self.convert(constant, &self.span_type(&Type::CHAR, true)?).and_then(|text| {
                        self.call_library("System.MemoryExtensions", "SequenceEqual", vec![subject, text])
                    })?,
                    false => self.operate(operator, vec![subject.into(), constant.into()])?,
                };
                matcher.step(input, Action::Relation(operator, value), code)
            }
        };
        Ok((Test::all([has_type, cast, test]), wanted))
    }
}
