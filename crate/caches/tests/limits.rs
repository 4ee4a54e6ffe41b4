//! What runs away ends at a named limit, what is merely large runs, and neither leaves anything behind.

mod support;

use cutaway_report::Status;
use support::{USER_DUP, codes, compare, run};

fn assert_limits(code: &str, sources: &[&str]) {
    for source in sources {
        let report = run("ruby4.0", source);
        assert_eq!((report.status, codes(&report)[0]), (Status::Limit, code), "{}", &source[..source.len().min(60)]);
    }
}

#[test]
fn an_endless_run() {
    assert_limits(
        "limit-steps",
        &[
            "nil while true",
            "s = 'x' * 100_000; t = s.dup; s <=> t while true",
            "10**10**10",
            "x = 2; loop { x *= x }",
            "format('%s' * 10_000, *['x' * 1_000_000] * 10_000)",
            "('9' * 3_000_000).to_i",
            "big = 7**100_000; loop { format('%d', big) }",
            "(7**100_000).gcd(11**100_000)",
            "i = 0; loop { \"s#{i += 1}\".to_sym }",
        ],
    );
}

#[test]
fn too_much_memory() {
    assert_limits(
        "limit-memory",
        &[
            "'x' * 2**40",
            "Array.new(10**10)",
            "[1] * 2**62",
            "[][2**62] = 1",
            "all = [1]; loop { all += all }",
            "i = 0; loop { Regexp.new(\"a{9999}#{i += 1}\") }",
        ],
    );
}

#[test]
fn a_flood_of_output() {
    assert_limits("limit-output", &["loop { puts 'x' * 100_000 }", "puts \"\\n\" * 300_000"]);
}

#[test]
fn a_runaway_regular_expression() {
    assert_limits(
        "limit-regexp",
        &[r"'a' * 50 + 'b' =~ /(a+)+\1$/", "Regexp.new('(' * 9_999)", "/((a{999}){999}){999}/"],
    );
}

#[test]
fn deep_nesting() {
    let (open, closed) = ("[".repeat(100_000), "]".repeat(100_000));
    let chain = format!("1{}", ".abs".repeat(1_000));
    assert_limits(
        "limit-nesting",
        &[&open, &format!("{open}{closed}"), &chain, "a = []; 1000.times { a = [a] }; a.hash"],
    );
}

#[test]
fn too_long_a_source() {
    assert_limits("limit-source", &[&"1\n".repeat(300_000)]);
}

#[test]
fn a_long_text_of_errors_is_refused() {
    for piece in ["=begin\n", "def ", ") ", "%w< "] {
        let status = run("ruby4.0", &piece.repeat(30_000)).status;
        assert!(matches!(status, Status::Invalid | Status::Limit), "{piece}: {status:?}");
    }
}

#[test]
fn a_source_of_256_kilobytes_runs() {
    let line = |index| format!("class C{index}; def run(a) = a + {index}; end; puts C{index}.new.run(1) # a comment\n");
    let source: String = (1..=4_000).map(line).collect();
    assert!(source.len() > 256 << 10);
    assert_eq!(run("ruby3.4", &source).facts.output.last().unwrap(), "4001");
}

/// Work is charged for what is done, so any of these would pass the budget if it were quadratic.
#[test]
fn what_is_linear_in_ruby_is_linear_here() {
    for (source, answer) in [
        ("q = []; 60_000.times { q.unshift(1) }; q.shift while q.size > 1; p q", "[1]"),
        ("h = {}; 20_000.times { h[_1] = 1; h.shift if h.size > 1 }; p h.keys", "[19999]"),
        ("s = +''; 60_000.times { s << 'ab'; s[s.size - 1] }; p s.size", "120000"),
        ("p(('ab' * 500_000).scan(/ba{2}|b$/).size)", "1"),
        ("p(('a' * 5_000 + '!').match?(/\\A(a+)+\\z/))", "false"),
    ] {
        assert_eq!(run("ruby3.4", source).facts.output, [answer], "{source}");
    }
}

#[test]
fn a_run_leaves_nothing_for_the_next() {
    let marks_late = "def pass(*all) = take(*all)\ndef take(*all, **named) = named\np pass(a: 1)\nruby2_keywords :pass";
    let columns = compare("ruby3.2 ruby3.3", marks_late).columns;
    assert!(columns.iter().all(|column| column.report.facts.output == ["{}"]));

    let before = run("ruby3.4", USER_DUP);
    let vandal = "class Object; def dup = 1; end; Kernel.undef_method(:puts); String.freeze; $kept = 1
                  40_000.times { \"name_#{_1}\".to_sym }";
    assert_eq!(run("ruby3.4", vandal).status, Status::Complete);
    assert_eq!(run("ruby3.4", USER_DUP), before);
}
