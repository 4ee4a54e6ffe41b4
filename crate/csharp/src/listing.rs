//! A state machine as readable C#. Names such as `<>1__state` and jumps into blocks are left as they are, so it shows
//! what was generated but would not compile.

use crate::lower::Generated;
use crate::refusal::known_span;
use crate::symbols::{Code, Method, Type, Value, World};
use crate::tree::{Function, Kind, Label, Locals, Node, Role, VariableId};
use cutaway_csharp_syntax::tree::{Modifiers, Operator};
use cutaway_il::Arithmetic;
use cutaway_report::ByteSpan;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone)]
pub struct Line {
    /// With its indentation.
    pub text: String,
    /// The source that it comes from, unless it is the machine's own plumbing.
    pub span: Option<ByteSpan>,
}

struct Printer<'a> {
    world: &'a World,
    locals: &'a Locals,
    lines: Vec<Line>,
    depth: usize,
    span: ByteSpan,
    /// The labels that something printed jumps to, and the temporaries, by their printed names.
    labels: FxHashMap<Label, String>,
    names: FxHashMap<VariableId, String>,
    /// How many of those names have each stem.
    stems: FxHashMap<String, usize>,
    /// The `continue` and `break` labels of the loop being printed.
    exits: Option<(Label, Label)>,
    /// What is still to be declared, at its first assignment.
    undeclared: FxHashSet<VariableId>,
    /// The line that stands ready for each label.
    placed: Vec<(usize, Label)>,
}

pub fn of_machine(world: &World, locals: &Locals, generated: &Generated) -> Vec<Line> {
    let (labels, names) = (FxHashMap::default(), FxHashMap::default());
    let mut printer = Printer {
        world,
        locals,
        lines: Vec::new(),
        depth: 0,
        span: ByteSpan::default(),
        labels,
        names,
        stems: FxHashMap::default(),
        exits: None,
        undeclared: FxHashSet::default(),
        placed: Vec::new(),
    };
    let symbol = world.ty(generated.machine);
    generated.methods.last().into_iter().for_each(|(stub, body)| printer.method(stub, body));
    printer.line(String::new());
    let keyword = if symbol.is_value_type() { "struct" } else { "sealed class" };
    printer.braced(format!("{keyword} {} : IAsyncStateMachine", world.display(&symbol.own_type())), |printer| {
        for field in &world.members(&symbol).fields {
            printer.span = field.name.span;
            printer.line(format!("public {} {};", world.display(&field.ty), field.name.kind));
        }
        printer.span = ByteSpan::default();
        printer.line(String::new());
        let move_next = generated.methods.iter().filter(|method| method.0.method == Some(generated.move_next));
        move_next.for_each(|(function, body)| printer.method(function, body));
    });
    printer.lines
}

/// From 1.
fn next_use(stems: &mut FxHashMap<String, usize>, stem: &str) -> usize {
    *stems.entry(stem.to_owned()).and_modify(|count| *count += 1).or_insert(1)
}

