//! Statements.

use super::{Converter, Result, after, at, child, children, parts, parts_of_kind};
use crate::SyntaxError;
use crate::tree::*;
use tree_sitter::Node;

impl Converter<'_> {
    pub(super) fn statement(&mut self, node: Node) -> Result<Stmt> {
        self.nested(node, |this| this.statement_kind(node))
    }

    fn inner_statement(&mut self, node: Node, field: &str) -> Result<Box<Stmt>> {
        self.statement(self.field(node, field)?).map(Box::new)
    }

    fn last_statement(&mut self, node: Node) -> Result<Box<Stmt>> {
        self.statement(self.last_part(node)?).map(Box::new)
    }

    fn statement_kind(&mut self, node: Node) -> Result<StmtKind> {
        let operand = || parts(node).first().copied();
        Ok(match node.kind() {
            "block" | "empty_statement" => StmtKind::Block(self.each(parts(node), Self::statement)?),
            "expression_statement" => StmtKind::Expr(self.expr(self.last_part(node)?)?),
            "local_declaration_statement" => {
                self.check_modifiers(node, None)?;
                self.declaration(node, self.last_part(node)?)?
            }
            "local_function_statement" => {
                self.check_modifiers(node, None)?;
                StmtKind::Function(self.function(node)?.into())
            }
            "if_statement" => StmtKind::If(
                self.expr(self.field(node, "condition")?)?,
                self.inner_statement(node, "consequence")?,
                self.optional(node.child_by_field_name("alternative"), Self::statement)?.map(Box::new),
            ),
            "do_statement" => {
                StmtKind::DoWhile(self.inner_statement(node, "body")?, self.expr(self.field(node, "condition")?)?)
            }
            "while_statement" | "for_statement" => StmtKind::For {
                start: self.for_clause(node, "initializer")?,
                condition: self.optional(node.child_by_field_name("condition"), Self::expr)?,
                steps: self.for_clause(node, "update")?,
                body: self.inner_statement(node, "body")?,
            },
            "foreach_statement" => {
                let left = self.field(node, "left")?;
                let target = match node.child_by_field_name("type").filter(|_| left.kind() == "identifier") {
                    Some(ty) => at(ExprKind::Declare(self.ty(ty)?, self.variable(left)), left),
                    None => self.expr(left)?,
                };
                let (is_async, collection) = (self.awaits(node), self.expr(self.field(node, "right")?)?);
                StmtKind::Foreach { is_async, target, collection, body: self.inner_statement(node, "body")? }
            }
            "switch_statement" => {
                StmtKind::Switch(self.expr(self.field(node, "value")?)?, self.sections(self.field(node, "body")?)?)
            }
            "try_statement" => StmtKind::Try(
                self.inner_statement(node, "body")?,
                self.each(parts_of_kind(node, "catch_clause"), Self::catch)?,
                self.optional(child(node, "finally_clause"), Self::last_statement)?,
            ),
            "using_statement" => match parts(node)[0] {
                resource if resource.kind() == "variable_declaration" => {
                    StmtKind::Block(vec![at(self.declaration(node, resource)?, resource), *self.last_statement(node)?])
                }
                resource => StmtKind::Using {
                    is_async: self.awaits(node),
                    resource: self.expr(resource)?,
                    body: self.last_statement(node)?,
                },
            },
            "lock_statement" => StmtKind::Lock(self.expr(parts(node)[0])?, self.last_statement(node)?),
            "checked_statement" => StmtKind::Checked(child(node, "checked").is_some(), self.last_statement(node)?),
            "unsafe_statement" => self.last_statement(node)?.kind,
            "fixed_statement" => StmtKind::Unmodelled("`fixed`".into()),
            "labeled_statement" => StmtKind::Labeled(self.name(parts(node)[0]).kind, self.last_statement(node)?),
            "goto_statement" => match (child(node, "case").or_else(|| child(node, "default")), operand()) {
                (None, Some(label)) if self.text(label) != "default" => StmtKind::Goto(self.name(label).kind),
                (None, _) => StmtKind::GotoCase(None),
                (_, value) => StmtKind::GotoCase(self.optional(value, Self::expr)?),
            },
            "break_statement" if operand().is_none() => StmtKind::Break,
            "continue_statement" if operand().is_none() => StmtKind::Continue,
            "return_statement" => {
                self.traits.set(Modifiers::RETURNS_VALUE, operand().is_some());
                StmtKind::Return(self.optional(operand(), Self::expr)?)
            }
            "throw_statement" => StmtKind::Throw(self.optional(operand(), Self::expr)?),
            "yield_statement" => {
                self.traits |= Modifiers::ITERATOR;
                StmtKind::Yield(self.optional(operand(), Self::expr)?)
            }
            _ => return self.unexpected(node),
        })
    }

    fn awaits(&mut self, node: Node) -> bool {
        let awaits = child(node, "await").is_some();
        self.traits |= if awaits { Modifiers::AWAIT } else { Modifiers::empty() };
        awaits
    }

    fn declaration(&mut self, statement: Node, declaration: Node) -> Result<StmtKind> {
        self.awaits(statement);
        let (ty, variables) = self.variables(declaration)?;
        // The grammar can read `await task;` as a variable of a type named `await`.
        if let (TypeKind::Named(None, keyword, _), [(name, None)]) = (&ty.kind, &variables[..])
            && &**keyword == "await"
        {
            self.count_await(declaration)?;
            let task = At { kind: ExprKind::Name(name.kind.clone(), Vec::new()), span: name.span };
            return Ok(StmtKind::Expr(at(ExprKind::Await(task.into()), declaration)));
        }
        if let (TypeKind::Var, [_, (second, _), ..]) = (&ty.kind, &variables[..]) {
            return Err(SyntaxError::invalid("`var` can only declare one variable at a time.", second.span));
        }
        Ok(StmtKind::Declare(self.modifiers(statement), ty, variables))
    }

    fn for_clause(&mut self, node: Node, field: &str) -> Result<Vec<Stmt>> {
        let items: Vec<Node> = node
            .children_by_field_name(field, &mut node.walk())
            .filter(|item| item.is_named() && !item.is_extra())
            .collect();
        self.each(items, |this, item| {
            this.nested(item, |this| match item.kind() {
                "variable_declaration" => this.declaration(item, item),
                _ => this.expr(item).map(StmtKind::Expr),
            })
        })
    }

    /// The grammar gives each label a section of its own, so those without statements join the next.
    fn sections(&mut self, body: Node) -> Result<Vec<Section>> {
        let mut sections: Vec<Section> = Vec::new();
        for node in parts(body) {
            let label = match after(node, "case") {
                Some(pattern) => Some(self.case(pattern, node)?),
                None => None,
            };
            let statements = children(node).into_iter().skip_while(|child| child.kind() != ":").filter(Node::is_named);
            let body = self.each(statements, Self::statement)?;
            let mut labels =
                sections.pop_if(|previous| previous.body.is_empty()).map_or_else(Vec::new, |previous| previous.labels);
            labels.push(label);
            sections.push(Section { labels, body });
        }
        Ok(sections)
    }

    fn catch(&mut self, node: Node) -> Result<Catch> {
        let declared = |field| child(node, "catch_declaration")?.child_by_field_name(field);
        Ok(Catch {
            ty: self.optional(declared("type"), Self::ty)?,
            name: declared("name").map(|name| self.variable(name)),
            filter: self
                .optional(child(node, "catch_filter_clause"), |this, filter| this.expr(this.last_part(filter)?))?,
            body: *self.inner_statement(node, "body")?,
        })
    }
}
