//! Types, type parameters and attributes.

use super::{Converter, Result, at, child, parts, parts_of_kind};
use crate::tree::{Argument, Attribute, Modifiers, Name, Type, TypeKind, TypeParameter};
use crate::{SyntaxError, span_of};
use tree_sitter::Node;

impl Converter<'_> {
    pub(super) fn ty(&mut self, node: Node) -> Result<Type> {
        self.nested(node, |this| this.type_kind(node))
    }

    fn type_kind(&mut self, node: Node) -> Result<TypeKind> {
        let mut inner = || self.ty(self.field(node, "type")?).map(Box::new);
        Ok(match node.kind() {
            "nullable_type" => TypeKind::Nullable(inner()?),
            "pointer_type" => TypeKind::Pointer(inner()?),
            "ref_type" => TypeKind::Ref(inner()?, child(node, "readonly").is_some()),
            "scoped_type" => inner()?.kind,
            "array_type" => {
                let (element, rank) = self.array_type(node)?;
                TypeKind::Array(element.into(), rank_of(rank))
            }
            "implicit_type" => TypeKind::Var,
            "identifier" if self.text(node) == "var" => TypeKind::Var,
            "predefined_type" => TypeKind::Keyword(self.text(node).into()),
            "identifier" | "generic_name" => {
                let (name, arguments) = self.simple_name(node)?;
                TypeKind::Named(None, name, arguments)
            }
            "qualified_name" | "alias_qualified_name" => {
                let qualifier = match node.child_by_field_name("alias") {
                    Some(alias) if self.text(alias) == "global" => at(TypeKind::Named(None, "".into(), vec![]), alias),
                    Some(alias) => self.ty(alias)?,
                    None => self.ty(self.field(node, "qualifier")?)?,
                };
                let (name, arguments) = self.simple_name(self.field(node, "name")?)?;
                TypeKind::Named(Some(qualifier.into()), name, arguments)
            }
            "tuple_type" => TypeKind::Tuple(self.each(parts(node), |this, element| {
                let name = element.child_by_field_name("name").map(|name| this.name(name).kind);
                Ok((this.ty(this.field(element, "type")?)?, name))
            })?),
            "function_pointer_type" => TypeKind::Unmodelled("A function pointer".into()),
            _ => return self.unexpected(node),
        })
    }

    /// The element type and the outermost brackets, which are the first written: `int[,][]` is a grid of arrays.
    pub(super) fn array_type<'t>(&mut self, node: Node<'t>) -> Result<(Type, Node<'t>)> {
        let (mut node, mut inner_ranks, depth) = (node, Vec::new(), self.depth);
        loop {
            self.deepen(node)?;
            let (element, rank) = (self.field(node, "type")?, self.field(node, "rank")?);
            if element.kind() != "array_type" {
                let wrap = |element: Type, rank| at(TypeKind::Array(element.into(), rank), node);
                let element = inner_ranks.into_iter().fold(self.ty(element)?, wrap);
                self.depth = depth;
                return Ok((element, rank));
            }
            inner_ranks.push(rank_of(rank));
            node = element;
        }
    }

    pub(super) fn simple_name(&mut self, node: Node) -> Result<(Name, Vec<Type>)> {
        let [name, list] = parts(node)[..] else { return Ok((self.name(node).kind, Vec::new())) };
        let mut arguments = self.each(parts(list), Self::ty)?;
        if arguments.is_empty() {
            if !std::iter::successors(node.parent(), Node::parent)
                .any(|outer| outer.kind() == "typeof_expression" || self.text(outer).starts_with("nameof"))
            {
                return Err(SyntaxError::invalid("The type arguments are missing.", span_of(list)));
            }
            let unbound = at(TypeKind::Unmodelled("An unbound generic type".into()), list);
            arguments = vec![unbound; rank_of(list) as usize];
        }
        Ok((self.name(name).kind, arguments))
    }

    pub(super) fn type_parameters(&mut self, declaration: Node) -> Result<Vec<TypeParameter>> {
        let list = child(declaration, "type_parameter_list").map(parts).unwrap_or_default();
        let mut parameters = self.each(list, |this, node| {
            let name = this.name(this.field(node, "name")?).kind;
            Ok(TypeParameter { name, modifiers: this.modifiers(node), constraints: Vec::new() })
        })?;
        for clause in parts_of_kind(declaration, "type_parameter_constraints_clause") {
            let clause = parts(clause);
            let name = self.name(clause[0]).kind;
            let Some(parameter) = parameters.iter_mut().find(|parameter| parameter.name == name) else {
                return self.unexpected(clause[0]);
            };
            for &constraint in &clause[1..] {
                match (self.text(constraint), constraint.child_by_field_name("type")) {
                    ("struct" | "unmanaged", _) => parameter.modifiers |= Modifiers::STRUCT | Modifiers::NEW,
                    ("class" | "class?", _) => parameter.modifiers |= Modifiers::CLASS,
                    ("notnull", _) => {}
                    (text, _) if text.split_whitespace().next() == Some("allows") => {
                        parameter.modifiers |= Modifiers::REF
                    }
                    (_, Some(ty)) => parameter.constraints.push(self.ty(ty)?),
                    (text, None) if text.starts_with("new") => parameter.modifiers |= Modifiers::NEW,
                    _ => {}
                }
            }
        }
        Ok(parameters)
    }

    pub(super) fn attributes(&mut self, declaration: Node) -> Result<Vec<Attribute>> {
        let lists = parts_of_kind(declaration, "attribute_list").into_iter();
        self.each(lists.flat_map(|list| parts_of_kind(list, "attribute")), Self::attribute)
    }

    fn attribute(&mut self, node: Node) -> Result<Attribute> {
        let TypeKind::Named(qualifier, name, type_arguments) = self.ty(self.field(node, "name")?)?.kind else {
            return self.unexpected(node);
        };
        let list = child(node, "attribute_argument_list").map(parts).unwrap_or_default();
        let arguments = self.each(list, |this, argument| {
            let (mut name, mut value) = (argument.child_by_field_name("name"), this.last_part(argument)?);
            if value.kind() == "assignment_expression" {
                (name, value) = (value.child_by_field_name("left"), this.field(value, "right")?);
            }
            Ok(Argument { name: name.map(|name| this.name(name).kind), ..Argument::plain(this.expr(value)?) })
        })?;
        Ok(Attribute {
            name: at(name.strip_suffix("Attribute").unwrap_or(&name).into(), node),
            is_qualified: qualifier.is_some() || !type_arguments.is_empty(),
            arguments,
        })
    }
}

pub(super) fn rank_of(brackets: Node) -> u8 {
    parts_of_kind(brackets, ",").len().min(31) as u8 + 1
}
