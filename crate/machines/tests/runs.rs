//! What the lab says beyond the recordings: counts, hangs, limits, warnings and the trace.

mod support;

use cutaway_machines::Async;
use cutaway_machines::schema::{AccessCounts, AsyncReport, TaskState, WorkQueue};
use cutaway_report::{Comparison, Lab, Status};
use support::run;

const TALLY: &str = include_str!("../../../playground-examples/async/field-local-or-property.cs");
const DEADLOCK: &str = include_str!("../../../playground-examples/async/blocking-deadlock.cs");
const FIELDS: &str = include_str!("../../../playground-examples/async/release-and-debug.cs");
const ROUNDS: u64 = 100_000_000;

fn compare(source: &str, runtimes: &[&str]) -> Comparison<AsyncReport> {
    let spellings: Vec<_> = runtimes.iter().map(|runtime| Async::catalog().parse(runtime).unwrap()).collect();
    Async::compare(&cutaway_report::Lineup::of(source, &spellings), &Default::default())
}

fn codes(report: &AsyncReport) -> Vec<&str> {
    report.diagnostics.iter().map(|diagnostic| diagnostic.code).collect()
}

fn checks(source: &str, runtime: &str) -> Vec<u64> {
    run(source, runtime).detail.methods.iter().map(|method| method.counts.remoting_checks).collect()
}

#[test]
fn only_a_remoted_class_on_the_framework_pays_checks() {
    assert_eq!(checks(TALLY, "netfx4.5"), [2 * ROUNDS, 2, 0]);
    assert_eq!(checks(TALLY, "netfx4.8"), [2 * ROUNDS, 2, 0]);
    assert_eq!(checks(TALLY, "net10"), [0, 0, 0]);
    assert_eq!(checks(&TALLY.replace(" : MarshalByRefObject", ""), "netfx4.5"), [0, 0, 0]);
}

#[test]
fn a_plain_method_is_exempt_only_through_its_own_this() {
    let source = "new Cell().Copy(new Cell(), true);
        class Cell : MarshalByRefObject { int x; public void Copy(Cell other, bool up) { x = up ? other.x + 1 : x; x++; } }";
    let counts = run(source, "netfx4.8").facts.accesses["Cell.Copy"];
    assert_eq!(counts, AccessCounts { object_fields: 4, machine_fields: 0, remoting_checks: 1 });
}

#[test]
fn csharp_5_keeps_the_loop_in_the_machine() {
    let of = |runtime| run(TALLY, runtime);
    assert!(of("netfx4.5").facts.accesses["Tally.ViaLocal"].machine_fields >= 5 * ROUNDS);
    assert!(of("net10").facts.accesses["Tally.ViaLocal"].machine_fields < 10);
    assert_eq!(of("net10").detail.methods[2].property_calls, 2 * ROUNDS);
    let machine = &of("netfx4.5").facts.state_machines["Tally.ViaLocal"];
    assert_eq!(machine.fields[2..], ["<>4__this", "copy", "round"]);
    assert_eq!(run(FIELDS, "netfx4.8").facts.state_machines["Program.Main.Total"].box_bytes, None);
}

