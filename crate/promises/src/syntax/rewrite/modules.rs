//! The program's outer shape. A module becomes one async function, with its imports read from the host.

use super::{Rewriter, SUPPORT};
use crate::syntax::Form;
use crate::syntax::site::span_of;
use oxc_ast::ast::*;
use oxc_ast_visit::VisitJs;
use oxc_span::GetSpan;

impl Form {
    /// The text around a program of this form, which makes it one expression for the host to call.
    pub fn wrapper(self) -> (&'static str, &'static str) {
        match self {
            Form::Script => ("", ""),
            Form::CommonJs => ("(function(exports,require,module,__filename,__dirname){", "\n})"),
            Form::Module => ("(function*(){'use strict';", "\n})"),
        }
    }
}

impl<'a> Rewriter<'a> {
    pub(super) fn program(&mut self, program: &Program<'a>, form: Form) {
        let (before, after) = form.wrapper();
        self.edits.insert(0, before);
        let mut bindings = String::new();
        for statement in &program.body {
            if let Statement::ImportDeclaration(import) = statement {
                bindings += &self.hoist_import(import);
            }
        }
        self.edits.insert(0, bindings);
        self.statements(&program.body);
        self.edits.insert(self.text.len() as u32, after);
    }

    /// Gives the code that binds its names, which waits until every module has been found.
    fn hoist_import(&mut self, import: &ImportDeclaration) -> String {
        let site = self.suspension(span_of(import), None);
        let source = &self.text[span_of(&import.source).range()];
        self.edits.insert(0, format!("{SUPPORT}.import({site},{source});"));
        let mut code = String::new();
        for specifier in import.specifiers.iter().flatten() {
            let export = match specifier {
                ImportDeclarationSpecifier::ImportSpecifier(it) => format!("{:?}", it.imported.name().as_str()),
                ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => "'default'".to_owned(),
                ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => String::new(),
            };
            code += &format!("const {}={SUPPORT}.import({site},{source},{export});", specifier.local().name);
        }
        code
    }

    /// Nothing imports the snippet, so an export is just its declaration.
    pub(super) fn module_declaration(&mut self, declaration: &ModuleDeclaration<'a>) {
        let span = declaration.span();
        match declaration {
            ModuleDeclaration::ImportDeclaration(_) | ModuleDeclaration::ExportNamedDeclaration(_) => {
                self.edits.replace(span.start, span.end, ";");
            }
            ModuleDeclaration::ExportDeclaration(export) => {
                self.edits.replace(span.start, export.declaration.span().start, ";");
                self.visit_declaration(&export.declaration);
            }
            ModuleDeclaration::ExportDefaultDeclaration(export) => {
                let is_named = match &export.declaration {
                    ExportDefaultDeclarationKind::FunctionDeclaration(function) => function.id.is_some(),
                    ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.is_some(),
                    _ => false,
                };
                self.edits.replace(span.start, export.declaration.span().start, if is_named { ";" } else { ";0," });
                self.visit_export_default_declaration_kind(&export.declaration);
                self.edits.insert(span.end, ";");
            }
            _ => self.refuse("re-exporting from another module", declaration),
        }
    }
}