impl Printer<'_> {
    fn line(&mut self, text: String) {
        let text = if text.is_empty() { text } else { "    ".repeat(self.depth) + &text };
        self.lines.push(Line { text, span: known_span(self.span) });
    }

    fn braced(&mut self, head: String, inside: impl FnOnce(&mut Self)) {
        self.line(head + " {");
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.line("}".into());
    }

    fn method(&mut self, function: &Function, body: &Node) {
        let name = function.method.map(|id| self.world.method(id).name.kind.clone()).unwrap_or_default();
        let parameters: Vec<String> = function
            .parameters
            .iter()
            .map(|&id| format!("{} {}", self.world.display(&self.locals[id].ty), self.name(id)))
            .collect();
        self.braced(
            format!("{} {name}({})", self.world.display(&function.returns), parameters.join(", ")),
            |printer| printer.statement(body),
        );
        // Only now is it known which labels a printed jump names.
        let mut placed = std::mem::take(&mut self.placed).into_iter().peekable();
        let mut positions = 0..;
        self.lines.retain_mut(|line| {
            let position = positions.next();
            let Some((_, label)) = placed.next_if(|(at, _)| Some(*at) == position) else { return true };
            let name = self.labels.get(&label);
            name.inspect(|name| line.text = format!("{}{name}:", line.text.trim_end_matches(':'))).is_some()
        });
    }

    fn name(&mut self, id: VariableId) -> String {
        let variable = &self.locals[id];
        let stem = match (variable.role, &variable.name) {
            (_, Some(name)) => return name.to_string(),
            (Role::Hidden("the state"), _) => return "state".into(),
            (Role::Hidden("`this`"), _) => return "self".into(),
            (Role::Hidden(holds @ ("the result" | "the exception" | "the state machine")), _) => {
                return holds.rsplit(' ').next().unwrap_or(holds).into();
            }
            (Role::Hidden("an awaiter"), _) => "awaiter",
            (Role::Closure, _) => "closure",
            _ => "temp",
        };
        self.names.entry(id).or_insert_with(|| format!("{stem}{}", next_use(&mut self.stems, stem))).clone()
    }

    fn jump(&mut self, label: Label) -> String {
        let name = || format!("label{}", next_use(&mut self.stems, "label"));
        match self.exits {
            Some((next, _)) if next == label => "continue;".into(),
            Some((_, end)) if end == label => "break;".into(),
            _ => format!("goto {};", self.labels.entry(label).or_insert_with(name)),
        }
    }

    fn statement(&mut self, node: &Node) {
        let outer = self.span;
        self.span = known_span(node.span).unwrap_or(outer);
        for &id in node.declared() {
            match self.locals[id].role {
                // These two are first set through a field, or in an inner block.
                Role::Hidden("the state machine" | "the result") => {
                    let text = format!("{} {};", self.world.display(&self.locals[id].ty), self.name(id));
                    self.line(text);
                }
                _ => _ = self.undeclared.insert(id),
            }
        }
        self.statement_kind(node);
        self.span = outer;
    }

    fn statement_kind(&mut self, node: &Node) {
        let is_empty = |node: &Node| !node.contains(&|part| !matches!(part.kind, Kind::Block(_)));
        let text = match (&node.kind, &node.children[..]) {
            (
                Kind::Loop,
                [
                    Node { kind: Kind::Goto(_), .. },
                    _,
                    body,
                    Node { kind: Kind::Label(next), .. },
                    steps,
                    _,
                    Node { kind: Kind::GotoIf(..), children: test, .. },
                    last @ Node { kind: Kind::Label(end), .. },
                ],
            ) => {
                let (condition, outer) = (self.expression(&test[0]), self.exits.replace((*next, *end)));
                let steps: Vec<String> = steps.children.iter().map(|step| self.expression(step)).collect();
                let head = if steps.is_empty() {
                    format!("while ({condition})")
                } else {
                    format!("for (; {condition}; {})", steps.join(", "))
                };
                self.braced(head, |printer| printer.statement(body));
                self.exits = outer;
                return self.statement(last);
            }
            (Kind::Block(_) | Kind::Loop | Kind::Sequence(_) | Kind::Spill(_), parts) => {
                return parts.iter().for_each(|part| self.statement(part));
            }
            (Kind::Variable(_) | Kind::Constant(_) | Kind::MustNotReach(_) | Kind::Unreachable, _) => return,
            (Kind::If, [condition, then, otherwise]) if node.ty == Type::Void => {
                let head = format!("if ({})", self.expression(condition));
                self.braced(head, |printer| printer.statement(then));
                if !is_empty(otherwise) {
                    self.braced("else".into(), |printer| printer.statement(otherwise));
                }
                return;
            }
            (Kind::Try | Kind::Finally, [body, handlers @ ..]) => {
                self.braced("try".into(), |printer| printer.statement(body));
                return handlers.iter().for_each(|handler| self.handler(handler));
            }
            (Kind::Switch(table, otherwise), [key]) => {
                let is_state = key.variable().is_some_and(|id| self.locals[id].role == Role::Hidden("the state"));
                let key = self.expression(key);
                for (value, label) in table.iter() {
                    if is_state {
                        // A state that resumes inside a `try` has a label at each level.
                        let stem = format!("resume{}", value.to_string().replace('-', "_"));
                        let name = || format!("{stem}{}", "_inside".repeat(next_use(&mut self.stems, &stem) - 1));
                        self.labels.entry(*label).or_insert_with(name);
                    }
                    let jump = self.jump(*label);
                    self.line(format!("if ({key} == {value}) {jump}"));
                }
                if is_state { return } else { self.jump(*otherwise) }
            }
            (Kind::Label(label), _) => {
                self.placed.push((self.lines.len(), *label));
                ":".into()
            }
            (Kind::Goto(label), _) => self.jump(*label),
            (Kind::GotoIf(label, sense), [condition]) => format!(
                "if ({}) {}",
                self.expression(&if *sense { condition.clone() } else { condition.clone().negated() }),
                self.jump(*label)
            ),
            (Kind::Return | Kind::Throw, value) => {
                let keyword = if matches!(node.kind, Kind::Return) { "return" } else { "throw" };
                value.first().map_or(format!("{keyword};"), |value| format!("{keyword} {};", self.expression(value)))
            }
            (Kind::Assign, [Node { kind: Kind::Variable(id), ty, .. }, _]) if self.undeclared.contains(id) => {
                self.undeclared.remove(id);
                format!("{} {};", self.world.display(ty), self.expression(node))
            }
            _ => self.expression(node) + ";",
        };
        self.line(text);
    }

    fn handler(&mut self, handler: &Node) {
        let (Kind::Catch(catch), [filter, body]) = (&handler.kind, &handler.children[..]) else {
            return self.braced("finally".into(), |printer| printer.statement(handler));
        };
        let name = catch.exception.map(|id| format!(" {}", self.name(id))).unwrap_or_default();
        let filter =
            if filter.truth() == Some(true) { String::new() } else { format!(" when ({})", self.expression(filter)) };
        self.braced(format!("catch ({}{name}){filter}", self.world.display(&catch.ty)), |printer| {
            printer.statement(body)
        });
    }

    fn list(&mut self, nodes: &[Node]) -> String {
        nodes.iter().map(|node| self.expression(node)).collect::<Vec<_>>().join(", ")
    }

    /// In parentheses, unless it binds tightly.
    fn operand(&mut self, node: &Node) -> String {
        match &node.kind {
            Kind::Retype | Kind::Box => self.operand(&node.children[0]),
            Kind::Assign
            | Kind::Arithmetic(_)
            | Kind::Compare(_)
            | Kind::AndAlso
            | Kind::OrElse
            | Kind::If
            | Kind::Coalesce
            | Kind::Convert(_)
            | Kind::Cast
            | Kind::As
            | Kind::Is(_) => format!("({})", self.expression(node)),
            _ => self.expression(node),
        }
    }

    fn expression(&mut self, node: &Node) -> String {
        let (world, ty) = (self.world, self.world.display(&node.ty));
        match (&node.kind, &node.children[..]) {
            (Kind::Constant(value), _) => constant(value, &node.ty),
            (Kind::Variable(id), _) => self.name(*id),
            (Kind::Field(field), []) => format!("{}.{}", world.display(&field.owner), field.symbol.name.kind),
            (Kind::Field(field), [holder])
                if holder.variable().is_some_and(|id| self.locals[id].role == Role::This) =>
            {
                field.symbol.name.kind.to_string()
            }
            (Kind::Field(field), [holder]) => format!("{}.{}", self.operand(holder), field.symbol.name.kind),
            (Kind::Element, [array, indexes @ ..]) => format!("{}[{}]", self.operand(array), self.list(indexes)),
            (Kind::Length, [array]) => format!("{}.Length", self.operand(array)),
            (Kind::Call(method, _), operands) => self.call(method, operands),
            (Kind::New(_), arguments) => format!("new {ty}({})", self.list(arguments)),
            (Kind::NewArray, lengths) => format!("new {}[{}]", world.display(&node.ty.parts()[0]), self.list(lengths)),
            (Kind::ArrayOf(_), items) => format!("new {ty} {{ {} }}", self.list(items)),
            (Kind::Delegate(method, _), receiver) => format!(
                "new {ty}({}{})",
                receiver.first().map(|it| self.operand(it) + ".").unwrap_or_default(),
                world.method(method.id).name.kind
            ),
            (Kind::Assign, [place, value]) => format!("{} = {}", self.expression(place), self.expression(value)),
            (Kind::Address(passing), [place]) => {
                format!("{} {}", ["", "ref", "out", "in"][*passing as usize], self.expression(place))
            }
            (Kind::Negate | Kind::Complement | Kind::Not, [inner]) => format!(
                "{}{}",
                match node.kind {
                    Kind::Negate => '-',
                    Kind::Not => '!',
                    _ => '~',
                },
                self.operand(inner)
            ),
            (Kind::If, [condition, then, otherwise]) => {
                format!("{} ? {} : {}", self.operand(condition), self.expression(then), self.expression(otherwise))
            }
            (Kind::IfNotNull, [receiver, access, _]) => {
                format!("{}?{}", self.operand(receiver), self.expression(access))
            }
            (Kind::Retype | Kind::Box, [inner]) => self.expression(inner),
            (Kind::Convert(_) | Kind::Cast, [inner]) => format!("({ty}){}", self.operand(inner)),
            (Kind::As, [inner]) => format!("{} as {ty}", self.operand(inner)),
            (Kind::Is(wanted), [inner]) => format!("{} is {}", self.operand(inner), world.display(wanted)),
            (Kind::TypeOf(named), _) => format!("typeof({})", world.display(named)),
            (Kind::SizeOf(named), _) => format!("sizeof({})", world.display(named)),
            (Kind::Throw, [exception]) => format!("throw {}", self.expression(exception)),
            (Kind::Sequence(_), parts) if let Some(text) = self.interpolation(parts) => text,
            (Kind::Sequence(_) | Kind::Spill(_) | Kind::Block(_), parts) => format!("({})", self.list(parts)),
            (Kind::OnStack, _) => String::new(),
            (Kind::ConstantSpan(_) | Kind::StackAllocate, _) => "[…]".into(),
            (kind, [left, right]) => {
                format!("{} {} {}", self.operand(left), operator(kind).token(), self.operand(right))
            }
            _ => "default".into(),
        }
    }

    /// The calls that fill an interpolation handler, folded back into the string that was written.
    fn interpolation(&mut self, parts: &[Node]) -> Option<String> {
        let name = |node: &Node| {
            if let Kind::Call(method, _) = &node.kind {
                self.world.method(method.id).name.kind.clone()
            } else {
                "".into()
            }
        };
        let [_, appends @ .., last] = parts else { return None };
        (&*name(last) == "ToStringAndClear").then_some(())?;
        let is_literal: Vec<bool> = appends.iter().map(|append| &*name(append) == "AppendLiteral").collect();
        let piece = |(append, is_literal): (&Node, bool)| match self.list(append.children.get(1..).unwrap_or_default())
        {
            text if is_literal => text.get(1..text.len() - 1).unwrap_or_default().into(),
            hole => format!("{{{hole}}}"),
        };
        Some(format!("$\"{}\"", appends.iter().zip(is_literal).map(piece).collect::<String>()))
    }

    fn call(&mut self, method: &Method, operands: &[Node]) -> String {
        let symbol = self.world.method(method.id);
        let (target, arguments) = match operands.split_first() {
            Some((receiver, rest)) if !symbol.is_static() || symbol.is_extension() => (self.operand(receiver), rest),
            _ => (self.world.display(&method.owner), operands),
        };
        let is_accessor =
            symbol.modifiers.contains(Modifiers::ACCESSOR) || matches!(symbol.code, Code::Getter | Code::Setter);
        match (symbol.name.kind.split_once('_').filter(|_| is_accessor), arguments) {
            (Some(("get", name)), []) => format!("{target}.{name}"),
            (Some(("get", _)), indexes) => format!("{target}[{}]", self.list(indexes)),
            (Some(("set", name)), [value]) => format!("{target}.{name} = {}", self.expression(value)),
            (Some(("set", _)), [indexes @ .., value]) => {
                format!("{target}[{}] = {}", self.list(indexes), self.expression(value))
            }
            _ => format!("{target}.{}({})", symbol.name.kind, self.list(arguments)),
        }
    }
}

