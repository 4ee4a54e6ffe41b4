//! Places in a snippet: bytes inside the labs, UTF-16 at the edge.

use std::ops::Range;

/// The largest snippet that any lab accepts.
pub const MAX_SOURCE_BYTES: usize = 512 * 1024;

crate::edge_types! {
    /// A stretch of the snippet. `line` and `column` count from 1; `start` and `end` are UTF-16 offsets.
    #[derive(Copy, Eq)]
    pub struct Span {
        pub line: u32,
        pub column: u32,
        pub start: u32,
        pub end: u32,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ByteSpan {
    pub start: u32,
    pub end: u32,
}

impl ByteSpan {
    pub fn new(start: u32, end: u32) -> Self {
        Self { start, end }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// A snippet, indexed so that converting a span takes two binary searches.
pub struct Source {
    text: String,
    line_starts: Vec<u32>,
    /// For each character beyond ASCII: where it ends, and by how much bytes exceed UTF-16 units up to there.
    surplus: Vec<(u32, u32)>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let (mut line_starts, mut surplus, mut total) = (vec![0], Vec::new(), 0);
        for (offset, character) in text.char_indices() {
            let end = offset + character.len_utf8();
            if character == '\n' || (character == '\r' && !text[end..].starts_with('\n')) {
                line_starts.push(end as u32);
            } else if !character.is_ascii() {
                total += (character.len_utf8() - character.len_utf16()) as u32;
                surplus.push((end as u32, total));
            }
        }
        Self { text: text.to_owned(), line_starts, surplus }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn slice(&self, span: ByteSpan) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    /// The line on which a span starts.
    pub fn line_at(&self, span: ByteSpan) -> Option<&str> {
        self.text().lines().nth(self.span(span).line as usize - 1)
    }

    pub fn whole(&self) -> ByteSpan {
        ByteSpan::new(0, self.text.len() as u32)
    }

    pub fn span(&self, span: ByteSpan) -> Span {
        let snap = |offset: u32| self.text.floor_char_boundary(offset as usize) as u32;
        let (start, end) = (snap(span.start), snap(span.end.max(span.start)));
        let line = self.line_starts.partition_point(|&line_start| line_start <= start);
        let column = self.utf16(start) - self.utf16(self.line_starts[line - 1]) + 1;
        Span { line: line as u32, column, start: self.utf16(start), end: self.utf16(end) }
    }

    fn utf16(&self, offset: u32) -> u32 {
        let before = self.surplus.partition_point(|&(end, _)| end <= offset);
        offset - before.checked_sub(1).map_or(0, |index| self.surplus[index].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn span_of(text: &str, needle: &str) -> Span {
        let start = text.find(needle).unwrap() as u32;
        Source::new(text).span(ByteSpan::new(start, start + needle.len() as u32))
    }

    #[test]
    fn offsets_are_utf16() {
        assert_eq!(span_of("'日本語'\n'🎉' + x", "x"), Span { line: 2, column: 8, start: 13, end: 14 });
    }

    #[test]
    fn every_line_ending_counts_once() {
        assert_eq!(span_of("a\r\nb\rc\nd", "d").line, 4);
    }

    #[test]
    fn a_span_past_the_end_is_clamped() {
        assert_eq!(Source::new("é").span(ByteSpan::new(1, 9)), Span { line: 1, column: 1, start: 0, end: 1 });
    }
}
