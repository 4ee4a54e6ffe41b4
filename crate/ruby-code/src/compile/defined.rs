//! `defined?`

use super::{Compiler, Done};
use crate::code::Op;
use crate::symbol::sym;
use crate::syntax::Node;
use crate::value::{ClassId, Value};

impl<'a> Compiler<'a> {
    pub(super) fn defined(&mut self, node: &'a Node) -> Done {
        let is_super = node.kind == "super" || node.field("method").is_some_and(|method| method.kind == "super");
        let (word, test) = match node.kind {
            "parenthesized_statements" | "begin" if node.named().count() == 1 => {
                return self.defined(self.inner(node)?);
            }
            "identifier" if ["__FILE__", "__LINE__"].contains(&self.text(node)) => ("expression", None),
            _ if is_super => ("super", Some("__has_super")),
            "identifier" if self.find(self.name(node)).is_some() => ("local-variable", None),
            "identifier" | "call" | "element_reference" => ("method", Some("__has_method")),
            "binary" | "unary"
                if !["&&", "||", "and", "or", "defined?"].contains(&self.part(node, "operator")?.kind)
                    && self.plain_value(node).is_none() =>
            {
                ("method", Some("__has_method"))
            }
            "instance_variable" => ("instance-variable", Some("__has_variable")),
            "class_variable" => ("class variable", Some("__has_variable")),
            "global_variable" => ("global-variable", Some("__has_variable")),
            "constant" | "scope_resolution" => ("constant", Some("__has_constant")),
            "yield" => ("yield", Some("__has_block")),
            "assignment" | "operator_assignment" => ("assignment", None),
            "self" | "nil" | "true" | "false" => (node.kind, None),
            _ => ("expression", None),
        };
        let mut undefined = Vec::new();
        for part in operands_of(node) {
            self.defined(part)?;
            undefined.push(self.jump(Op::JumpUnless));
        }
        if let Some(test) = test {
            self.probe(node, test, is_super)?;
            undefined.push(self.jump(Op::JumpUnless));
        }
        self.push(sym(word));
        self.helper("__frozen_name", 0);
        let done = self.jump(Op::Jump);
        self.land(undefined);
        self.push(Value::Nil);
        self.land([done]);
        Ok(())
    }

    /// Asks a helper whether a name is defined. An exception on the way means no.
    fn probe(&mut self, node: &'a Node, test: &str, is_super: bool) -> Done {
        let failed = self.jump(Op::Rescue);
        let receiver = receiver(node).or(node.field("scope"));
        match receiver.filter(|_| !is_super) {
            Some(receiver) => self.expression(receiver)?,
            None if node.kind == "scope_resolution" => self.push(ClassId::OBJECT),
            None => self.emit(Op::This),
        }
        let name = ["method", "name", "operator"].iter().find_map(|role| node.field(role)).unwrap_or(node);
        self.push(match (node.kind, self.text(name)) {
            ("element_reference", _) => sym("[]"),
            ("unary", "not") => sym("!"),
            (_, name) => sym(name),
        });
        self.push(receiver.is_some() || node.kind == "scope_resolution");
        self.helper(test, 2);
        self.emit(Op::PopHandler);
        let done = self.jump(Op::Jump);
        self.land([failed]);
        self.emit(Op::Pop);
        self.emit(Op::PopHandler);
        self.push(Value::Nil);
        self.land([done]);
        Ok(())
    }
}

fn receiver(node: &Node) -> Option<&Node> {
    ["receiver", "object", "left", "operand"].iter().find_map(|role| node.field(role))
}

/// The parts that must be defined first: the items of an array, or a call's arguments and the start of its chain.
fn operands_of(node: &Node) -> Vec<&Node> {
    let root = std::iter::successors(receiver(node), |&outer| receiver(outer).filter(|_| outer.kind == "call")).last();
    let root =
        root.filter(|root| !matches!(root.kind, "binary" | "unary" | "element_reference" | "parenthesized_statements"));
    match (node.kind, node.field("operator").map_or("", |operator| operator.kind)) {
        ("array", _) => node.named().collect(),
        ("scope_resolution", _) => node.field("scope").into_iter().collect(),
        ("binary" | "unary", "&&" | "||" | "and" | "or" | "defined?") => Vec::new(),
        ("binary" | "unary" | "element_reference", _) => node.field("right").into_iter().chain(root).collect(),
        ("call", _) => node.field("arguments").into_iter().flat_map(Node::named).chain(root).collect(),
        _ => Vec::new(),
    }
}