fn operator(kind: &Kind) -> Operator {
    match kind {
        Kind::Compare(operator) => *operator,
        Kind::AndAlso => Operator::AndAlso,
        Kind::OrElse => Operator::OrElse,
        Kind::Arithmetic(Arithmetic::Add(_)) => Operator::Add,
        Kind::Arithmetic(Arithmetic::Subtract(_)) => Operator::Subtract,
        Kind::Arithmetic(Arithmetic::Multiply(_)) => Operator::Multiply,
        Kind::Arithmetic(Arithmetic::Divide | Arithmetic::DivideUnsigned) => Operator::Divide,
        Kind::Arithmetic(Arithmetic::Remainder | Arithmetic::RemainderUnsigned) => Operator::Remainder,
        Kind::Arithmetic(Arithmetic::And) => Operator::And,
        Kind::Arithmetic(Arithmetic::Or) => Operator::Or,
        Kind::Arithmetic(Arithmetic::Xor) => Operator::Xor,
        Kind::Arithmetic(Arithmetic::ShiftLeft) => Operator::ShiftLeft,
        Kind::Arithmetic(_) => Operator::ShiftRight,
        _ => Operator::Coalesce,
    }
}

fn constant(value: &Value, ty: &Type) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Integer(value) if *ty == Type::BOOL => (*value != 0).to_string(),
        Value::Integer(unit) if *ty == Type::CHAR => {
            format!("{:?}", char::from_u32(*unit as u32).unwrap_or(char::REPLACEMENT_CHARACTER))
        }
        Value::Integer(value) => value.to_string(),
        Value::Float(value) => format!("{value:?}"),
        Value::Decimal(digits, 0) => format!("{digits}m"),
        Value::Decimal(digits, scale) => format!("{digits}e-{scale}m"),
        Value::String(units) => format!("{:?}", String::from_utf16_lossy(units)),
    }
}
