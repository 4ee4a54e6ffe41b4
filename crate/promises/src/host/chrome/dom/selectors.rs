//! Selectors made of tags, ids, classes and attributes, joined by spaces, `>` and commas.

use super::tree::Node;
use super::{attributes, lists};
use crate::outcome;
use cutaway_js::{self as js, Call, Completion};
use cutaway_report::prose;

enum Test {
    Tag(String),
    Class(String),
    /// With the value that it must have, if any.
    Attribute(String, Option<String>),
}

/// What one element of a chain must be.
struct Compound {
    tests: Vec<Test>,
    /// It is a child of the one before, rather than any descendant.
    is_child: bool,
}

/// Chains, of which any may match.
struct Selector(Vec<Vec<Compound>>);

/// The descendants of `this` that match the first argument.
pub fn query(call: &Call) -> Completion<Vec<Node>> {
    filter(Node::this(call)?.descendants(), call).map(remark_if_none)
}

/// A live collection of the descendants that have each word of the first argument, as a selector with this prefix.
pub fn live_query(call: &Call, prefix: &str) -> Completion {
    let text: String = call[0].to_text()?.split_ascii_whitespace().flat_map(|word| [prefix, word]).collect();
    let (root, selector) = (Node::this(call)?, Selector::parse(&text)?);
    Ok(lists::collection(move || remark_if_none(selector.filter(root.descendants()))))
}

/// Those of `nodes` that match the first argument.
pub fn filter(nodes: Vec<Node>, call: &Call) -> Completion<Vec<Node>> {
    Ok(Selector::parse(&call[0].to_text()?)?.filter(nodes))
}

pub fn remark_if_none(found: Vec<Node>) -> Vec<Node> {
    if found.is_empty() {
        let message =
            "This finds nothing. The page starts empty, so the snippet has to make the elements that it uses.";
        outcome::remark("empty-page", message);
    }
    found
}

impl Selector {
    fn parse(text: &str) -> Completion<Self> {
        match text.split(',').map(parse_chain).collect() {
            Some(chains) => Ok(Self(chains)),
            None => outcome::unsupported(&format!("The selector {}", prose::code(text))),
        }
    }

    fn filter(&self, mut nodes: Vec<Node>) -> Vec<Node> {
        nodes.retain(|node| !js::halted() && self.0.iter().any(|chain| matches(chain, &node.lineage())));
        nodes
    }
}

fn parse_chain(text: &str) -> Option<Vec<Compound>> {
    let mut chain = Vec::new();
    for (index, part) in text.split('>').enumerate() {
        let first = chain.len();
        for word in part.split_ascii_whitespace() {
            chain.push(Compound { tests: parse_tests(word)?, is_child: index > 0 && chain.len() == first });
        }
        chain.get(first)?;
    }
    Some(chain)
}

fn parse_tests(word: &str) -> Option<Vec<Test>> {
    let (mut rest, mut tests) = (word.strip_prefix('*').unwrap_or(word), Vec::new());
    while !rest.is_empty() {
        let sigil = rest.get(..1).filter(|sigil| "#.[".contains(sigil)).unwrap_or_default();
        rest = &rest[sigil.len()..];
        let end = rest.find(|it: char| !it.is_alphanumeric() && !"-_".contains(it)).unwrap_or(rest.len());
        let name = Some(&rest[..end]).filter(|name| name.starts_with(|first: char| !first.is_ascii_digit()))?;
        rest = &rest[end..];
        tests.push(match sigil {
            "#" => Test::Attribute("id".to_owned(), Some(name.to_owned())),
            "." => Test::Class(name.to_owned()),
            "[" => {
                let condition;
                (condition, rest) = rest.split_once(']')?;
                let value = if condition.is_empty() { None } else { Some(condition.strip_prefix('=')?) };
                Test::Attribute(name.to_ascii_lowercase(), value.map(|it| it.trim_matches(['"', '\'']).to_owned()))
            }
            _ => Test::Tag(name.to_ascii_lowercase()),
        });
    }
    Some(tests)
}

/// Whether the first of `lineage` matches. From the right, this tracks each ancestor at which the chain can stand.
fn matches(chain: &[Compound], lineage: &[Node]) -> bool {
    let mut candidates = vec![0];
    for compound in chain.iter().rev() {
        candidates.retain(|&index| lineage.get(index).is_some_and(|node| compound.accepts(node)));
        let Some(&nearest) = candidates.first() else { return false };
        candidates = match compound.is_child {
            true => candidates.iter().map(|index| index + 1).collect(),
            false => (nearest + 1..lineage.len()).collect(),
        };
    }
    true
}

impl Compound {
    fn accepts(&self, node: &Node) -> bool {
        let passes = |test: &Test| match test {
            Test::Tag(tag) => node.name == *tag,
            Test::Class(class) => attributes::classes(node).contains(class),
            Test::Attribute(name, None) => node.attribute(name).is_some(),
            Test::Attribute(name, value) => node.attribute(name) == *value,
        };
        node.is_element() && js::charge(1 + self.tests.len() as u64).is_ok() && self.tests.iter().all(passes)
    }
}
