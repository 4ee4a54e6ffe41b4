//! Expressions.

use super::types::rank_of;
use super::{Converter, Result, after, at, child, children, parts};
use crate::span_of;
use crate::tree::*;
use tree_sitter::Node;

impl Converter<'_> {
    pub(super) fn expr(&mut self, node: Node) -> Result<Expr> {
        self.nested(node, |this| this.expr_kind(node))
    }

    fn operand(&mut self, node: Node, field: &str) -> Result<Box<Expr>> {
        self.expr(self.field(node, field)?).map(Box::new)
    }

    fn last_operand(&mut self, node: Node) -> Result<Box<Expr>> {
        self.expr(self.last_part(node)?).map(Box::new)
    }

    fn first_operand(&mut self, node: Node) -> Result<Box<Expr>> {
        self.expr(children(node)[0]).map(Box::new)
    }

    fn expr_kind(&mut self, node: Node) -> Result<ExprKind> {
        let receiver = || Box::new(at(ExprKind::Receiver, node));
        Ok(match node.kind() {
            "identifier" | "generic_name" => {
                let (name, arguments) = self.simple_name(node)?;
                self.mentioned.push(name.clone());
                self.range_variable(&name, node).unwrap_or(ExprKind::Name(name, arguments))
            }
            "predefined_type" | "qualified_name" | "alias_qualified_name" => self.ty(node)?.as_expr().kind,
            "this" => ExprKind::This,
            "base" => ExprKind::Base,
            "interpolated_string_expression" => ExprKind::Interpolated(self.pieces(node)?),
            kind if kind.ends_with("_literal") => ExprKind::Literal(self.literal(node)?),
            "parenthesized_expression" => self.last_operand(node)?.kind,
            "member_access_expression" if child(node, "->").is_some() => ExprKind::Unmodelled("A pointer".into()),
            "member_access_expression" | "member_binding_expression" => {
                let target = if node.kind() == "member_access_expression" {
                    self.operand(node, "expression")?
                } else {
                    receiver()
                };
                let name_node = self.field(node, "name")?;
                let (name, arguments) = self.simple_name(name_node)?;
                ExprKind::Member(target, at(name, name_node), arguments)
            }
            "invocation_expression" => self.invocation(node)?,
            "element_access_expression" => {
                ExprKind::Index(self.operand(node, "expression")?, self.arguments(self.field(node, "subscript")?)?)
            }
            "element_binding_expression" => self.brackets(node)?,
            "conditional_access_expression" => {
                let (target, mut rest) = (self.operand(node, "condition")?, self.last_operand(node)?);
                bind_to_receiver(&mut rest);
                ExprKind::IfNotNull(target, rest)
            }
            "prefix_unary_expression" | "postfix_unary_expression" => self.unary(node)?,
            "binary_expression" => {
                let Some(operator) = Operator::from_token(self.text(self.field(node, "operator")?), false) else {
                    return self.unexpected(node);
                };
                let (left, right) = (self.operand(node, "left")?, self.operand(node, "right")?);
                match (operator, &left.kind, &right.kind) {
                    (Operator::Add, ExprKind::Literal(Literal::Utf8(start)), ExprKind::Literal(Literal::Utf8(end))) => {
                        ExprKind::Literal(Literal::Utf8([&start[..], end].concat()))
                    }
                    _ => ExprKind::Binary(operator, left, right),
                }
            }
            "assignment_expression" => {
                let operator =
                    Operator::from_token(self.text(self.field(node, "operator")?).trim_end_matches('='), false);
                assignment(operator, *self.operand(node, "left")?, self.operand(node, "right")?)
            }
            "conditional_expression" => ExprKind::Conditional(
                self.operand(node, "condition")?,
                self.operand(node, "consequence")?,
                self.operand(node, "alternative")?,
            ),
            "range_expression" => {
                let start = Some(children(node)[0]).filter(|start| start.kind() != "..");
                ExprKind::Range(
                    self.optional(start, Self::expr)?.map(Box::new),
                    self.optional(after(node, ".."), Self::expr)?.map(Box::new),
                )
            }
            "cast_expression" => ExprKind::Cast(self.ty(self.field(node, "type")?)?, self.operand(node, "value")?),
            "as_expression" => ExprKind::As(self.operand(node, "left")?, self.ty(self.field(node, "right")?)?),
            "is_expression" => {
                ExprKind::Is(self.operand(node, "left")?, self.pattern(self.field(node, "right")?)?.into())
            }
            "is_pattern_expression" => {
                ExprKind::Is(self.operand(node, "expression")?, self.pattern(self.field(node, "pattern")?)?.into())
            }
            "switch_expression" => {
                let value = self.first_operand(node)?;
                let arm = |this: &mut Self, arm: Node| Ok((this.case(parts(arm)[0], arm)?, *this.last_operand(arm)?));
                ExprKind::Switch(value, self.each(parts(node).split_off(1), arm)?)
            }
            "object_creation_expression" | "implicit_object_creation_expression" => {
                ExprKind::New(std::rc::Rc::new(Creation {
                    ty: self.optional(node.child_by_field_name("type"), Self::ty)?,
                    arguments: self.optional(child(node, "argument_list"), Self::arguments)?.unwrap_or_default(),
                    initializer: self.items(node)?,
                }))
                .into_array_if_so()
            }
            "array_creation_expression" | "stackalloc_expression" => {
                let (element, brackets) = self.array_type(self.field(node, "type")?)?;
                let (sizes, items) = (self.each(parts(brackets), Self::expr)?, self.items(node)?);
                let on_stack = node.kind() == "stackalloc_expression";
                ExprKind::NewArray { element: Some(element), rank: rank_of(brackets), sizes, items, on_stack }
            }
            "implicit_array_creation_expression" | "implicit_stackalloc_expression" => {
                let on_stack = node.kind() == "implicit_stackalloc_expression";
                ExprKind::NewArray {
                    element: None,
                    rank: rank_of(node),
                    sizes: Vec::new(),
                    items: self.items(node)?,
                    on_stack,
                }
            }
            "anonymous_object_creation_expression" => self.anonymous_object(node)?,
            "with_expression" => ExprKind::With(
                self.first_operand(node)?,
                self.each(parts(node).split_off(1), |this, item| {
                    let name = at(ExprKind::Name(this.name(parts(item)[0]).kind, Vec::new()), parts(item)[0]);
                    Ok(at(ExprKind::Assign(None, name.into(), this.last_operand(item)?), item))
                })?,
            ),
            "initializer_expression" => ExprKind::Initializer(self.each(parts(node), Self::expr)?),
            "collection_expression" => ExprKind::Collection(self.each(parts(node), |this, element| {
                let element = this.last_part(element)?;
                Ok(element_or_spread(*this.last_operand(element)?, element.kind() == "spread_element"))
            })?),
            "tuple_expression" => ExprKind::Tuple(self.arguments(node)?),
            "declaration_expression" => {
                let ty = self.ty(self.field(node, "type")?)?;
                self.designation(&ty, self.last_part(node)?)?.kind
            }
            "lambda_expression" | "anonymous_method_expression" => ExprKind::Lambda(self.lambda(node)?.into()),
            "query_expression" => self.query(node)?.kind,
            "await_expression" => {
                self.count_await(node)?;
                ExprKind::Await(self.last_operand(node)?)
            }
            "throw_expression" => ExprKind::Throw(self.last_operand(node)?),
            "ref_expression" => ExprKind::Ref(self.last_operand(node)?),
            "checked_expression" => ExprKind::Checked(child(node, "checked").is_some(), self.last_operand(node)?),
            "default_expression" => ExprKind::Default(self.optional(node.child_by_field_name("type"), Self::ty)?),
            "typeof_expression" => ExprKind::TypeOf(self.ty(self.field(node, "type")?)?),
            "sizeof_expression" => ExprKind::SizeOf(self.ty(self.field(node, "type")?)?),
            "makeref_expression" | "reftype_expression" | "refvalue_expression" => {
                ExprKind::Unmodelled("A typed reference".into())
            }
            _ => return self.unexpected(node),
        })
    }

    pub(super) fn arguments(&mut self, list: Node) -> Result<Vec<Argument>> {
        self.each(parts(list), |this, node| {
            let name = node.child_by_field_name("name").map(|name| this.name(name).kind);
            let modifiers = this.modifiers(node) - Modifiers::THIS;
            Ok(match *this.last_operand(node)? {
                At { kind: ExprKind::Ref(value), .. } => Argument { name, modifiers: Modifiers::REF, value: *value },
                value => Argument { name, modifiers, value },
            })
        })
    }

    fn items(&mut self, node: Node) -> Result<Option<Vec<Expr>>> {
        self.optional(child(node, "initializer_expression"), |this, list| this.each(parts(list), Self::expr))
    }

    fn invocation(&mut self, node: Node) -> Result<ExprKind> {
        // `nameof(x)` does not capture a primary constructor's parameter.
        let (function, mentioned) = (self.operand(node, "function")?, self.mentioned.len());
        let arguments = self.arguments(self.field(node, "arguments")?)?;
        if matches!(&function.kind, ExprKind::Name(name, _) if &**name == "nameof") {
            self.mentioned.truncate(mentioned);
        }
        Ok(ExprKind::Call(function, arguments))
    }

    /// `[a, b]` is a collection unless it turns out to follow `?` or to be assigned in an initializer.
    fn brackets(&mut self, node: Node) -> Result<ExprKind> {
        Ok(ExprKind::Collection(
            self.arguments(node)?.into_iter().map(|argument| element_or_spread(argument.value, false)).collect(),
        ))
    }

    fn unary(&mut self, node: Node) -> Result<ExprKind> {
        let [first, second] = children(node)[..] else { return self.unexpected(node) };
        let is_postfix = node.kind() == "postfix_unary_expression";
        let (token, target) = if is_postfix { (second, first) } else { (first, second) };
        let target = Box::new(self.expr(target)?);
        Ok(match Operator::from_token(token.kind(), true) {
            Some(Operator::Not) if is_postfix => target.kind,
            Some(operator @ (Operator::Increment | Operator::Decrement)) => {
                ExprKind::Step { operator, is_postfix, target }
            }
            Some(operator) => ExprKind::Unary(operator, target),
            None => ExprKind::Unmodelled("A pointer".into()),
        })
    }

    fn anonymous_object(&mut self, node: Node) -> Result<ExprKind> {
        let mut members = Vec::new();
        for declarator in children(node).split(|part| matches!(part.kind(), "new" | "{" | "," | "}")) {
            members.push(match *declarator {
                [] => continue,
                [name, _, value] => (self.name(name).kind, self.expr(value)?),
                _ => match self.expr(declarator[0])? {
                    At { kind: ExprKind::Assign(None, name, value), .. } => {
                        (name.inferred_name().unwrap_or_default(), *value)
                    }
                    value => (value.inferred_name().map_or_else(|| self.unexpected(declarator[0]), Ok)?, value),
                },
            });
        }
        Ok(ExprKind::NewAnonymous(members))
    }

    /// `var (a, b)` becomes `(var a, var b)`.
    fn designation(&mut self, ty: &Type, node: Node) -> Result<Expr> {
        self.nested(node, |this| {
            if node.kind() != "parenthesized_variable_designation" {
                return Ok(ExprKind::Declare(ty.clone(), this.variable(node)));
            }
            let elements = parts(node).into_iter().map(|part| this.designation(ty, part).map(Argument::plain));
            elements.collect::<Result<_>>().map(ExprKind::Tuple)
        })
    }

    fn lambda(&mut self, node: Node) -> Result<Function> {
        let mut function = Function::named(At { kind: "lambda".into(), span: span_of(node) });
        let mut pending = Modifiers::empty();
        for part in children(node) {
            match part.kind() {
                "modifier" => {
                    let flag = self.modifier(part).unwrap_or_default();
                    *(if (Modifiers::STATIC | Modifiers::ASYNC).contains(flag) {
                        &mut function.modifiers
                    } else {
                        &mut pending
                    }) |= flag;
                }
                "implicit_parameter" => {
                    let modifiers = std::mem::take(&mut pending);
                    function.parameters.push(Parameter { modifiers, ..Parameter::plain(self.variable(part), None) });
                }
                "parameter_list" => function.parameters = self.parameters(part)?,
                "delegate" if child(node, "parameter_list").is_none() => {
                    function.modifiers |= Modifiers::ANY_PARAMETERS
                }
                _ => {}
            }
        }
        match node.child_by_field_name("type") {
            Some(keyword) if self.text(keyword) == "async" => function.modifiers |= Modifiers::ASYNC,
            returns => function.returns = self.optional(returns, Self::ty)?,
        }
        self.with_body(function, Some(self.last_part(node)?))
    }
}

