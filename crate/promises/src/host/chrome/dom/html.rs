//! `innerHTML`, for markup that a parser has nothing to repair in: every tag closed, and properly nested.

use super::node;
use super::tree::Node;
use crate::outcome;
use cutaway_js::{self as js, Completion};

const VOID_TAGS: [&str; 3] = ["br", "hr", "input"];
/// Tags that do not close an open `p`.
const INLINE_TAGS: [&str; 11] = ["span", "b", "i", "u", "em", "strong", "small", "code", "br", "button", "input"];
const ENTITIES: [(&str, &str); 4] = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\u{a0}", "&nbsp;")];

/// Makes the element for a tag.
type Create = fn(&str) -> Completion<Node>;

pub fn serialize(nodes: Vec<Node>) -> String {
    let escape = |text: String| ENTITIES.iter().fold(text, |text, (plain, entity)| text.replace(plain, entity));
    let mut html = String::new();
    let mut waiting: Vec<_> = nodes.into_iter().rev().map(|node| (node, false)).collect();
    while let Some((node, is_end)) = waiting.pop() {
        if is_end {
            html += &format!("</{}>", node.name);
        } else if node.is_element() {
            html += &format!("<{}", node.name);
            for (name, _) in node.attributes.borrow().iter() {
                let value = escape(node.attribute(name).unwrap_or_default()).replace('"', "&quot;");
                html += &format!(" {name}=\"{value}\"");
            }
            html += ">";
            if !VOID_TAGS.contains(&node.name.as_str()) {
                waiting.push((node.clone(), true));
                waiting.extend(node.children().into_iter().rev().map(|child| (child, false)));
            }
        } else {
            html += &escape(node.copy_text());
        }
    }
    html
}

pub fn parse_into(parent: &Node, html: &str, create: Create) -> Completion {
    match parse(html, create) {
        Some(fragment) if parent.name != "html" => parent.replace_children(&[fragment]),
        _ => outcome::unsupported("HTML that is more than simple tags, each one closed,"),
    }
}

fn parse(html: &str, create: Create) -> Option<Node> {
    let (mut open, mut rest) = (vec![node::fragment()], html);
    while !rest.is_empty() {
        js::charge(open.len() as u64).ok()?;
        let parent = open.last()?.clone();
        let (text, tag) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
        if !text.is_empty() {
            parent.insert(&[node::text(unescape(text)?)], None).ok()?;
            rest = tag;
            continue;
        }
        let inside;
        (inside, rest) = tag[1..].split_once('>')?;
        if let Some(name) = inside.strip_prefix('/') {
            open.pop().filter(|element| element.is_element() && element.name.eq_ignore_ascii_case(name.trim_end()))?;
            continue;
        }
        let element =
            parse_start_tag(inside.trim_end_matches('/'), create).filter(|element| nests_in(&element.name, &open))?;
        parent.insert(std::slice::from_ref(&element), None).ok()?;
        open.extend(Some(element).filter(|element| !VOID_TAGS.contains(&element.name.as_str())));
    }
    open.pop().filter(|_| open.is_empty())
}

/// False where a real parser would drop the tag, or close another for it.
fn nests_in(tag: &str, open: &[Node]) -> bool {
    let is_open = |tag: &str| open.iter().any(|element| element.name == tag);
    match tag {
        "html" | "head" | "body" => false,
        "button" => !is_open("button"),
        _ => {
            INLINE_TAGS.contains(&tag)
                || (!is_open("p") && (tag == "div" || open.last().is_some_and(|it| it.name != tag)))
        }
    }
}

fn parse_start_tag(text: &str, create: Create) -> Option<Node> {
    let word_end = |text: &str| text.find(|it: char| it.is_ascii_whitespace() || it == '=').unwrap_or(text.len());
    let (tag, mut rest) = text.split_at(word_end(text));
    let element = create(tag).ok()?;
    while !rest.trim_start().is_empty() {
        let (name, mut value);
        (name, rest) = rest.trim_start().split_at(word_end(rest.trim_start()));
        value = "";
        if let Some(assigned) = rest.strip_prefix('=') {
            (value, rest) = match assigned.chars().next()? {
                quote @ ('"' | '\'') => assigned[1..].split_once(quote)?,
                _ => assigned.split_at(word_end(assigned)),
            };
        }
        let name =
            Some(name.to_ascii_lowercase()).filter(|name| !name.is_empty() && element.attribute(name).is_none())?;
        element.set_attribute(&name, Some(unescape(value)?)).ok()?;
    }
    Some(element)
}

/// `None` for an entity other than the commonest.
fn unescape(text: &str) -> Option<String> {
    let is_known = |(index, _)| {
        let rest: &str = &text[index..];
        rest.starts_with("& ") || ENTITIES.iter().any(|(_, entity)| rest.starts_with(entity))
    };
    let plain = || ENTITIES.iter().rev().fold(text.to_owned(), |text, (plain, entity)| text.replace(entity, plain));
    text.match_indices('&').all(is_known).then(plain)
}