#[test]
fn a_summarised_loop_gives_what_running_it_would() {
    let loops = [
        "for (int i = 0; i < N; i++) total += i;",
        "for (int i = N; i > -N; i -= 7) { small += i * 3; total -= 2; }",
        "for (long i = 5; i <= N; i += 2) { box.Value += i; box.Count++; }",
        "for (int i = 0; i != N; i++) { if (i < 20_000) small++; else total += small; }",
        "for (int i = int.MaxValue - 30_000, k = 0; k < N; i++, k++) total += i;",
        "for (uint i = 0; i < N; i++) small += 100_000;",
        "int j = 0; while (true) { if (++j >= N) break; total += j + small; small = j; }",
    ];
    let mut summarised = 0;
    for body in loops {
        let source = |bound: &str| {
            format!(
                "int limit = 60_001, zero = 0, small = 1; long total = 0; var box = new Box(); {}
                 Console.WriteLine($\"{{total}} {{small}} {{box.Value}} {{box.Count}} {{zero}}\");
                 class Box {{ public long Value; public int Count {{ get; set; }} }}",
                body.replace('N', bound)
            )
        };
        // A division in each turn has no closed form.
        let (fast, slow) = (run(&source("limit"), "net10"), run(&source("(limit + zero / 7)"), "net10"));
        summarised += usize::from(fast.detail.moments.iter().any(|moment| moment.is_summary));
        assert!(!slow.detail.moments.iter().any(|moment| moment.is_summary), "{body}");
        assert_eq!(fast.facts.output, slow.facts.output, "{body}");
        assert_eq!(fast.facts.output.len(), 1, "{body}");
    }
    assert_eq!(summarised, loops.len() - 1, "all but the last, which overwrites what it carries over");
}

#[test]
fn blocking_under_a_context_is_a_deadlock() {
    let report = run(DEADLOCK, "net10");
    assert_eq!((codes(&report), report.detail.hangs), (vec!["deadlock"], true));
    assert!(report.diagnostics[0].message.contains("`await Task.Delay(50)` on line 7"), "{:?}", report.diagnostics);
    assert_eq!((report.diagnostics[0].span.line, &report.facts.output[..]), (3, &["clicked".to_owned()][..]));

    let fixed = run(&DEADLOCK.replace("Delay(50)", "Delay(50).ConfigureAwait(false)"), "net10");
    assert_eq!((codes(&fixed), fixed.facts.output.len()), (vec![], 2));
}

#[test]
fn a_task_that_never_completes_is_named_by_its_await() {
    let source = "var source = new TaskCompletionSource();\nawait Task.WhenAll(Load(), Task.Delay(3));\nasync Task Load() => await source.Task;";
    let report = run(source, "net10");
    assert_eq!((codes(&report), report.diagnostics[0].span.line), (vec!["never-completes"], 3));
    assert!(report.diagnostics[0].message.contains("`await source.Task`"), "{:?}", report.diagnostics);
    assert_eq!(codes(&run("await Task.Delay(-1);", "net10")), ["never-completes"]);
    assert_eq!(
        codes(&run("await Task.Delay(5); await new SemaphoreSlim(0).WaitAsync();", "net10+debug")),
        ["never-completes"]
    );
}

#[test]
fn two_locks_in_opposite_orders_are_a_deadlock() {
    let source = "object a = new(), b = new();
        void Take(object first, object second) { lock (first) { Thread.Sleep(5); lock (second) { } } }
        Task.WaitAll(Task.Run(() => Take(a, b)), Task.Run(() => Take(b, a)));";
    assert_eq!(codes(&run(source, "net10")), ["deadlock"]);
}

#[test]
fn an_order_that_the_pool_decides_is_flagged() {
    let racing = "var task = Task.Run(() => Console.WriteLine(\"pool\")); Console.WriteLine(\"main\"); await task;";
    assert_eq!(codes(&run(racing, "net10")), ["pool-order"]);
    let ordered = "await Task.Run(() => Console.WriteLine(\"pool\")); Console.WriteLine(\"main\");";
    assert!(codes(&run(ordered, "net10")).is_empty());
}

#[test]
fn a_counter_that_two_threads_share_is_flagged_unless_it_is_guarded() {
    let counting = |step: &str| {
        let source = format!(
            "int count = 0; object gate = new(); void Count() {{ for (int i = 0; i < 5000; i++) {step} }}
             await Task.WhenAll(Task.Run(Count), Task.Run(Count)); Console.WriteLine(count);"
        );
        let report = run(&source, "net10");
        assert_eq!(report.facts.output, ["10000"]);
        codes(&report) == ["pool-order"]
    };
    assert_eq!(
        ["count++;", "lock (gate) count++;", "Interlocked.Increment(ref count);"].map(counting),
        [true, false, false]
    );
}

#[test]
fn work_that_the_process_leaves_behind_is_noted() {
    let report = run("_ = Later(); static async Task Later() { await Task.Delay(9); Console.WriteLine(1); }", "net10");
    assert_eq!((codes(&report), report.facts.output.len()), (vec!["abandoned"], 0));
}

#[test]
fn without_an_entry_point_each_public_method_runs_on_a_fresh_instance() {
    let source = "class Jobs { int runs;
        public async Task First() { await Task.Delay(5); Console.WriteLine(++runs); throw new IOException(\"no\"); }
        public async ValueTask<int> Second() { await Task.Yield(); Console.WriteLine(++runs); return 0; }
        public async Task Skipped(int argument) => Console.WriteLine(argument);
        async Task Hidden() => Console.WriteLine(0); }";
    let report = run(source, "net10");
    assert_eq!((codes(&report), report.facts.output.join(" ")), (vec!["threw"], "1 1".into()));
}

#[test]
fn a_run_that_is_cut_short_still_has_its_machines() {
    let endings = [
        ("long x = 1; while (true) x = x * 3 ^ 7;", Status::Limit),
        ("await Work();", Status::Limit),
        ("var all = new List<byte[]>(); while (true) all.Add(new byte[1 << 20]);", Status::Limit),
        ("Grow<int>(); static void Grow<T>() => Grow<List<T>>();", Status::Limit),
        ("await new HttpClient().GetStringAsync(\"https://example.com\");", Status::Unsupported),
    ];
    for (body, status) in endings {
        let report = run(&format!("await Work();\nstatic async Task Work() {{ {body} }}"), "net10");
        assert_eq!((report.status, report.diagnostics[0].span.line), (status, 2), "{body}");
        assert_eq!(report.facts.state_machines.len(), 2, "{body}");
    }
}

#[test]
fn the_trace_follows_a_call_through_its_suspension() {
    let report = run(FIELDS, "net10");
    let labels: Vec<_> = report.trace.iter().map(|step| step.label.replace('`', "")).collect();
    let expected = "start Main; start Total; prints subtotal 60; suspend Total; suspend Main; Task.Delay(10) completes; \
                    resume Total; Total ends; resume Main; prints 65; Main ends";
    assert_eq!(labels.join("; "), expected);
    assert_eq!(report.detail.moments[3].values, ["0", "has its task", "3", "60", "for Task.Delay(10)"]);
    assert_eq!(
        (report.detail.moments[6].thread.as_str(), report.detail.moments[6].milliseconds),
        ("Pool thread 1", 10.0)
    );
    let phases: Vec<_> = report.detail.lanes[1].phases.iter().map(|phase| (phase.step, phase.state)).collect();
    assert_eq!(
        phases,
        [(1, TaskState::Running), (3, TaskState::Waiting), (6, TaskState::Running), (7, TaskState::Succeeded)]
    );
    assert_eq!((report.detail.work[0].queue, report.detail.work[0].left), (WorkQueue::Timers, Some(5)));
}

#[test]
fn past_the_cap_steps_are_counted_and_the_facts_stay_exact() {
    let report = run("for (int i = 0; i < 1000; i++) { await Task.Yield(); Console.WriteLine(i); }", "net10");
    assert_eq!((report.step_count, report.facts.output.len()), (3002, 1000));
    assert!(report.trace.len() < 1000 && report.detail.moments.len() == report.trace.len());
    assert!(report.detail.lines.iter().all(|line| (line.step as usize) < report.trace.len()));
}

#[test]
fn the_finding_names_what_differs() {
    let remoting = compare(TALLY, &["netfx4.5", "net10"]);
    assert_eq!(
        remoting.finding,
        "`ViaField` pays 2 remoting checks per iteration on .NET Framework 4.5, and none on .NET 10."
    );
    assert!(remoting.columns[0].report.detail.moments[remoting.first_difference.unwrap() as usize].is_summary);
    assert_eq!(
        compare(FIELDS, &["net10", "net10+debug"]).finding,
        "`Main.Total` becomes a struct of 5 fields on .NET 10, and a class of 7 fields on .NET 10 with Debug."
    );
    assert!(compare(FIELDS, &["netfx4.8", "net10"]).agree);
}

#[test]
fn the_finding_says_whose_bytes_it_quotes_unless_all_columns_have_them() {
    let source = "await Task.Yield();";
    assert!(compare(source, &["net10"]).finding.ends_with(" bytes."));
    assert!(compare(source, &["netfx4.8", "net10"]).finding.ends_with(" bytes on .NET 10."));
}

#[test]
fn the_sweep_blames_roslyn_and_then_the_end_of_remoting() {
    let sweep = Async::sweep(TALLY, &Async::catalog().parse("net10").unwrap(), &Default::default());
    let releases: Vec<_> =
        sweep.groups.iter().flat_map(|group| &group.boundary).map(|it| &it.changes[0].release).collect();
    assert_eq!(releases, ["Roslyn", ".NET Core"]);
}

#[test]
fn a_report_does_not_depend_on_earlier_runs_or_on_line_endings() {
    let first = run(FIELDS, "net10");
    run(DEADLOCK, "net10+debug");
    assert_eq!(run(FIELDS, "net10"), first);
    assert_eq!(run(&format!("\u{FEFF}{}", FIELDS.replace('\n', "\r\n")), "net10").facts, first.facts);
}

#[test]
fn a_call_is_followed_through_a_builder_of_the_snippets_own() {
    let report = run(include_str!("../../../conformance/async/builder-own-task-type.cs"), "net10");
    let add = report.detail.machines.iter().find(|machine| machine.key == "Program.Main.Add").unwrap();
    assert_eq!((add.calls_suspended, add.calls_at_once, &add.bytes), (2, 0, &None));
    let steps = report.trace.iter().map(|step| step.label.as_str()).filter(|label| label.contains("`Add #2`"));
    assert_eq!(Vec::from_iter(steps), ["start `Add #2`", "suspend `Add #2`", "resume `Add #2`", "`Add #2` ends"]);
}

#[test]
fn timers_that_are_due_close_together_may_race() {
    let warns = |first: &str, second: &str| {
        let source = format!(
            r#"await Task.WhenAll(Task.Run(async () => {{ {first}; Console.WriteLine("a"); }}),
                Task.Run(async () => {{ {second}; Console.WriteLine("b"); }}));"#
        );
        run(&source, "net10").diagnostics.iter().any(|it| it.code == "pool-order" && it.message.contains("timers"))
    };
    assert!(warns("await Task.Delay(100)", "await Task.Delay(102)"));
    assert!(warns("Thread.Sleep(100)", "await Task.Delay(102)"));
    assert!(warns("await Task.Delay(100)", "Thread.Sleep(102)"));
    assert!(!warns("await Task.Delay(100)", "await Task.Delay(120)"));
}

#[test]
fn a_collection_that_would_raise_unobserved_exceptions_is_declined() {
    let watch = "TaskScheduler.UnobservedTaskException += (_, e) => e.SetObserved();";
    assert_eq!(run(watch, "net10").status, Status::Complete);
    assert_eq!(run(&format!("{watch} GC.Collect();"), "net10").status, Status::Unsupported);
}

#[test]
fn tasks_without_steps_do_not_swell_the_report() {
    let report = run("for (int i = 0; i < 5000; i++) _ = Task.Run(() => { });", "net10");
    assert!(report.detail.lanes.len() < 1000 && report.detail.work.len() < 1000);
}

#[test]
fn a_whole_program_shows_whether_an_update_is_lost() {
    let codes = |calls: &str| {
        let source = format!(
            "var (a, b) = (new Sum(), new Sum()); {calls}
            class Sum {{
                int _total;
                public async Task Add() {{ int seen = _total; await Task.Delay(9); _total = seen + 1; }}
                public void Bump() => _total++;
            }}"
        );
        run(&source, "net10").diagnostics.iter().map(|diagnostic| diagnostic.code).collect::<Vec<_>>()
    };
    assert_eq!(codes("await Task.WhenAll(a.Add(), a.Add());"), ["lost-update"]);
    assert_eq!(codes("await a.Add(); var late = a.Add(); a.Bump(); await late;"), ["lost-update"]);
    assert_eq!(codes("await a.Add();"), ["lost-update"]);
    assert_eq!(codes("await a.Add(); a.Bump(); await a.Add();"), ["write-after-await"]);
    assert_eq!(codes("await Task.WhenAll(a.Add(), b.Add());"), ["write-after-await"]);
}

#[test]
fn to_fill_an_entry_twice_alike_loses_nothing() {
    let codes = |fill: &str| {
        let source = format!(
            "var map = new Dictionary<int, int>(); int loads = 0;
            async Task Get(int key, int caller) {{ if (map.ContainsKey(key)) return; await Task.Delay(9); {fill} }}
            await Task.WhenAll(Get(1, 1), Get(1, 2));"
        );
        run(&source, "net10").diagnostics.iter().map(|diagnostic| diagnostic.code).collect::<Vec<_>>()
    };
    assert_eq!(codes("map[key] = key * 2;"), ["write-after-await"]);
    for fill in ["map[key] = caller;", "map[key] = 1;", "loads++; map[key] = key;", "Console.Write(1); map[key] = key;"]
    {
        assert_eq!(codes(fill), ["lost-update"], "{fill}");
    }
}