impl ExprKind {
    /// The grammar can read `new int[] { … }` as the creation of an object whose type is an array.
    fn into_array_if_so(self) -> Self {
        match &self {
            ExprKind::New(creation) if let Some(At { kind: TypeKind::Array(element, rank), .. }) = &creation.ty => {
                let (element, items) = (Some((**element).clone()), creation.initializer.clone());
                ExprKind::NewArray { element, rank: *rank, sizes: Vec::new(), items, on_stack: false }
            }
            _ => self,
        }
    }
}

fn element_or_spread(value: Expr, is_spread: bool) -> (Expr, bool) {
    match value.kind {
        ExprKind::Range(None, Some(spread)) if !is_spread => (*spread, true),
        _ => (value, is_spread),
    }
}

/// Turns the brackets that start a chain into an index on the receiver.
fn bind_to_receiver(chain: &mut Expr) {
    match &mut chain.kind {
        ExprKind::Member(start, ..)
        | ExprKind::Call(start, _)
        | ExprKind::Index(start, _)
        | ExprKind::IfNotNull(start, _) => bind_to_receiver(start),
        ExprKind::Collection(elements) => {
            let index = |(value, is_range): (Expr, bool)| match is_range {
                true => At { span: value.span, kind: ExprKind::Range(None, Some(value.into())) },
                false => value,
            };
            let arguments = elements.drain(..).map(index).map(Argument::plain).collect();
            chain.kind = ExprKind::Index(At { kind: ExprKind::Receiver, span: chain.span }.into(), arguments);
        }
        _ => {}
    }
}

/// `a?.b = c` assigns only if `a` is not null, and `[key] = value` in an initializer sets an element.
fn assignment(operator: Option<Operator>, mut target: Expr, value: Box<Expr>) -> ExprKind {
    match target.kind {
        ExprKind::IfNotNull(receiver, rest) => {
            ExprKind::IfNotNull(receiver, At { span: rest.span, kind: assignment(operator, *rest, value) }.into())
        }
        _ => {
            if matches!(target.kind, ExprKind::Collection(_)) {
                bind_to_receiver(&mut target);
            }
            ExprKind::Assign(operator, target.into(), value)
        }
    }
}
