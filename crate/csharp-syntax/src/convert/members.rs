//! The members of a type, and the parts that all functions share.

use super::{Converter, Result, after, at, child, children, parts, parts_of_kind};
use crate::tree::*;
use crate::{SyntaxError, span_of};
use cutaway_report::Status;
use std::rc::Rc;
use tree_sitter::Node;

impl Converter<'_> {
    pub(super) fn member(&mut self, node: Node, owner: &mut TypeDecl) -> Result<()> {
        self.check_modifiers(node, Some(owner))?;
        self.awaits = 0;
        match node.kind() {
            "event_field_declaration" => {
                let (ty, variables) = self.variables(self.last_part(node)?)?;
                let modifiers = self.modifiers(node);
                let has_backing_field = owner.kind != TypeDeclKind::Interface
                    && !modifiers.intersects(Modifiers::ABSTRACT | Modifiers::PARTIAL);
                for (name, value) in variables {
                    let [getter, setter] = ["add", "remove"].map(|keyword| {
                        let parameters = vec![Parameter::plain(at("value".into(), node), Some(ty.clone()))];
                        let name = At { kind: format!("{keyword}_{}", name.kind).into(), span: name.span };
                        Some(
                            Function {
                                modifiers: modifiers | Modifiers::ACCESSOR,
                                parameters,
                                ..Function::named(name)
                            }
                            .into(),
                        )
                    });
                    let event = Property {
                        name,
                        modifiers,
                        is_indexer: false,
                        ty: ty.clone(),
                        getter,
                        setter,
                        value,
                        has_backing_field,
                    };
                    owner.members.push(Member::Property(event.into()));
                }
            }
            "field_declaration" => {
                let (ty, variables) = self.variables(self.last_part(node)?)?;
                let (modifiers, attributes) = (self.modifiers(node), self.attributes(node)?);
                let field = |(name, value)| Field {
                    name,
                    modifiers,
                    attributes: attributes.clone(),
                    ty: Some(ty.clone()),
                    value,
                };
                owner.members.extend(variables.into_iter().map(|variable| Member::Field(field(variable).into())));
            }
            "enum_member_declaration" => owner.members.push(Member::Field(Rc::new(Field {
                name: self.name(self.field(node, "name")?),
                modifiers: Modifiers::PUBLIC | Modifiers::CONST,
                attributes: Vec::new(),
                ty: None,
                value: self.optional(node.child_by_field_name("value"), Self::expr)?,
            }))),
            "property_declaration" | "indexer_declaration" | "event_declaration" => {
                let property = self.property(node, owner)?;
                owner.members.push(Member::Property(property.into()));
            }
            "method_declaration"
            | "constructor_declaration"
            | "destructor_declaration"
            | "operator_declaration"
            | "conversion_operator_declaration" => {
                let method = self.noting_free_names(owner, |this| this.function(node))?;
                if node.kind() == "constructor_declaration"
                    && self.name(self.field(node, "name")?).kind != owner.name.kind
                {
                    return Err(SyntaxError::invalid("A method needs a return type.", method.name.span));
                }
                owner.members.push(Member::Method(method.into()));
            }
            "extension_declaration" => self.extension_block(node, owner)?,
            _ => owner.members.push(Member::Type(self.type_declaration(node)?)),
        }
        Ok(())
    }

    /// A primary constructor's parameter becomes a field only if some member's code mentions it.
    fn noting_free_names<T>(
        &mut self,
        owner: &mut TypeDecl,
        convert: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.mentioned.clear();
        self.declared.clear();
        let converted = convert(self)?;
        if owner.primary_constructor.is_some() {
            owner.free_names.extend(self.mentioned.iter().filter(|name| !self.declared.contains(name)).cloned());
        }
        Ok(converted)
    }

    pub(super) fn function(&mut self, node: Node) -> Result<Function> {
        let mut modifiers = self.modifiers(node);
        let parameters = self.parameters(self.field(node, "parameters")?)?;
        let name_node = node.child_by_field_name("name").or_else(|| child(node, "operator")).unwrap_or(node);
        let name: Name = match node.kind() {
            "constructor_declaration" => if modifiers.contains(Modifiers::STATIC) { ".cctor" } else { ".ctor" }.into(),
            "destructor_declaration" => {
                modifiers |= Modifiers::PROTECTED | Modifiers::OVERRIDE;
                "Finalize".into()
            }
            "conversion_operator_declaration" => {
                if child(node, "implicit").is_some() { "op_Implicit" } else { "op_Explicit" }.into()
            }
            "operator_declaration" => {
                operator_name(self.text(self.field(node, "operator")?), parameters.len(), modifiers).into()
            }
            _ => self.name(name_node).kind,
        };
        if child(node, "checked").is_some() {
            let message = "A `checked` operator is not modelled.".into();
            return Err(SyntaxError { status: Status::Unsupported, message, span: span_of(name_node) });
        }
        let initializer = self.optional(child(node, "constructor_initializer"), |this, call| {
            Ok((child(call, "this").is_some(), this.arguments(this.last_part(call)?)?))
        })?;
        let returns = node.child_by_field_name("returns").or_else(|| node.child_by_field_name("type"));
        let function = Function {
            modifiers,
            attributes: self.attributes(node)?,
            explicit_interface: self.explicit_interface(node)?,
            type_parameters: self.type_parameters(node)?,
            parameters,
            returns: self.optional(returns, Self::ty)?,
            initializer,
            ..Function::named(at(name, name_node))
        };
        self.with_body(function, node.child_by_field_name("body"))
    }

    pub(super) fn with_body(&mut self, mut function: Function, body: Option<Node>) -> Result<Function> {
        let outer = std::mem::take(&mut self.traits);
        let body = self.optional(body, |this, body| match body.kind() {
            "block" => this.statement(body).map(Body::Block),
            "arrow_expression_clause" => this.expr(this.last_part(body)?).map(Body::Arrow),
            _ => this.expr(body).map(Body::Arrow),
        })?;
        function.body = body.map(Into::into);
        function.modifiers |= std::mem::replace(&mut self.traits, outer) - Modifiers::AWAIT;
        Ok(function)
    }

    fn explicit_interface(&mut self, node: Node) -> Result<Option<Type>> {
        self.optional(child(node, "explicit_interface_specifier"), |this, specifier| {
            this.ty(this.last_part(specifier)?)
        })
    }

    pub(super) fn parameters(&mut self, list: Node) -> Result<Vec<Parameter>> {
        let (mut parameters, mut modifiers, mut ty) = (Vec::new(), Modifiers::empty(), None);
        // The grammar leaves the parts of a `params` parameter loose in the list.
        for part in children(list) {
            match part.kind() {
                "parameter"
                    if part.child_by_field_name("type").is_none()
                        && list.parent().is_none_or(|owner| owner.kind() != "lambda_expression") =>
                {
                    return Err(SyntaxError::invalid("A parameter needs both a type and a name.", span_of(part)));
                }
                "parameter" => parameters.push(self.parameter(part)?),
                "params" => modifiers = Modifiers::PARAMS,
                _ if !part.is_named() || part.kind() == "attribute_list" => {}
                _ if ty.is_none() => ty = Some(self.ty(part)?),
                _ => parameters.push(Parameter { modifiers, ..Parameter::plain(self.variable(part), ty.take()) }),
            }
        }
        Ok(parameters)
    }

    fn parameter(&mut self, node: Node) -> Result<Parameter> {
        let mut modifiers = self.modifiers(node);
        let mut ty = self.optional(node.child_by_field_name("type"), Self::ty)?;
        if let Some(At { kind: TypeKind::Ref(target, is_readonly), .. }) = ty.clone() {
            modifiers |= if is_readonly { Modifiers::REF | Modifiers::READONLY } else { Modifiers::REF };
            ty = Some(*target);
        }
        Ok(Parameter {
            name: self.variable(node.child_by_field_name("name").unwrap_or(node)),
            modifiers,
            attributes: self.attributes(node)?,
            ty,
            default: self.optional(after(node, "="), Self::expr)?,
        })
    }

    fn property(&mut self, node: Node, owner: &mut TypeDecl) -> Result<Property> {
        let is_indexer = node.kind() == "indexer_declaration";
        let name = node.child_by_field_name("name").map_or_else(|| at("Item".into(), node), |name| self.name(name));
        let modifiers = self.modifiers(node) - Modifiers::THIS;
        let ty = self.ty(self.field(node, "type")?)?;
        let (arrow, value) = match node.child_by_field_name("value") {
            Some(arrow) if arrow.kind() == "arrow_expression_clause" => (Some(arrow), None),
            value => (None, self.optional(value, Self::expr)?),
        };
        let mut property =
            Property { name, modifiers, is_indexer, ty, getter: None, setter: None, value, has_backing_field: false };
        for accessor in arrow.into_iter().chain(node.child_by_field_name("accessors").map(parts).unwrap_or_default()) {
            let keyword = accessor.child_by_field_name("name").map_or("get", |keyword| self.text(keyword));
            if !matches!(keyword, "get" | "set" | "init" | "add" | "remove") {
                return self.unexpected(accessor);
            }
            let function = self.noting_free_names(owner, |this| this.accessor(node, accessor, keyword, &property))?;
            let is_bodiless = modifiers.intersects(Modifiers::ABSTRACT | Modifiers::EXTERN)
                || (owner.kind == TypeDeclKind::Interface && !modifiers.contains(Modifiers::STATIC));
            let names_field = |names: &[Name]| names.iter().any(|name| &**name == "field");
            property.has_backing_field |= (function.body.is_none() && !is_bodiless)
                || (!is_indexer && names_field(&self.mentioned) && !names_field(&self.declared));
            *(if matches!(keyword, "get" | "add") { &mut property.getter } else { &mut property.setter }) =
                Some(function.into());
        }
        let is_automatic = |accessor: &Rc<Function>| accessor.body.is_none() && property.has_backing_field;
        let fault = match (&property.getter, &property.setter) {
            (None, None) => Some("A property needs an accessor."),
            (None, Some(setter)) if is_automatic(setter) && !modifiers.contains(Modifiers::PARTIAL) => {
                Some("An automatic property needs a `get`.")
            }
            _ if property.value.is_some() && !property.has_backing_field && !modifiers.contains(Modifiers::PARTIAL) => {
                Some("Only a property that keeps its own value can have an initializer.")
            }
            _ => None,
        };
        if let Some(fault) = fault {
            return Err(SyntaxError::invalid(fault, property.name.span));
        }
        // The declaring half of a partial property only looks automatic.
        let has_code = property.getter.iter().chain(&property.setter).any(|accessor| accessor.body.is_some());
        property.has_backing_field &= has_code || !modifiers.contains(Modifiers::PARTIAL);
        Ok(property)
    }

    fn accessor(&mut self, declaration: Node, node: Node, keyword: &str, property: &Property) -> Result<Function> {
        let name = format!("{}_{}", if keyword == "init" { "set" } else { keyword }, property.name.kind);
        let mut function = Function::named(At { kind: name.into(), span: property.name.span });
        let own = self.modifiers(node);
        let inherited =
            if own.intersects(Modifiers::ACCESS) { property.modifiers - Modifiers::ACCESS } else { property.modifiers };
        function.modifiers = inherited | own | Modifiers::ACCESSOR;
        function.attributes = [self.attributes(declaration)?, self.attributes(node)?].concat();
        function.explicit_interface = self.explicit_interface(declaration)?;
        function.parameters =
            self.optional(declaration.child_by_field_name("parameters"), Self::parameters)?.unwrap_or_default();
        match keyword {
            "get" => function.returns = Some(property.ty.clone()),
            _ => function.parameters.push(Parameter::plain(at("value".into(), node), Some(property.ty.clone()))),
        }
        self.with_body(
            function,
            if node.kind() == "arrow_expression_clause" { Some(node) } else { node.child_by_field_name("body") },
        )
    }

    /// Members of an `extension` block become static methods that take the receiver first.
    fn extension_block(&mut self, node: Node, owner: &mut TypeDecl) -> Result<()> {
        let Some(receiver) = child(node, "receiver_parameter") else { return self.unexpected(node) };
        let mut receiver = self.parameter(receiver)?;
        receiver.modifiers |= Modifiers::THIS;
        let type_parameters = self.type_parameters(node)?;
        for member in parts(self.last_part(node)?) {
            let function = match member.kind() {
                "method_declaration" => Some(self.function(member)?),
                "property_declaration" => {
                    let Property { name, getter, setter, .. } = self.property(member, owner)?;
                    getter.filter(|_| setter.is_none()).map(|getter| {
                        let modifiers = (getter.modifiers - Modifiers::ACCESSOR) | Modifiers::EXTENSION_GETTER;
                        Function { name, modifiers, ..(*getter).clone() }
                    })
                }
                _ => None,
            };
            let Some(mut function) = function else {
                let message = "Of extension members, only methods and get-only properties are modelled.".into();
                return Err(SyntaxError { status: Status::Unsupported, message, span: span_of(member) });
            };
            let mut receiver = receiver.clone();
            if function.modifiers.contains(Modifiers::STATIC) {
                function.modifiers |= Modifiers::STATIC_EXTENSION;
                receiver.name.kind = "<receiver>".into();
            }
            function.modifiers |= Modifiers::STATIC | Modifiers::IN_EXTENSION_BLOCK;
            function.parameters.insert(0, receiver);
            function.type_parameters.splice(0..0, type_parameters.iter().cloned());
            owner.members.push(Member::Method(function.into()));
        }
        Ok(())
    }

    pub(super) fn variables(&mut self, declaration: Node) -> Result<(Type, Vec<Variable>)> {
        let ty = self.ty(self.field(declaration, "type")?)?;
        let variables = self.each(parts_of_kind(declaration, "variable_declarator"), |this, declarator| {
            if let Some(brackets) = child(declarator, "bracketed_argument_list") {
                return this.unexpected(brackets);
            }
            Ok((this.variable(this.field(declarator, "name")?), this.optional(after(declarator, "="), Self::expr)?))
        })?;
        Ok((ty, variables))
    }
}

fn operator_name(token: &str, operands: usize, modifiers: Modifiers) -> String {
    let plain = |token: &str, is_unary| Operator::from_token(token, is_unary).map_or("", Operator::method_name);
    match token {
        "true" => "op_True".into(),
        "false" => "op_False".into(),
        _ if modifiers.contains(Modifiers::STATIC) => plain(token, operands == 1).into(),
        _ => format!("{}Assignment", plain(token.trim_end_matches('='), operands == 0)),
    }
}
