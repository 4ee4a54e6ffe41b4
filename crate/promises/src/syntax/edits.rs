//! Edits to a text, made in the order of the text, and the way back from the result to the original.

use cutaway_report::ByteSpan;

struct Edit {
    replaces: ByteSpan,
    text: String,
    /// The edit's last token stands for this call site.
    marks: Option<u32>,
}

#[derive(Default)]
pub struct Edits(Vec<Edit>);

/// An edit whose text is not known until later.
#[derive(Clone, Copy)]
pub struct Blank(usize);

/// Where each stretch of untouched text starts: in the result, and in the original.
pub struct OffsetMap(Vec<(u32, ByteSpan)>);

impl Edits {
    pub fn replace(&mut self, start: u32, end: u32, text: impl Into<String>) {
        self.0.push(Edit { replaces: ByteSpan::new(start, end), text: text.into(), marks: None });
    }

    pub fn insert(&mut self, at: u32, text: impl Into<String>) {
        self.replace(at, at, text);
    }

    pub fn insert_mark(&mut self, at: u32, text: &str, site: u32) {
        self.0.push(Edit { replaces: ByteSpan::new(at, at), text: text.to_owned(), marks: Some(site) });
    }

    pub fn blank(&mut self, at: u32) -> Blank {
        self.insert(at, String::new());
        Blank(self.0.len() - 1)
    }

    pub fn fill(&mut self, blank: Blank, text: impl Into<String>) {
        self.0[blank.0].text = text.into();
    }

    /// The edited text, the offsets of its marks, and the map back.
    pub fn apply(mut self, original: &str) -> (String, Vec<(u32, u32)>, OffsetMap) {
        self.insert(original.len() as u32, "");
        // The sort is stable, so edits at one place stay nested as they were made.
        tiny_sort::stable::sort_by_key(&mut self.0, |edit| edit.replaces.start);
        let (mut result, mut marks, mut stretches, mut copied) = (String::new(), Vec::new(), Vec::new(), 0);
        for edit in self.0 {
            if edit.replaces.start > copied {
                let stretch = ByteSpan::new(copied, edit.replaces.start);
                stretches.push((result.len() as u32, stretch));
                result += &original[stretch.range()];
            }
            marks.extend(edit.marks.map(|site| (result.len() as u32, site)));
            result += &edit.text;
            copied = copied.max(edit.replaces.end);
        }
        (result, marks, OffsetMap(stretches))
    }
}

impl OffsetMap {
    /// An offset in inserted text maps to where the insertion was made.
    pub fn original(&self, offset: u32) -> u32 {
        let index = self.0.partition_point(|&(start, _)| start <= offset).checked_sub(1);
        index.map_or(0, |index| {
            let (start, stretch) = self.0[index];
            (stretch.start + offset - start).min(stretch.end)
        })
    }
}
