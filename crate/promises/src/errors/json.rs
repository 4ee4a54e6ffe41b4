//! V8's messages for text that `JSON.parse` refuses. QuickJS does the parsing; this only finds the fault again.

use crate::runtime::{ordering, wording};
use cutaway_js::{self as js, ErrorKind, Value};

/// V8 quotes this many characters on each side of the fault.
const CONTEXT: usize = 10;

/// Where the text goes wrong, and what newer V8s say that they expected there.
struct Fault {
    position: usize,
    explanation: Option<&'static str>,
}

struct Scanner<'a> {
    text: &'a [u16],
    position: usize,
}

pub fn install() {
    js::global().known("JSON").wrap_method("parse", |parse, call| {
        let text = call[0].to_text()?;
        let units: Vec<u16> = text.encode_utf16().collect();
        match (Scanner { text: &units, position: 0 }).document() {
            Ok(()) => {
                parse.apply(&[if call[0].is_string() { call[0].clone() } else { text.into() }, reviver(&call[1])])
            }
            Err(fault) => js::throw(ErrorKind::Syntax, &fault.message(&units)),
        }
    });
}

/// Older runtimes give a reviver no third argument.
fn reviver(given: &Value) -> Value {
    let inner = given.clone();
    match !given.is_function() || ordering::REVIVER_GETS_SOURCE.applies() {
        true => inner,
        false => js::function("", 2, move |call| inner.call(call.this, &[call[0].clone(), call[1].clone()])),
    }
}

impl Scanner<'_> {
    fn peek(&self) -> Option<char> {
        self.text.get(self.position).map(|&unit| char::from_u32(unit.into()).unwrap_or('\u{fffd}'))
    }

    fn eat(&mut self, accepts: impl Fn(char) -> bool) -> bool {
        let accepted = self.peek().is_some_and(accepts);
        self.position += usize::from(accepted);
        accepted
    }

    fn skip_space(&mut self) {
        while self.eat(|next| " \t\r\n".contains(next)) {}
    }

    fn token(&mut self, token: char) -> bool {
        self.skip_space();
        self.eat(|next| next == token)
    }

    fn require(&self, found: bool, explanation: Option<&'static str>) -> Result<(), Fault> {
        if found { Ok(()) } else { Err(Fault { position: self.position, explanation }) }
    }

    fn expect(&mut self, token: char, explanation: &'static str) -> Result<(), Fault> {
        let found = self.token(token);
        self.require(found, Some(explanation))
    }

    fn document(&mut self) -> Result<(), Fault> {
        let mut open = Vec::new();
        loop {
            if self.token('{') {
                if !self.token('}') {
                    self.key("Expected property name or '}' in JSON", true)?;
                    open.push('}');
                    continue;
                }
            } else if self.token('[') {
                if !self.token(']') {
                    open.push(']');
                    continue;
                }
            } else {
                self.scalar()?;
            }
            while !open.is_empty() && !self.token(',') {
                match open.pop() {
                    Some('}') => self.expect('}', "Expected ',' or '}' after property value in JSON")?,
                    _ => self.expect(']', "Expected ',' or ']' after array element in JSON")?,
                }
            }
            match open.last() {
                Some('}') => self.key("Expected double-quoted property name in JSON", false)?,
                Some(_) => {}
                None => {
                    self.skip_space();
                    return self.require(self.peek().is_none(), Some("Unexpected non-whitespace character after JSON"));
                }
            }
        }
    }

    fn key(&mut self, explanation: &'static str, is_first: bool) -> Result<(), Fault> {
        self.expect('"', explanation)?;
        self.string()?;
        let found = self.token(':');
        let explains = || is_first || wording::JSON_ERRORS_GIVE_LINES.applies();
        self.require(found, (!found && explains()).then_some("Expected ':' after property name in JSON"))
    }

    fn scalar(&mut self) -> Result<(), Fault> {
        let word = match self.peek() {
            Some('"') if self.token('"') => return self.string(),
            Some('-' | '0'..='9') => return self.number(),
            Some('t') => "true",
            Some('f') => "false",
            _ => "null",
        };
        let is_whole = word.chars().all(|letter| self.eat(|next| next == letter));
        self.require(is_whole, None)
    }

    fn string(&mut self) -> Result<(), Fault> {
        while !self.eat(|next| next == '"') {
            self.require(self.peek().is_some(), Some("Unterminated string in JSON"))?;
            let (is_valid, explanation) = match self.eat(|next| next == '\\') {
                false => (self.eat(|next| next >= ' '), "Bad control character in string literal in JSON"),
                true if self.eat(|next| next == 'u') => {
                    ((0..4).all(|_| self.eat(|next| next.is_ascii_hexdigit())), "Bad Unicode escape in JSON")
                }
                true => (self.eat(|next| "\"\\/bfnrt".contains(next)), "Bad escaped character in JSON"),
            };
            self.require(is_valid, Some(explanation))?;
        }
        Ok(())
    }

    fn number(&mut self) -> Result<(), Fault> {
        self.eat(|next| next == '-');
        if self.eat(|next| next == '0') {
            self.require(!self.peek().is_some_and(|next| next.is_ascii_digit()), None)?;
        } else {
            self.digits("No number after minus sign in JSON")?;
        }
        if self.eat(|next| next == '.') {
            self.digits("Unterminated fractional number in JSON")?;
        }
        if self.eat(|next| "eE".contains(next)) {
            self.eat(|next| "+-".contains(next));
            self.digits("Exponent part is missing a number in JSON")?;
        }
        Ok(())
    }

    fn digits(&mut self, explanation: &'static str) -> Result<(), Fault> {
        let start = self.position;
        while self.eat(|next| next.is_ascii_digit()) {}
        self.require(self.position > start, Some(explanation))
    }
}

