//! Query expressions, which the language defines as method calls on lambdas.
//!
//! When a clause brings a second range variable into scope, both travel on in an object of an anonymous type.

use super::{Converter, Result, after, at, child, children, parts};
use crate::tree::*;
use tree_sitter::Node;

struct Chain {
    source: Expr,
    /// The parameter of the next clause's lambda.
    parameter: Name,
    /// Where this query's variables start in [`Converter::ranges`].
    first_range: usize,
    has_clauses: bool,
}

impl Converter<'_> {
    /// The path to a range variable that has been packed into another.
    pub(super) fn range_variable(&self, name: &Name, node: Node) -> Option<ExprKind> {
        let (first, rest) = self.ranges.iter().rfind(|path| path.last() == Some(name))?.split_first()?;
        let step = |target, name: &Name| ExprKind::Member(at(target, node).into(), at(name.clone(), node), Vec::new());
        Some(rest.iter().fold(ExprKind::Name(first.clone(), Vec::new()), step))
    }

    pub(super) fn query(&mut self, node: Node) -> Result<Expr> {
        let (clauses, depth) = (parts(node), self.depth);
        let (parameter, source) = self.range_source(clauses[0])?;
        let mut chain =
            Chain { source, parameter: parameter.clone(), first_range: self.ranges.len(), has_clauses: false };
        self.ranges.push(vec![parameter]);
        let mut rest = clauses[1..].iter().copied().peekable();
        while let Some(clause) = rest.next() {
            self.deepen(clause)?;
            let select = rest.next_if(|next| {
                next.kind() == "select_clause" && matches!(clause.kind(), "from_clause" | "join_clause")
            });
            self.clause(&mut chain, clause, select)?;
        }
        self.ranges.truncate(chain.first_range);
        self.depth = depth;
        Ok(chain.source)
    }

    /// The variable and the sequence of a `from` or a `join`.
    fn range_source(&mut self, clause: Node) -> Result<(Name, Expr)> {
        let tokens = children(clause);
        let Some(keyword) = tokens.iter().position(|token| token.kind() == "in") else {
            return self.unexpected(clause);
        };
        let mut source = self.expr(tokens[keyword + 1])?;
        if let Some(ty) = self.optional(clause.child_by_field_name("type"), Self::ty)? {
            let cast = ExprKind::Member(source.into(), at("Cast".into(), clause), vec![ty]);
            source = at(ExprKind::Call(at(cast, clause).into(), Vec::new()), clause);
        }
        Ok((self.variable(tokens[keyword - 1]).kind, source))
    }

    fn clause(&mut self, chain: &mut Chain, node: Node, select: Option<Node>) -> Result<()> {
        let own = [chain.parameter.clone()];
        let is_identity = |value: &Expr| matches!(&value.kind, ExprKind::Name(name, _) if *name == own[0]);
        match node.kind() {
            "identifier" => {
                self.ranges.truncate(chain.first_range);
                (chain.parameter, chain.has_clauses) = (self.variable(node).kind, false);
                self.ranges.push(vec![chain.parameter.clone()]);
            }
            "where_clause" => chain.call("Where", vec![lambda(&own, self.expr(self.last_part(node)?)?)], node),
            "select_clause" => match self.expr(self.last_part(node)?)? {
                value if is_identity(&value) && chain.has_clauses => {}
                value => chain.call("Select", vec![lambda(&own, value)], node),
            },
            "group_clause" => {
                let (element, key) = (self.expr(parts(node)[0])?, self.expr(self.last_part(node)?)?);
                let element = (!is_identity(&element)).then(|| lambda(&own, element));
                chain.call("GroupBy", [lambda(&own, key)].into_iter().chain(element).collect(), node);
            }
            "order_by_clause" => {
                for (index, ordering) in children(node)[1..].split(|token| token.kind() == ",").enumerate() {
                    let direction =
                        if ordering.last().is_some_and(|last| last.kind() == "descending") { "Descending" } else { "" };
                    let method = format!("{}{direction}", if index == 0 { "OrderBy" } else { "ThenBy" });
                    self.deepen(node)?;
                    chain.call(&method, vec![lambda(&own, self.expr(ordering[0])?)], node);
                }
            }
            "let_clause" => {
                let (name, value) = (self.variable(parts(node)[0]).kind, self.expr(self.last_part(node)?)?);
                let pair = self.pack(chain, name, value, node);
                chain.call("Select", vec![lambda(&own, pair)], node);
            }
            _ => self.second_source(chain, node, select)?,
        }
        Ok(())
    }

    fn second_source(&mut self, chain: &mut Chain, node: Node, select: Option<Node>) -> Result<()> {
        let outer = chain.parameter.clone();
        let own = [outer.clone()];
        let (mut name, source) = self.range_source(node)?;
        let (method, mut arguments) = match after(node, "on").zip(after(node, "equals")) {
            None => ("SelectMany", vec![lambda(&own, source)]),
            Some((outer_key, inner_key)) => {
                let keys =
                    vec![source, lambda(&own, self.expr(outer_key)?), lambda(&[name.clone()], self.expr(inner_key)?)];
                let group = child(node, "join_into_clause");
                if let Some(group) = group {
                    name = self.variable(self.last_part(group)?).kind;
                }
                (if group.is_some() { "GroupJoin" } else { "Join" }, keys)
            }
        };
        let result = match select {
            Some(select) => self.expr(self.last_part(select)?)?,
            None => self.pack(chain, name.clone(), at(ExprKind::Name(name.clone(), Vec::new()), node), node),
        };
        arguments.push(lambda(&[outer, name], result));
        chain.call(method, arguments, node);
        Ok(())
    }

    /// `new { parameter, name = value }`, which the following clauses then take as their parameter.
    fn pack(&mut self, chain: &mut Chain, name: Name, value: Expr, node: Node) -> Expr {
        let packed: Name = format!("<>h__TransparentIdentifier{}", self.ranges.len()).into();
        let outer = std::mem::replace(&mut chain.parameter, packed.clone());
        self.ranges.push(vec![name.clone()]);
        for path in &mut self.ranges[chain.first_range..] {
            path.insert(0, packed.clone());
        }
        at(
            ExprKind::NewAnonymous(vec![(outer.clone(), at(ExprKind::Name(outer, Vec::new()), node)), (name, value)]),
            node,
        )
    }
}

impl Chain {
    fn call(&mut self, method: &str, arguments: Vec<Expr>, node: Node) {
        let source = std::mem::replace(&mut self.source, at(ExprKind::Receiver, node));
        let method = at(ExprKind::Member(source.into(), at(method.into(), node), Vec::new()), node);
        self.source = at(ExprKind::Call(method.into(), arguments.into_iter().map(Argument::plain).collect()), node);
        self.has_clauses = true;
    }
}

fn lambda(parameters: &[Name], body: Expr) -> Expr {
    let span = body.span;
    let parameters = parameters.iter().map(|name| Parameter::plain(At { kind: name.clone(), span }, None)).collect();
    let function = Function {
        parameters,
        body: Some(Body::Arrow(body).into()),
        ..Function::named(At { kind: "lambda".into(), span })
    };
    At { kind: ExprKind::Lambda(function.into()), span }
}
