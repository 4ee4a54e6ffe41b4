//! Leaves a note before each use of a private member, as QuickJS's error names neither the member nor the value.
//!
//! `o.#x` becomes `($$.holder=o,$$.access='read #x',$$.holder).#x`. That has no call and no jump, so it costs no work.

use super::{Rewriter, SUPPORT};
use crate::syntax::site::span_of;
use oxc_ast::ast::*;
use oxc_ast_visit::VisitJs;
use oxc_span::GetSpan;

/// A private name in scope, and the key that V8 says it was reading. For a method, that is the class's name.
pub(super) struct PrivateName {
    name: String,
    key: Option<String>,
}

impl<'a> Rewriter<'a> {
    pub(super) fn with_private_names(&mut self, class: &Class<'a>, visit: impl FnOnce(&mut Self)) {
        let outer = self.private_names.len();
        for element in &class.body.body {
            let Some(PropertyKey::PrivateIdentifier(id)) = element.property_key() else { continue };
            let key = match element {
                ClassElement::PropertyDefinition(_) => Some(format!("#{}", id.name)),
                _ => class.id.as_ref().filter(|_| !element.r#static()).map(|class| class.name.to_string()),
            };
            self.private_names.push(PrivateName { name: id.name.to_string(), key });
        }
        visit(self);
        self.private_names.truncate(outer);
    }

    pub(super) fn private_member(&mut self, member: &PrivateFieldExpression<'a>, is_write: bool) {
        let declared = self.private_names.iter().rfind(|declared| declared.name == member.field.name.as_str());
        // Parentheses would end an optional chain.
        let is_chain = member.optional || self.text[span_of(&member.object).range()].contains("?.");
        let Some(key) = declared.and_then(|declared| declared.key.clone()).filter(|_| !is_chain) else {
            return self.visit_expression(&member.object);
        };
        let verb = if is_write && key.starts_with('#') { "set" } else { "read" };
        self.edits.insert(member.object.span().start, format!("({SUPPORT}.holder="));
        self.visit_expression(&member.object);
        self.edits.insert(member.object.span().end, format!(",{SUPPORT}.access='{verb} {key}',{SUPPORT}.holder)"));
    }
}
