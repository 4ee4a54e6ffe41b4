//! Updates that only a program's own run shows to be lost.

mod support;

/// The lines of the warnings, when `before` and `after` straddle an await during which `other` runs.
fn warnings(before: &str, after: &str, other: &str) -> Vec<u32> {
    let source = format!(
        "var s = new Shared(); var call = s.Call(); s.Other(); await call;
        class Shared {{
            int n; string text = \"\"; (int A, int B) pair; List<int> list = [1]; Dictionary<int, int> map = [];
            System.Text.StringBuilder log = new(); int[] cells = [0]; int Stage {{ get; set; }}
            Shared Self() => new[] {{ this }}[0];
            public async Task Call() {{ {before} await Task.Delay(9);
                {after} }}
            public void Other() {{ {other} }}
        }}"
    );
    let report = support::run(&source, "net10");
    assert_eq!(report.status, cutaway_report::Status::Complete, "{:?}", report.diagnostics);
    report.diagnostics.iter().filter(|it| it.code == "lost-update").map(|it| it.span.line).collect()
}

#[test]
fn a_change_that_is_overwritten_unseen_is_lost() {
    for (before, after, other) in [
        ("Console.WriteLine(n);", "n = 0;", "n++;"),
        ("Console.WriteLine(n);", "Volatile.Write(ref n, 0);", "Interlocked.Increment(ref n);"),
        ("var old = Self().text;", "Self().text = old + 1;", "text = \"other\";"),
        ("var copy = Self().pair; copy.A++;", "Self().pair = copy;", "pair.B++;"),
        ("Console.WriteLine(list.Sum());", "list.Clear();", "list.Add(2);"),
        ("Console.WriteLine(list.Sum());", "list = [];", "list.Add(2);"),
        ("Console.WriteLine(log.ToString());", "log.Length = 0;", "log.Append(2);"),
        ("var copy = cells.ToArray();", "cells = copy;", "cells[0] = 1;"),
        ("Console.WriteLine(Stage);", "Stage = 0;", "Stage++;"),
        ("var kept = list.ToList();", "list = kept;", "list.Remove(1);"),
        ("map[1] = 1; Console.WriteLine(map.Count);", "map.Clear();", "map[1]++;"),
        ("Self().map.TryGetValue(1, out int old);", "Self().map[1] = old + 1;", "map.Add(1, 5);"),
    ] {
        assert_eq!(warnings(before, after, other), [7], "{before} {after} {other}");
    }
}

#[test]
fn a_change_that_is_seen_or_meant_to_be_replaced_is_not() {
    for (before, after, other) in [
        ("Console.WriteLine(n);", "n -= 1;", "n++;"),
        ("Console.WriteLine(n);", "Console.WriteLine(Interlocked.Exchange(ref n, 0));", "n++;"),
        ("Console.WriteLine(text);", "text = \"done\";", "text = \"other\";"),
        ("", "n = 0;", "n++;"),
        ("Console.WriteLine(pair.A);", "pair.A = 0;", "pair.B++;"),
        ("Console.WriteLine(list.Sum());", "Console.WriteLine(list.Sum()); list.Clear();", "list.Add(2);"),
        ("Console.WriteLine(list.Sum());", "list.Clear();", "list.ForEach(Console.WriteLine);"),
        ("Console.WriteLine(log.ToString());", "log.Length--;", "log.Append(2);"),
        ("Console.WriteLine(cells[0]);", "cells = [2];", "cells[0] = 1;"),
        ("Console.WriteLine($\"at {Stage}\");", "Stage = 2;", "Stage = 1;"),
        ("var batch = list;", "list = []; Console.WriteLine(batch.Sum());", "list.Add(2);"),
        ("Self().map.TryGetValue(1, out int old);", "Self().map[1] = old + 1;", "map.Add(2, 5);"),
    ] {
        assert_eq!(warnings(before, after, other), [0; 0], "{before} {after} {other}");
    }
}
