//! Statement lists, `return`, `for await` and `await using`.

use super::{Rewriter, SUPPORT, calls};
use crate::syntax::site::{Use, span_of};
use cutaway_report::ByteSpan;
use oxc_ast::ast::*;
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_span::GetSpan;

/// An empty counting loop at least this long is there to block the thread, and is not walked.
const MIN_SPIN_TURNS: f64 = 1e6;

impl<'a> Rewriter<'a> {
    pub(super) fn statements(&mut self, statements: &[Statement<'a>]) {
        let (Some(first), Some(last)) = (statements.first(), statements.last()) else { return };
        let body = |this: &mut Self| {
            let hoisted = this.hoist(statements.iter());
            if !hoisted.is_empty() {
                this.edits.insert(first.span().start, format!(";{{let $$hoisted=({hoisted}0)}}"));
            }
            this.each_statement(statements);
        };
        let awaited = statements.iter().find_map(|statement| match statement {
            Statement::VariableDeclaration(declaration) if declaration.kind.is_await() => Some(span_of(&**declaration)),
            _ => None,
        });
        match awaited {
            Some(declaration) => self.disposing(ByteSpan::new(first.span().start, last.span().end), declaration, body),
            None => self.with_disposal(false, body),
        }
    }

    fn each_statement(&mut self, statements: &[Statement<'a>]) {
        for statement in statements {
            // Rewriting adds parentheses, which must not join a statement to one before it that has no semicolon.
            if matches!(statement, Statement::ExpressionStatement(_)) {
                self.edits.insert(statement.span().start, ";");
            }
            self.statement(statement);
        }
    }

    pub(super) fn statement(&mut self, statement: &Statement<'a>) {
        let start = self.labels_start.take().unwrap_or(statement.span().start);
        match statement {
            Statement::LabeledStatement(labeled) => {
                self.visit_label_identifier(&labeled.label);
                self.labels_start = Some(start);
                self.statement(&labeled.body);
            }
            Statement::ForOfStatement(it) if it.r#await => self.for_await(start, it),
            Statement::ForOfStatement(it) => self.for_of(it, |this| this.operand(&it.right, Use::ForOf)),
            Statement::ForStatement(it) => self.for_statement(start, it),
            Statement::SwitchStatement(it) => self.switch(it),
            Statement::ReturnStatement(it) if self.scope().is_async => {
                it.argument.iter().for_each(|argument| self.returned(span_of(&**it), argument));
            }
            other => match other.as_module_declaration() {
                Some(declaration) => self.module_declaration(declaration),
                None => walk_js::walk_statement(self, other),
            },
        }
    }

    pub(super) fn returned(&mut self, span: ByteSpan, value: &Expression<'a>) {
        let site = self.suspension(span, Some(value));
        let opening = match self.scope().is_generator {
            true => format!("yield {SUPPORT}.awaitReturned({site},"),
            false => format!("{SUPPORT}.returning({site},"),
        };
        self.wrapped(value, &opening);
    }

    /// Functions in a `switch` are hoisted to its top, where the first thing to run is the first test.
    fn switch(&mut self, switch: &SwitchStatement<'a>) {
        self.visit_expression(&switch.discriminant);
        let mut hoisted = self.hoist(switch.cases.iter().flat_map(|case| case.consequent.iter()));
        if switch.cases.iter().all(|case| case.test.is_none()) {
            return switch.cases.iter().for_each(|case| self.statements(&case.consequent));
        }
        for case in &switch.cases {
            if let Some(test) = &case.test {
                self.edits.insert(test.span().start, format!(" {}", std::mem::take(&mut hoisted)));
                self.visit_expression(test);
            }
            self.each_statement(&case.consequent);
        }
    }

    fn for_statement(&mut self, start: u32, it: &ForStatement<'a>) {
        if let Some(turns) = empty_loop_turns(it).filter(|&turns| turns >= MIN_SPIN_TURNS) {
            let site = self.suspension(span_of(it), None);
            return self.edits.replace(it.span.start, it.span.end, format!("{SUPPORT}.spin({site},{});", turns as u64));
        }
        let walk = |this: &mut Self| walk_js::walk_for_statement(this, it);
        match &it.init {
            Some(ForStatementInit::VariableDeclaration(declaration)) if declaration.kind.is_await() => {
                self.disposing(ByteSpan::new(start, it.span.end), span_of(&**declaration), walk);
            }
            _ => self.with_disposal(false, walk),
        }
    }

    /// The inner loop runs over one value at a time, so that QuickJS still does the binding and the labels:
    ///
    /// ```text
    /// { const loop = …; try { do label: for (x of yield step(loop, isFresh(loop) && xs)) body while (goesOn(loop)) }
    ///   catch (e) { yield close(loop, e) } finally { yield close(loop) } }
    /// ```
    fn for_await(&mut self, start: u32, it: &ForOfStatement<'a>) {
        let site = self.operand_site(ByteSpan::new(it.span.start, it.right.span().end), &it.right, Use::ForAwait);
        self.edits.insert(start, format!("{{const $$loop={SUPPORT}.loop({site});try{{do "));
        // `for (async of …)` is allowed only after `await`.
        let is_name = matches!(it.left, ForStatementLeft::AssignmentTargetIdentifier(_));
        self.edits.replace(it.span.start, it.left.span().start, if is_name { "for((" } else { "for(" });
        if is_name {
            self.edits.insert(it.left.span().end, ")");
        }
        self.for_of(it, |this| {
            this.wrapped(&it.right, &format!("yield {SUPPORT}.step($$loop,{SUPPORT}.isFresh($$loop)&&"))
        });
        let close = format!("yield {SUPPORT}.close($$loop");
        self.edits.insert(
            it.span.end,
            format!("while({SUPPORT}.goesOn($$loop))}}catch($$e){{{close},$$e)}}finally{{{close})}}}}"),
        );
    }

    fn for_of(&mut self, it: &ForOfStatement<'a>, visit_right: impl FnOnce(&mut Self)) {
        let awaited = match &it.left {
            ForStatementLeft::VariableDeclaration(declaration) if declaration.kind.is_await() => Some(&**declaration),
            _ => None,
        };
        self.with_disposal(awaited.is_some(), |this| this.visit_for_statement_left(&it.left));
        visit_right(self);
        let body = span_of(&it.body);
        match awaited {
            Some(declaration) => self.disposing(body, span_of(declaration), |this| {
                let name = &this.text[span_of(&declaration.declarations[0].id).range()];
                this.edits.insert(body.start, format!("{SUPPORT}.use($$scope,true,{name});"));
                this.statement(&it.body);
            }),
            None => {
                self.edits.insert(body.start, "{");
                self.statement(&it.body);
                self.edits.insert(body.end, "}");
            }
        }
    }

    fn with_disposal(&mut self, disposes: bool, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.scope().disposes, disposes);
        visit(self);
        self.scope().disposes = outer;
    }

    fn disposing(&mut self, block: ByteSpan, declaration: ByteSpan, visit: impl FnOnce(&mut Self)) {
        let site = self.suspension(declaration, None);
        self.edits.insert(block.start, format!("{{const $$scope={SUPPORT}.scope({site});try{{"));
        self.with_disposal(true, visit);
        let dispose = format!("yield {SUPPORT}.dispose($$scope");
        self.edits.insert(block.end, format!("}}catch($$e){{{dispose},$$e)}}finally{{{dispose})}}}}"));
    }

    pub(super) fn declaration(&mut self, declaration: &VariableDeclaration<'a>) {
        let is_resource = declaration.kind.is_using() && self.scope().disposes;
        if is_resource {
            self.edits.replace(declaration.span.start, declaration.declarations[0].span.start, "const ");
        }
        for declarator in &declaration.declarations {
            self.visit_binding_pattern(&declarator.id);
            let Some(value) = &declarator.init else { continue };
            let name = declarator.id.get_identifier_name();
            self.assign(name, Some(value));
            match name.filter(|_| is_resource) {
                Some(name) => {
                    // The property names an anonymous function, as the declaration would have.
                    self.edits.insert(
                        value.span().start,
                        format!("{SUPPORT}.use($$scope,{},{{['{name}']:", declaration.kind.is_await()),
                    );
                    self.visit_expression(value);
                    self.edits.insert(value.span().end, format!("}}['{name}'])"));
                }
                None => self.destructured(value, calls::pattern_use(&declarator.id)),
            }
        }
    }
}

/// The number of turns of `for (let i = 0; i < 1e9; i++) {}`, which has no effect but to take time.
fn empty_loop_turns(it: &ForStatement) -> Option<f64> {
    let is_empty = match &it.body {
        Statement::BlockStatement(block) => block.body.is_empty(),
        body => matches!(body, Statement::EmptyStatement(_)),
    };
    let (
        Some(ForStatementInit::VariableDeclaration(declaration)),
        Some(Expression::BinaryExpression(test)),
        Some(Expression::UpdateExpression(update)),
    ) = (&it.init, &it.test, &it.update)
    else {
        return None;
    };
    let [declarator] = declaration.declarations.as_slice() else { return None };
    let name = declarator.id.get_identifier_name()?;
    let (Some(Expression::NumericLiteral(from)), Expression::NumericLiteral(to)) = (&declarator.init, &test.right)
    else {
        return None;
    };
    let counts_up = declaration.kind == VariableDeclarationKind::Let
        && test.left.is_specific_id(&name)
        && matches!(test.operator, BinaryOperator::LessThan | BinaryOperator::LessEqualThan)
        && update.operator == UpdateOperator::Increment
        && matches!(&update.argument, SimpleAssignmentTarget::AssignmentTargetIdentifier(target) if target.name == name);
    (is_empty && counts_up && to.value < 2_f64.powi(53)).then_some(to.value - from.value)
}
