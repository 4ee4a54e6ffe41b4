//! Forms that the grammar misreads, and the characters that get them through: parentheses around the body of
//! `def greet = puts "hi"`, a space in `list<<"item"` or `total /2`, and a comma in `->(item; local)`.

use cutaway_report::ByteSpan;
use rustc_hash::FxHashSet;
use std::ops::Range;

/// The scanner keeps the length of a heredoc's name in one byte, and aborts on a longer one.
const MAX_HEREDOC_NAME: usize = 255;
/// It keeps each open heredoc in four bytes and its name, and forgets them all past 1 KB, which open strings share.
const MAX_OPEN_HEREDOC_BYTES: usize = 1000;

pub struct Repaired {
    pub text: String,
    /// The offsets in `text` of the characters that were put in.
    inserted: Vec<usize>,
}

impl Repaired {
    /// What is misread without an error is always repaired. The rest is guesswork, for a text that `has_failed` to parse.
    pub fn new(text: &str, has_failed: bool) -> Self {
        // A byte order mark becomes as many spaces, so that offsets hold.
        let text = text.strip_prefix('\u{feff}').map_or_else(|| text.to_owned(), |rest| format!("   {rest}"));
        let mut repaired = Self { text: String::new(), inserted: Vec::new() };
        let variables = has_failed.then(|| variables(&text));
        let mut rest = text.as_str();
        for line in text.split_inclusive('\n') {
            let (line, mut from) = (&if has_failed { respelled(line) } else { line.to_owned() }, 0);
            let mut insertions: Vec<_> = tight_operators(line).map(|at| (at, ' ')).collect();
            // A comma is harmless in a string or a comment, and elsewhere a syntax error.
            let overlong = line.match_indices("<<").map(|(at, _)| at + 2).filter(|&at| is_overlong_name(&rest[at..]));
            let commas: Vec<_> = overlong.filter(|&at| insertions.binary_search(&(at, ' ')).is_err()).collect();
            insertions.extend(commas.into_iter().map(|at| (at, ',')));
            rest = &rest[line.len()..];
            if let Some(variables) = &variables {
                insertions
                    .extend(command_bodies(line).into_iter().flat_map(|body| [(body.start, '('), (body.end, ')')]));
                insertions.extend(operators_after(variables, line).map(|at| (at, ' ')));
            }
            tiny_sort::stable::sort(&mut insertions);
            for (upto, character) in insertions {
                repaired.text += &line[from..upto];
                repaired.inserted.push(repaired.text.len());
                repaired.text.push(character);
                from = upto;
            }
            repaired.text += &line[from..];
        }
        repaired
    }

    pub fn original(&self, range: Range<usize>) -> ByteSpan {
        let back = |offset| (offset - self.inserted.partition_point(|&at| at < offset)) as u32;
        ByteSpan::new(back(range.start), back(range.end))
    }
}

/// The end of each `<<` or `%` that is an operator, though it touches what follows: `a<<b`, `a <<1` and `"%d" %[1]`.
fn tight_operators(line: &str) -> impl Iterator<Item = usize> {
    let is_operator = |at: usize| {
        let (before, rest) = line.split_at(at);
        let touches = before.ends_with(|last: char| last.is_alphanumeric() || ")]\"'".contains(last));
        match (rest.strip_prefix("<<"), rest.strip_prefix('%')) {
            (Some(after), _) if touches => {
                after.starts_with(|next: char| next.is_alphanumeric() || "\"'".contains(next))
            }
            (Some(after), _) => after.starts_with(char::is_numeric),
            (_, Some(after)) if touches || before.ends_with("\" ") || before.ends_with("' ") => {
                after.starts_with(['[', '(', ':', '"', '@'])
            }
            _ => false,
        }
    };
    let signs = line.match_indices(['<', '%']).filter(move |&(at, _)| is_operator(at));
    signs.map(|(at, sign)| at + if sign == "<" { 2 } else { 1 })
}

/// Whether the text after a `<<` starts with too long a name for a heredoc, as it does until a quote has been closed.
fn is_overlong_name(text: &str) -> bool {
    name_length(text) > MAX_HEREDOC_NAME
}

fn name_length(text: &str) -> usize {
    let mut name = text.strip_prefix(['~', '-']).unwrap_or(text).chars().peekable();
    let quote = name.next_if(|first| "'\"`".contains(*first));
    let goes_on = |&next: &char| quote.map_or(next == '_' || next.is_alphanumeric(), |quote| next != quote);
    name.take_while(goes_on).take(MAX_HEREDOC_NAME + 1).count()
}

/// The offset of a heredoc that is one too many for its line.
pub fn crowded_heredoc(text: &str) -> Option<usize> {
    let (bytes, mut open) = (text.as_bytes(), 0);
    (0..bytes.len()).find(|&at| {
        let follows_operand = at > 0 && (bytes[at - 1].is_ascii_alphanumeric() || b")]\"'".contains(&bytes[at - 1]));
        match bytes[at..] {
            [b'\n', ..] => open = 0,
            [b'<', b'<', ..]
                if !follows_operand && let length @ 1..=MAX_HEREDOC_NAME = name_length(&text[at + 2..]) =>
            {
                open += 4 + length
            }
            _ => {}
        }
        open > MAX_OPEN_HEREDOC_BYTES
    })
}

