//! Which keywords each kind of declaration may have. The grammar lets any have any.

use super::{Converter, Result, child, parts_of_kind};
use crate::tree::{Modifiers as M, TypeDecl, TypeDeclKind};
use crate::{SyntaxError, span_of};
use tree_sitter::Node;

const OVERRIDABLE: M = M::VIRTUAL.union(M::ABSTRACT).union(M::OVERRIDE);
const FIELD_ONLY: M = M::CONST.union(M::VOLATILE);

/// Pairs that no member of a class or a struct can have, and no type.
const CLASHES: [(M, M); 7] = [
    (M::PUBLIC, M::ACCESS.difference(M::PUBLIC)),
    (M::PRIVATE, M::INTERNAL),
    (M::STATIC, OVERRIDABLE.union(M::CONST).union(M::SEALED)),
    (M::VIRTUAL, M::ABSTRACT.union(M::OVERRIDE)),
    (M::ABSTRACT, M::SEALED.union(M::ASYNC)),
    (M::READONLY, FIELD_ONLY),
    (M::NEW, M::OVERRIDE),
];

impl Converter<'_> {
    /// `owner` is the type that it stands in.
    pub(super) fn check_modifiers(&self, node: Node, owner: Option<&TypeDecl>) -> Result<()> {
        let keywords = parts_of_kind(node, "modifier");
        if keywords.is_empty() {
            return Ok(());
        }
        let all = self.modifiers(node);
        let is_in_interface = owner.is_some_and(|owner| owner.kind == TypeDeclKind::Interface);
        let mut seen = M::empty();
        for keyword in keywords {
            let (text, Some(own)) = (self.text(keyword), self.modifier(keyword)) else { continue };
            let clashes = |(first, second): &(M, M)| own == *first && all.intersects(*second) && !is_in_interface;
            let fault = match CLASHES.iter().find(|pair| clashes(pair)) {
                _ if seen.contains(own) => "is written twice".to_owned(),
                Some((_, others)) => {
                    let other = (all & *others).iter_names().next().unwrap_or_default().0;
                    format!("cannot go with `{}`", other.to_ascii_lowercase())
                }
                None if let Some(place) = barring_place(own, all, node, owner) => format!("cannot stand on {place}"),
                None => {
                    seen |= own;
                    continue;
                }
            };
            return Err(SyntaxError::invalid(format!("`{text}` {fault}."), span_of(keyword)));
        }
        Ok(())
    }
}

/// What the declaration is, if that rules the keyword out.
fn barring_place(keyword: M, all: M, node: Node, owner: Option<&TypeDecl>) -> Option<&'static str> {
    let is = |kinds: &[&str]| kinds.contains(&node.kind());
    let is_in = |kind| owner.is_some_and(|owner| owner.kind == kind);
    let is_struct = is(&["struct_declaration"]) || (is(&["record_declaration"]) && child(node, "struct").is_some());
    let is_class = is(&["class_declaration", "record_declaration"]) && !is_struct;
    let is_type = is_class || is_struct || is(&["interface_declaration", "enum_declaration", "delegate_declaration"]);
    let is_method = is(&["method_declaration"]);
    let is_property = is(&["property_declaration", "indexer_declaration"]);
    let is_callable = (is_method || is_property) && !is_in(TypeDeclKind::Interface);
    let is_constructor = is(&["constructor_declaration"]);
    let is_explicit = child(node, "explicit_interface_specifier").is_some();
    let is_private = !all.intersects(M::ACCESS - M::PRIVATE);
    let is_in_sealed = owner.is_some_and(|owner| owner.modifiers.contains(M::SEALED));
    let is_bodiless = is_method && node.child_by_field_name("body").is_none();
    // A method is often pasted without its class, and is then read as a local function.
    let is_pasted = || node.parent().is_some_and(|outer| outer.kind() == "global_statement");
    let is_local_function = is(&["local_function_statement"]) && !is_pasted();
    let rules = [
        (is(&["local_declaration_statement"]), M::ACCESS | OVERRIDABLE | M::STATIC | M::READONLY, "a local variable"),
        (is_local_function, M::ACCESS | OVERRIDABLE, "a local function"),
        (is(&["field_declaration"]), OVERRIDABLE | M::SEALED | M::ASYNC, "a field"),
        (is_constructor, OVERRIDABLE | M::ASYNC | M::READONLY, "a constructor"),
        (is_constructor && all.contains(M::STATIC), M::ACCESS, "a static constructor"),
        (is_property, FIELD_ONLY | M::ASYNC, "a property"),
        (is_method, FIELD_ONLY, "a method"),
        (is_bodiless, M::ASYNC, "a method without a body"),
        (is_explicit, M::ACCESS, "an explicit implementation"),
        (is_callable && is_in(TypeDeclKind::Class), M::READONLY, "a class's method or property"),
        (is_in(TypeDeclKind::Struct) && !is_type, M::VIRTUAL | M::ABSTRACT | M::SEALED, "a struct's member"),
        (is_in(TypeDeclKind::Struct) && !all.contains(M::OVERRIDE), M::PROTECTED, "a struct's member"),
        (is_callable && is_in_sealed, M::VIRTUAL, "a new member of a sealed class"),
        (is_callable && is_private, OVERRIDABLE, "a private member"),
        (is_callable && !all.contains(M::OVERRIDE), M::SEALED, "a member that overrides nothing"),
        (is_class, M::READONLY | M::REF, "a class"),
        (is_type && !is_class, M::SEALED | M::ABSTRACT | M::STATIC, "a type other than a class"),
        (is_type && owner.is_none(), M::PRIVATE | M::PROTECTED, "a type that is not nested"),
    ];
    rules.into_iter().find(|(applies, barred, _)| *applies && barred.contains(keyword)).map(|rule| rule.2)
}
