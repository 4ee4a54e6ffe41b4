//! Names the damage that copying from an article does to code.

const CHARACTERS: &[(&[char], &str)] = &[
    (&['‘', '’', '“', '”'], "This has a curly quote, as articles print them. Replace it with a straight one."),
    (
        &['\u{a0}', '\u{202f}', '\u{3000}'],
        "This has a no-break or wide space, which only looks like a space. Retype it.",
    ),
    (&['\u{200b}', '\u{2060}', '\u{ad}'], "This has an invisible character of zero width. Delete it."),
    (&['–', '—', '−'], "This has a typographic dash. Replace it with a hyphen."),
    (&['…'], "This has an ellipsis as one character. Replace it with three dots, or with the code that it stands for."),
];
const ENTITIES: [&str; 5] = ["&lt;", "&gt;", "&amp;", "&quot;", "&#39;"];

/// Why `source` fails, if copying is to blame. `suspect` is the text that the failure is about.
pub fn cause(source: &str, suspect: &str) -> Option<&'static str> {
    if source.trim_start().starts_with("```") {
        return Some("The code is wrapped in a Markdown fence. Remove the lines with the backticks.");
    }
    if has_line_numbers(source) {
        return Some("Each line starts with its line number, as articles print them. Remove the numbers.");
    }
    let character = CHARACTERS.iter().find(|(characters, _)| suspect.contains(*characters)).map(|&(_, cause)| cause);
    let has_entity = || ENTITIES.iter().any(|entity| suspect.contains(entity));
    character.or_else(|| has_entity().then_some("This has an HTML entity. Replace it with its character."))
}

/// The [`cause`] of a failure at `offset`, in a language that takes every kind of space for a space.
pub fn cause_apart_from_spaces(source: &str, offset: u32) -> Option<&'static str> {
    cause(source, &code_on_line(source, offset).replace(char::is_whitespace, ""))
}

/// The line that holds an offset, without its quoted strings, where any character is in order.
pub fn code_on_line(source: &str, offset: u32) -> String {
    let (before, after) = source.split_at(source.floor_char_boundary(offset as usize));
    let line = [before.rsplit('\n').next(), after.split('\n').next()].into_iter().flatten().flat_map(str::chars);
    let mut quote = None;
    line.filter(|&character| {
        if matches!(character, '"' | '\'' | '`') && quote.is_none_or(|open| open == character) {
            quote = quote.xor(Some(character));
        }
        quote.is_none()
    })
    .collect()
}

fn has_line_numbers(source: &str) -> bool {
    let number = |line: &str| line.trim_start().split(|next: char| !next.is_ascii_digit()).next()?.parse::<u64>().ok();
    let numbers: Option<Vec<_>> = source.trim_start().lines().take(3).map(number).collect();
    numbers.is_some_and(|all| all.len() > 1 && all.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause_at(source: &str, needle: &str) -> &'static str {
        cause(source, &code_on_line(source, source.find(needle).unwrap() as u32)).unwrap_or_default()
    }

    #[test]
    fn numbers_must_count_up() {
        assert!(cause_at(" 9. a\n10. b\n11. c", "b").contains("line number"));
        assert_eq!(cause_at("3.times { a }\n5.times { b }", "b"), "");
    }

    #[test]
    fn only_the_code_on_the_failing_line_is_suspect() {
        assert!(cause_at("a\nlog('x', “y”) oops\nb", "oops").contains("curly quote"));
        assert_eq!(cause_at("“y”\nlog(\"it’s – fine\") oops", "oops"), "");
    }
}
