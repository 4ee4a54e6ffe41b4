//! What has no full answer says why.

mod support;

use cutaway_report::Status;
use support::{USER_DUP, codes, run};

#[test]
fn a_real_method_that_we_lack_is_named() {
    for (source, name) in [
        ("[1].pack('C')", "`Array#pack`"),
        ("File.read('x')", "`IO.read`"),
        ("require 'yaml'", "`yaml`"),
        ("1.to_c", "`Numeric#to_c`"),
        ("Time.now(in: 'UTC')", "keyword"),
        ("Fiber.new(blocking: true) {}", "keyword"),
        ("Time.at(0, 500, :millisecond)", "Time"),
        ("format('%a', 1.5)", "hexadecimal"),
        ("require 'pp'; PP.pp(1)", "`PP.pp`"),
        ("pp Class.new { def pretty_print(_) = nil }.new", "`pretty_print`"),
        ("require 'benchmark'; Benchmark.measure {}.to_h", "`Benchmark::Tms#to_h`"),
    ] {
        let report = run("ruby3.4", &format!("puts 1\nbegin; {source}; rescue Exception; end"));
        assert_eq!((report.status, report.diagnostics[0].span.line), (Status::Unsupported, 2), "{source}");
        assert!(report.diagnostics[0].message.contains(name), "{}", report.diagnostics[0].message);
        assert_eq!(report.facts.output, ["1"]);
    }
}

#[test]
fn a_method_that_this_ruby_lacks_is_a_no_method_error() {
    let uncaught = |runtime| run(runtime, "[1].fetch_values(0)").facts.uncaught;
    assert_eq!([uncaught("ruby3.3"), uncaught("ruby3.4")], [Some("NoMethodError".to_owned()), None]);
}

#[test]
fn what_ruby_refuses_is_invalid() {
    for source in [
        "def a",
        "class a; end",
        "foo(",
        "def a; B = 1; end",
        "def a; class B; end; end",
        "break",
        "yield",
        "def a(b, b) end",
        "<<A\n",
        "/(/",
        "p 1\nend",
        "p 1 == 2 == 3",
        "p(true and false)",
        "p(return)",
        "x = return",
        "foo(&b, 1)",
        "_1 = 1",
        "$1 = 1",
        "unless true; 1; elsif false; end",
        "case 1; else 2; end",
        "def x=(v) = 1",
        "begin; 1; ensure; 2; rescue; end",
        "case 1; in a | b; end",
        "p 08",
        "[1].each { |x| _1 }",
    ] {
        assert_eq!(run("ruby3.4", source).status, Status::Invalid, "{source}");
    }
}

#[test]
fn look_alikes_of_those_mistakes_run() {
    let source = "p((1 == 2) == false, 1 < 2 == true, (true and 1), 0x8, 0.8, 07)\np (nil or 2)\n\
                  [1].each { |x| [2].each { p _1 } }\ncase 1; in _a | _b then p 3; end\ndef x=(v = 1); end";
    assert_eq!(run("ruby3.4", source).facts.output, ["true", "true", "1", "8", "0.8", "7", "2", "2", "3"]);
}

#[test]
fn a_long_text_after_two_angle_brackets_is_no_heredoc_name() {
    let (lines, word) = ("# some text\n".repeat(30), "A".repeat(300));
    assert_eq!(run("ruby3.4", &format!("puts <<~'TEXT\n{lines}TEXT\n")).status, Status::Invalid);
    assert_eq!(run("ruby3.4", &format!("puts <<{word}\ntext\n{word}\n")).status, Status::Unsupported);
    let source = format!("puts 'a <<'\n{lines}list = []\nlist<<'{word}'\np list[0].size");
    assert_eq!(run("ruby3.4", &source).facts.output, ["a <<", "300"]);
}

#[test]
fn too_many_heredocs_on_one_line_are_a_limit() {
    let source = |name: &str, count: usize| {
        format!("p [{}].size\n{}", format!("<<{name}, ").repeat(count), format!("text\n{name}\n").repeat(count))
    };
    for (name, most) in [("A", 200), ("TEXT", 125), (&"A".repeat(255), 3)] {
        assert_eq!(run("ruby3.4", &source(name, most)).facts.output, [most.to_string()]);
        for count in [most + 1, 300] {
            let report = run("ruby3.4", &source(name, count));
            assert_eq!(report.status, Status::Limit);
            assert_eq!(codes(&report), ["limit-heredocs"]);
        }
    }
    assert_eq!(run("ruby3.4", &format!("a = 0\np a{}", "<<a".repeat(220))).facts.output, ["0"]);
}

#[test]
fn valid_syntax_that_the_grammar_lacks_is_not_called_invalid() {
    for source in ["x = %=text=", "-> key: { key }", "p 1 if (1..2) || (3..4)"] {
        assert_eq!(run("ruby4.0", source).status, Status::Unsupported, "{source}");
    }
}

#[test]
fn a_line_may_start_with_a_logical_operator_in_the_newest_ruby_only() {
    let source = "both = true\n  && false\np both";
    assert_eq!(run("ruby4.0", source).facts.output, ["false"]);
    assert_eq!(run("ruby3.4", source).status, Status::Invalid);
}

#[test]
fn a_made_up_address_gets_a_warning() {
    assert_eq!(codes(&run("ruby3.4", "p Object.new")), ["may-differ"]);
}

#[test]
fn runaway_recursion_is_rubys_own_error() {
    for source in [
        "def f = f; f",
        "def f = [1].each { f }; f",
        "def f(&b) = f { b.call }; f",
        "class A; def initialize = A.new; end; A.new",
        "def method_missing(name) = send(name); nope",
        "f = -> { 1.times.map { instance_eval { f.() } } }; f.()",
    ] {
        let report = run("ruby3.4", source);
        assert_eq!(
            (report.status, report.facts.uncaught.as_deref()),
            (Status::Complete, Some("SystemStackError")),
            "{source}"
        );
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_facts() {
    let source = format!("# frozen_string_literal: true\n{USER_DUP}p <<~A, '語'.frozen?\n  é\nA\n");
    let saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    assert_eq!(run("ruby3.4", &saved).facts, run("ruby3.4", &source).facts);
}