impl Fault {
    fn message(&self, text: &[u16]) -> String {
        let explains = wording::EXPLAINS_SYNTAX.applies();
        let found = text.get(self.position).map(|&unit| String::from_utf16_lossy(&[unit]));
        let subject = match (self.explanation.filter(|_| explains), found.as_deref()) {
            (Some(explanation), _) => explanation.to_owned(),
            (None, None) => return "Unexpected end of JSON input".to_owned(),
            (None, Some("\"")) => "Unexpected string in JSON".to_owned(),
            (None, Some(found)) if "-0123456789".contains(found) => "Unexpected number in JSON".to_owned(),
            (None, Some(found)) if explains => return self.quoting(found, text),
            (None, Some(found)) => format!("Unexpected token {found} in JSON"),
        };
        let message = format!("{subject} at position {}", self.position);
        if !wording::JSON_ERRORS_GIVE_LINES.applies() {
            return message;
        }
        let lines: Vec<_> = text[..self.position].split(|&unit| unit == u16::from(b'\n')).collect();
        format!("{message} (line {} column {})", lines.len(), lines.last().map_or(0, |line| line.len()) + 1)
    }

    fn quoting(&self, found: &str, text: &[u16]) -> String {
        let whole = String::from_utf16_lossy(text);
        if ["undefined", "[object Object]", "NaN", "Infinity"].contains(&whole.as_str()) {
            return format!("\"{whole}\" is not valid JSON");
        }
        let is_long = text.len() > 2 * CONTEXT;
        let (cuts_start, cuts_end) =
            (is_long && self.position >= CONTEXT, is_long && self.position < text.len() - CONTEXT);
        let start = if cuts_start { self.position - CONTEXT } else { 0 };
        let end = if cuts_end { self.position + CONTEXT } else { text.len() };
        let dots = |cut| if cut { "..." } else { "" };
        format!(
            "Unexpected token '{found}', {}\"{}\"{} is not valid JSON",
            dots(cuts_start),
            String::from_utf16_lossy(&text[start..end]),
            dots(cuts_end)
        )
    }
}
