//! Prints an expression as V8's CallPrinter does in messages such as `a.b(...).c is not a function`.

use oxc_ast::ast::{ChainElement, Expression, MemberExpression};

const UNNAMED: &str = "(intermediate value)";
/// Each link of a chain prints all the links before it, so very long chains are cut.
const MAX_DEPTH: u32 = 40;

pub fn print(expression: &Expression) -> String {
    print_within(expression, MAX_DEPTH)
}

/// The last name in a callee, if it has one.
pub fn last_name<'a>(callee: &'a Expression) -> &'a str {
    match callee.without_parentheses() {
        Expression::Identifier(identifier) => identifier.name.as_str(),
        Expression::StaticMemberExpression(member) => member.property.name.as_str(),
        Expression::PrivateFieldExpression(member) => member.field.name.as_str(),
        Expression::Super(_) => "super",
        _ => "",
    }
}

fn print_within(expression: &Expression, depth: u32) -> String {
    let Some(depth) = depth.checked_sub(1) else { return UNNAMED.to_owned() };
    let inner = |expression| print_within(expression, depth);
    match expression.without_parentheses() {
        Expression::Identifier(identifier) => identifier.name.to_string(),
        Expression::ThisExpression(_) => "this".to_owned(),
        Expression::NullLiteral(_) => "null".to_owned(),
        Expression::BooleanLiteral(literal) => literal.value.to_string(),
        Expression::NumericLiteral(literal) => literal.raw.map(|raw| raw.to_string()).unwrap_or_default(),
        Expression::StringLiteral(literal) => format!("\"{}\"", literal.value),
        Expression::RegExpLiteral(literal) => literal.raw.map(|raw| raw.to_string()).unwrap_or_default(),
        Expression::TemplateLiteral(template) => match template.single_quasi() {
            Some(text) => format!("\"{text}\""),
            None => template.expressions.iter().map(inner).collect(),
        },
        Expression::ArrayExpression(array) => {
            let elements =
                array.elements.iter().map(|element| element.as_expression().map_or(UNNAMED.to_owned(), inner));
            format!("[{}]", elements.collect::<Vec<_>>().join(","))
        }
        Expression::ObjectExpression(object) => format!("{{{}}}", UNNAMED.repeat(object.properties.len())),
        Expression::CallExpression(call) => inner(&call.callee) + "(...)",
        Expression::ChainExpression(chain) => match &chain.expression {
            ChainElement::CallExpression(call) => inner(&call.callee) + "(...)",
            other => other.as_member_expression().map_or(UNNAMED.to_owned(), |member| print_member(member, depth)),
        },
        Expression::BinaryExpression(binary) => {
            format!("({} {} {})", inner(&binary.left), binary.operator.as_str(), inner(&binary.right))
        }
        Expression::LogicalExpression(logical) => {
            format!("({} {} {})", inner(&logical.left), logical.operator.as_str(), inner(&logical.right))
        }
        Expression::UnaryExpression(unary) => {
            let space = if unary.operator.is_keyword() { " " } else { "" };
            format!("({}{space}{})", unary.operator.as_str(), inner(&unary.argument))
        }
        Expression::SequenceExpression(sequence) => {
            format!("({})", sequence.expressions.iter().map(inner).collect::<Vec<_>>().join(" , "))
        }
        Expression::ConditionalExpression(_) => UNNAMED.repeat(3),
        other => other.as_member_expression().map_or(UNNAMED.to_owned(), |member| print_member(member, depth)),
    }
}

fn print_member(member: &MemberExpression, depth: u32) -> String {
    let object = print_within(member.object(), depth);
    let optional = if member.optional() { "?" } else { "" };
    match member {
        MemberExpression::StaticMemberExpression(member) => format!("{object}{optional}.{}", member.property.name),
        MemberExpression::PrivateFieldExpression(member) => {
            format!("{object}{}[#{}]", if member.optional { "?." } else { "" }, member.field.name)
        }
        MemberExpression::ComputedMemberExpression(member) => match &member.expression {
            Expression::StringLiteral(key) => format!("{object}{optional}.{}", key.value),
            key => format!("{object}{}[{}]", if member.optional { "?." } else { "" }, print_within(key, depth)),
        },
    }
}
