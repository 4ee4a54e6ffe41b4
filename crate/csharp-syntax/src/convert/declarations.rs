//! Files, namespaces and type declarations.

use super::{Converter, Result, at, child, parts};
use crate::tree::*;
use crate::{SyntaxError, span_of};
use cutaway_report::ByteSpan;
use std::rc::Rc;
use tree_sitter::Node;

impl Converter<'_> {
    pub(super) fn file(&mut self, root: Node) -> Result<File> {
        let (globals, items): (Vec<_>, Vec<_>) =
            parts(root).into_iter().partition(|item| item.kind() == "global_statement");
        let statements = self.each(globals.clone(), |this, global| this.statement(this.last_part(global)?))?;
        let main = globals.first().zip(globals.last()).map(|(&first, &last)| {
            let span = ByteSpan::new(span_of(first).start, span_of(last).end);
            let mut main = Function::named(at("<Main>$".into(), first));
            main.modifiers = Modifiers::STATIC;
            main.modifiers.set(Modifiers::ASYNC, self.traits.contains(Modifiers::AWAIT));
            let strings = TypeKind::Array(at(TypeKind::Keyword("string".into()), first).into(), 1);
            main.parameters = vec![Parameter::plain(at("args".into(), first), Some(at(strings, first)))];
            main.returns =
                self.traits.contains(Modifiers::RETURNS_VALUE).then(|| at(TypeKind::Keyword("int".into()), first));
            main.body = Some(Body::Block(At { kind: StmtKind::Block(statements), span }).into());
            Rc::new(main)
        });
        let first_declaration = items.iter().find(|item| item.kind().ends_with("_declaration"));
        if let Some(&late) =
            globals.iter().find(|global| first_declaration.is_some_and(|it| it.start_byte() < global.start_byte()))
        {
            return Err(SyntaxError::invalid(
                "Top-level statements must come before types and namespaces.",
                span_of(late),
            ));
        }
        let first_code = globals
            .iter()
            .chain(first_declaration.filter(|it| it.kind() != "file_scoped_namespace_declaration"))
            .map(Node::start_byte)
            .min();
        if let Some(&late) = items
            .iter()
            .find(|item| item.kind() == "using_directive" && first_code.is_some_and(|start| start < item.start_byte()))
        {
            return Err(SyntaxError::invalid("`using` directives must come before all other code.", span_of(late)));
        }
        Ok(File { root: self.namespace(String::new(), &items)?, main })
    }

    fn namespace(&mut self, name: String, items: &[Node]) -> Result<Namespace> {
        let mut namespace = Namespace { name, ..Namespace::default() };
        for &item in items {
            match item.kind() {
                "using_directive" => namespace.usings.push(Using {
                    alias: item.child_by_field_name("name").map(|alias| self.name(alias).kind),
                    is_static: child(item, "static").is_some(),
                    target: self.ty(self.last_part(item)?)?,
                }),
                "namespace_declaration" | "file_scoped_namespace_declaration" => {
                    let (name, depth): (String, _) =
                        (self.text(self.field(item, "name")?).split_whitespace().collect(), self.depth);
                    name.matches('.').try_for_each(|_| self.deepen(item))?;
                    let items = item.child_by_field_name("body").map_or_else(|| parts(item).split_off(1), parts);
                    namespace.namespaces.push(self.nested(item, |this| this.namespace(name, &items))?.kind);
                    self.depth = depth;
                }
                "global_attribute" | "shebang_directive" => {}
                _ => {
                    self.check_modifiers(item, None)?;
                    namespace.types.push(self.type_declaration(item)?);
                }
            }
        }
        Ok(namespace)
    }

    pub(super) fn type_declaration(&mut self, node: Node) -> Result<Rc<TypeDecl>> {
        let is_record = node.kind() == "record_declaration";
        let kind = match node.kind() {
            "struct_declaration" => TypeDeclKind::Struct,
            "record_declaration" if child(node, "struct").is_some() => TypeDeclKind::Struct,
            "class_declaration" | "record_declaration" => TypeDeclKind::Class,
            "interface_declaration" => TypeDeclKind::Interface,
            "enum_declaration" => TypeDeclKind::Enum,
            "delegate_declaration" => TypeDeclKind::Delegate,
            _ => return Err(SyntaxError::invalid("Only a type can be declared outside a type.", span_of(node))),
        };
        self.deepen(node)?;
        let name = self.field(node, "name")?;
        let mut declaration = TypeDecl {
            kind,
            is_record,
            name: self.name(name),
            modifiers: self.modifiers(node),
            attributes: self.attributes(node)?,
            type_parameters: self.type_parameters(node)?,
            primary_constructor: None,
            free_names: Vec::new(),
            bases: Vec::new(),
            members: Vec::new(),
        };
        let mut initializer = None;
        for base in child(node, "base_list").map(parts).unwrap_or_default() {
            for part in if base.kind() == "primary_constructor_base_type" { parts(base) } else { vec![base] } {
                match part.kind() {
                    "argument_list" => initializer = Some((false, self.arguments(part)?)),
                    _ => declaration.bases.push(self.ty(part)?),
                }
            }
        }
        if let Some(list) = child(node, "parameter_list") {
            let function =
                |called: &str| Function { modifiers: Modifiers::PUBLIC, ..Function::named(at(called.into(), name)) };
            let parameters = self.parameters(list)?;
            if kind == TypeDeclKind::Delegate {
                let returns = Some(self.ty(self.field(node, "type")?)?);
                declaration.members.push(Member::Method(Function { parameters, returns, ..function("Invoke") }.into()));
            } else {
                declaration.primary_constructor =
                    Some(Function { parameters, initializer, ..function(".ctor") }.into());
            }
        }
        for member in node.child_by_field_name("body").map(parts).unwrap_or_default() {
            self.member(member, &mut declaration)?;
        }
        self.depth -= 1;
        Ok(declaration.into())
    }
}
