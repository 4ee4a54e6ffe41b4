//! Turns each form of async function into a generator, and arranges for the engine to wrap it.

use super::{Rewriter, SUPPORT, calls};
use crate::syntax::site::{NAMED_BY_KEY, SiteKind, span_of};
use cutaway_report::ByteSpan;
use oxc_ast::ast::*;
use oxc_ast_visit::VisitJs;
use oxc_span::{GetSpan, Span};

#[derive(Default)]
pub(super) struct Scope {
    pub is_async: bool,
    pub is_generator: bool,
    /// The declarations in progress belong to a block with `await using`.
    pub disposes: bool,
    is_arrow: bool,
    captures: Captures,
}

/// What an async arrow takes from the function around it, which a generator cannot do by itself.
#[derive(Default)]
pub(super) struct Captures {
    pub this: bool,
    pub home: bool,
    pub arguments: bool,
    pub new_target: bool,
}

impl Scope {
    pub fn top(is_async: bool) -> Self {
        Self { is_async, ..Self::default() }
    }
}

impl<'a> Rewriter<'a> {
    pub(super) fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("the program is a scope")
    }

    /// Notes a capture on each async arrow between here and the nearest real function, and tells if there is one.
    pub(super) fn capture(&mut self, note: impl Fn(&mut Captures)) -> bool {
        let arrows = self.scopes.iter_mut().rev().take_while(|scope| scope.is_arrow);
        arrows.filter(|scope| scope.is_async).map(|scope| note(&mut scope.captures)).count() > 0
    }

    fn within(&mut self, scope: Scope, visit: impl FnOnce(&mut Self)) -> Captures {
        self.needs_original_checked |= scope.is_async;
        self.scopes.push(scope);
        visit(self);
        self.scopes.pop().unwrap_or_default().captures
    }

    fn async_site(&mut self, span: ByteSpan, name: Option<String>, generator: bool) -> u32 {
        let text = self.text[span.range()].to_owned();
        self.site(span, SiteKind::AsyncFunction { name: name.unwrap_or_default(), generator, text })
    }

    fn parameters(&mut self, function: Span, parameters: &FormalParameters<'a>) {
        for used_by in parameters.items.iter().filter_map(|parameter| calls::pattern_use(&parameter.pattern)) {
            self.site(span_of(&function), SiteKind::PatternParameter(used_by));
        }
        self.visit_formal_parameters(parameters);
    }

    fn parameters_and_body(&mut self, function: &Function<'a>) {
        let scope = Scope { is_async: function.r#async, is_generator: function.generator, ..Scope::default() };
        self.within(scope, |this| {
            this.parameters(function.span, &function.params);
            if let Some(body) = &function.body {
                this.visit_function_body(body);
                if function.r#async && function.generator {
                    let site = this.suspension(ByteSpan::new(body.span.end - 1, body.span.end), None);
                    this.edits.insert(body.span.end - 1, format!(";yield {SUPPORT}.end({site})"));
                }
            }
        });
    }

    /// The assignments that replace hoisted async functions with their wrappers, as comma-ended expressions.
    pub(super) fn hoist<'s>(&mut self, statements: impl DoubleEndedIterator<Item = &'s Statement<'a>>) -> String
    where
        'a: 's,
    {
        let (mut seen, mut assignments) = (rustc_hash::FxHashSet::default(), String::new());
        // Of two functions with one name, the last wins.
        for function in statements.rev().filter_map(declared_function) {
            if let Some(name) = function.name().filter(|name| seen.insert(name.as_str()) && function.r#async) {
                let site = self.async_site(span_of(function), Some(name.to_string()), function.generator);
                let name = if name == "yield" { "$$yield" } else { &name };
                assignments += &format!("{name}={SUPPORT}.asyncFunction({name},{site}),");
            }
        }
        assignments
    }

    pub(super) fn function(&mut self, function: &Function<'a>) {
        let (Span { start, end, .. }, parameters_start) = (function.span, function.params.span.start);
        let name = function.name();
        if !function.r#async || (function.is_declaration() && name.is_some()) {
            if let Some(id) = &function.id {
                if function.r#async {
                    self.edits.replace(start, id.span.start, "function* ");
                }
                self.visit_binding_identifier(id);
            }
            return self.parameters_and_body(function);
        }
        let inferred = name.map(|name| name.to_string()).or_else(|| self.assigned_name(function));
        let site = self.async_site(span_of(function), inferred, function.generator);
        // Inside a named expression, the name must mean the wrapper.
        let (before, after) = match name {
            Some(name) => (format!("((()=>{{const {name}="), format!(";return {name}}})())")),
            None => ("(".to_owned(), ")".to_owned()),
        };
        self.edits.replace(start, parameters_start, format!("{before}{SUPPORT}.asyncFunction(function*"));
        self.parameters_and_body(function);
        self.edits.insert(end, format!(",{site}){after}"));
    }

    pub(super) fn arrow(&mut self, arrow: &ArrowFunctionExpression<'a>) {
        let scope = Scope { is_async: arrow.r#async, is_arrow: true, ..Scope::default() };
        if !arrow.r#async {
            self.within(scope, |this| {
                this.parameters(arrow.span, &arrow.params);
                this.visit_arrow_function_body(&arrow.body);
            });
            return;
        }
        let site = self.async_site(span_of(arrow), self.assigned_name(arrow), false);
        let (parameters, body) = (arrow.params.span, arrow.body.span());
        let (open, close) = if self.text[parameters.start as usize..].starts_with('(') { ("", "") } else { ("(", ")") };
        let opening = self.edits.blank(arrow.span.start);
        self.edits.replace(arrow.span.start, parameters.start, open);
        let captures = self.within(scope, |this| {
            this.parameters(arrow.span, &arrow.params);
            this.edits.replace(parameters.end, body.start, close);
            match arrow.body.as_expression() {
                Some(expression) => {
                    this.edits.insert(body.start, "{return ");
                    this.returned(span_of(expression), expression);
                    this.edits.insert(body.end, "}");
                }
                None => this.visit_arrow_function_body(&arrow.body),
            }
        });

        let (mut before, mut after) = match captures.home {
            true => (format!("({{__proto__:{SUPPORT}.home(k=>super[k],(k,v)=>{{super[k]=v}}),*g"), "}).g".to_owned()),
            false => ("function*".to_owned(), String::new()),
        };
        let is_outermost = !self.capture(|_| {});
        for (used, name, value) in
            [(captures.arguments, "$$arguments", "arguments"), (captures.new_target, "$$newTarget", "new.target")]
        {
            if used && is_outermost {
                (before, after) = (format!("({name}=>{before}"), format!("{after})({value})"));
            }
        }
        self.edits.fill(opening, format!("({SUPPORT}.asyncFunction({before}"));
        self.edits.insert(arrow.span.end, format!("{after},{site}{}))", if captures.this { ",()=>this" } else { "" }));
    }

    /// A method stays a method, to keep `super`. A comment at its end lets the engine find it and wrap it.
    ///
    /// `prefix` stands before it: in a class, a semicolon so that `*` cannot continue a field, and any `static`.
    fn method(&mut self, span: Span, prefix: &str, key: &PropertyKey<'a>, computed: bool, function: &Function<'a>) {
        let keyword = self.text[span.start as usize..].find("async").unwrap_or(0) as u32;
        let private_name = key.private_name().map(|name| format!("#{name}"));
        let site =
            self.async_site(ByteSpan::new(span.start + keyword, span.end), private_name.clone(), function.generator);
        match private_name {
            // A private method cannot be replaced, so a getter stands in for it.
            Some(name) => {
                let getter = format!("get {name}(){{return {SUPPORT}.privateMethod(this.{name}$$,{site})}}");
                self.edits.replace(span.start, key.span().end, format!("{prefix}{getter}{prefix}*{name}$$"));
            }
            None => {
                self.edits.replace(
                    span.start,
                    key.span().start,
                    format!("{prefix}*{}", if computed { "[" } else { "" }),
                );
                self.visit_property_key(key);
            }
        }
        self.parameters_and_body(function);
        self.edits.insert(span.end - 1, format!("/*{SUPPORT}:{site}*/"));
    }

    pub(super) fn object(&mut self, object: &ObjectExpression<'a>) {
        let opening = self.edits.blank(object.span.start);
        let mut has_async_method = false;
        for property in &object.properties {
            match property {
                ObjectPropertyKind::SpreadProperty(spread) => self.visit_expression(&spread.argument),
                ObjectPropertyKind::ObjectProperty(property) => match &property.value {
                    Expression::FunctionExpression(function) if property.method && function.r#async => {
                        has_async_method = true;
                        self.method(property.span, "", &property.key, property.computed, function);
                    }
                    value => {
                        has_async_method |= property.computed && is_anonymous_async(value);
                        self.property(property, value);
                    }
                },
            }
        }
        if has_async_method {
            self.edits.fill(opening, format!("({SUPPORT}.methods("));
            self.edits.insert(object.span.end, "))");
        }
    }

    fn property(&mut self, property: &ObjectProperty<'a>, value: &Expression<'a>) {
        self.visit_property_key(&property.key);
        let is_plain =
            !(property.computed || property.shorthand || property.method) && property.kind == PropertyKind::Init;
        if is_plain && property.key.is_specific_static_name("__proto__") {
            return self.parent(value);
        }
        // These names are rewritten, and so can no longer serve as the key too.
        if let Some(name) = property.key.static_name().filter(|name| ["arguments", "yield"].contains(&&**name))
            && property.shorthand
        {
            self.edits.insert(property.span.start, format!("{name}:"));
        }
        self.assign(
            Some(property.key.static_name().unwrap_or(NAMED_BY_KEY.into())),
            Some(value).filter(|_| !property.computed || is_anonymous_async(value)),
        );
        self.visit_expression(value);
    }

    pub(super) fn class_body(&mut self, body: &ClassBody<'a>) {
        let opening = self.edits.blank(body.span.start + 1);
        for element in &body.body {
            match element {
                ClassElement::MethodDefinition(method) if method.value.r#async => {
                    self.edits
                        .fill(opening, format!("static{{{SUPPORT}.methods(this);{SUPPORT}.methods(this.prototype)}}"));
                    let prefix = if method.r#static { ";static " } else { ";" };
                    self.method(method.span, prefix, &method.key, method.computed, &method.value);
                }
                ClassElement::PropertyDefinition(field) => {
                    self.visit_property_key(&field.key);
                    let private_name = field.key.private_name().map(|name| format!("#{name}"));
                    self.assign(private_name.or(field.key.static_name().map(String::from)), field.value.as_ref());
                    self.within(Scope::default(), |this| {
                        field.value.iter().for_each(|value| this.visit_expression(value))
                    });
                }
                ClassElement::StaticBlock(block) => {
                    self.within(Scope::default(), |this| this.visit_static_block(block));
                }
                other => self.visit_class_element(other),
            }
        }
    }
}

fn is_anonymous_async(value: &Expression) -> bool {
    match value.without_parentheses() {
        Expression::ArrowFunctionExpression(arrow) => arrow.r#async,
        Expression::FunctionExpression(function) => function.r#async && function.id.is_none(),
        _ => false,
    }
}

fn declared_function<'s, 'a>(statement: &'s Statement<'a>) -> Option<&'s Function<'a>> {
    match statement {
        Statement::FunctionDeclaration(function) => Some(function),
        Statement::ExportDeclaration(export) => match &export.declaration {
            Declaration::FunctionDeclaration(function) => Some(function),
            _ => None,
        },
        Statement::ExportDefaultDeclaration(export) => match &export.declaration {
            ExportDefaultDeclarationKind::FunctionDeclaration(function) => Some(function),
            _ => None,
        },
        _ => None,
    }
}