/// The names that look like variables: those that are assigned, or that stand in a list.
fn variables(text: &str) -> FxHashSet<&str> {
    let ends =
        text.match_indices([' ', ',', '|', ')']).filter(|&(at, end)| end != " " || text[at..].starts_with(" = "));
    ends.map(|(at, _)| last_word(&text[..at])).collect()
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(|last: char| last == '_' || last.is_alphanumeric()).len()..]
}

/// The end of each sign that would start a literal, were it not that a variable stands before it.
fn operators_after(variables: &FxHashSet<&str>, line: &str) -> impl Iterator<Item = usize> {
    let follows_variable = |&at: &usize| {
        let word = last_word(&line[..at]);
        !word.is_empty() && variables.contains(word) && !line[at + 2..].starts_with('=')
    };
    line.match_indices(" /").chain(line.match_indices(" ?")).map(|(at, _)| at).filter(follows_variable).map(|at| at + 2)
}

/// A line of the same length, without `!@`, `~@` and the semicolon before a lambda's own variables.
fn respelled(line: &str) -> String {
    let mut line = line.replace("def !@", "def ! ").replace("def ~@", "def ~ ");
    let lambdas: Vec<_> = line.match_indices("->(").take(16).map(|(at, _)| at + 3).collect();
    for start in lambdas {
        let end = find_outside_brackets(&line, start, |rest| rest.starts_with(';'));
        if let Some(end) = end.filter(|&end| line[end..].starts_with(';')) {
            line.replace_range(end..=end, if line[start..end].trim().is_empty() { " " } else { "," });
        }
    }
    line
}

/// Whether a line has one of the valid forms that no repair gets through.
pub fn has_known_gap(line: &str) -> bool {
    let is_bare_default =
        |(at, _)| line[at..].split(['{', '(']).next().is_some_and(|head: &str| head.contains(['=', ':']));
    ["%r=", "%q=", "%Q=", "%w="].iter().any(|opening| line.contains(opening))
        || line
            .match_indices("%=")
            .any(|(at, _)| line[..at].trim_end().is_empty() || line[..at].trim_end().ends_with(['(', '=', ',']))
        || line.match_indices("<<").any(|(at, _)| is_overlong_name(&line[at + 2..]))
        || line.match_indices("-> ").take(16).any(is_bare_default)
}

/// The bodies of the endless methods on a line that end on that line.
fn command_bodies(line: &str) -> Vec<Range<usize>> {
    let mut bodies: Vec<Range<usize>> = Vec::new();
    for (at, _) in line.match_indices("def ").take(16) {
        if bodies.last().is_some_and(|last| at < last.end) {
            continue;
        }
        let Some(equals) =
            find_outside_brackets(line, at, |rest| rest.starts_with(" = ") || rest.starts_with([';', '\n']))
        else {
            continue;
        };
        let start = equals + 3;
        let ends = |rest: &str| {
            rest.starts_with([';', '#', '\r', '\n'])
                || [" if ", " unless ", " end;", " end\n"].iter().any(|word| rest.starts_with(word))
        };
        if let Some(end) = line[equals..].starts_with(" = ").then(|| find_outside_brackets(line, start, ends)).flatten()
        {
            let body = line[start..end].trim_end();
            let goes_on = body.ends_with([',', '|', '\\', '.', '+', '&'])
                || body.ends_with(" do")
                || body.starts_with("case ")
                || body.starts_with("if ");
            if body.contains(' ') && !goes_on {
                bodies.push(start..start + body.len());
            }
        }
    }
    bodies
}

/// Where `is_end` first holds outside strings and brackets, or a bracket from before `from` closes, or the line ends.
fn find_outside_brackets(line: &str, from: usize, is_end: impl Fn(&str) -> bool) -> Option<usize> {
    let mut closers = Vec::new();
    let mut characters = line[from..].char_indices();
    while let Some((offset, character)) = characters.next() {
        let rest = &line[from + offset..];
        match (closers.last().copied(), character) {
            (None, ')' | ']' | '}') => return Some(from + offset),
            (None, _) if is_end(rest) => return Some(from + offset),
            (_, '\\') => _ = characters.next(),
            (Some(closer), _) if closer == character => _ = closers.pop(),
            (Some('"'), '#') if rest.starts_with("#{") => {
                characters.next();
                closers.push('}');
            }
            (Some('"' | '\''), _) => {}
            (_, '"' | '\'') => closers.push(character),
            (_, '(') => closers.push(')'),
            (_, '[') => closers.push(']'),
            (_, '{') => closers.push('}'),
            _ => {}
        }
    }
    closers.is_empty().then_some(line.len())
}
