//! Which async code can lose an update, and which cannot.

use cutaway_csharp::{Settings, compile};
use cutaway_il::Framework;

const MEMBERS: &str = "
    int _count, _version; bool _busy; string _cache; static int s_total; int[] _cells; Store _store; Point _point;
    Dictionary<string, int> _hits; SemaphoreSlim _gate = new(1, 1), _second = new(1), _three = new(3); Mutex2 _mutex;
    ICell _cell; AsyncLocal<int> _depth; long _left; TimeSpan _due; System.Collections.Concurrent.ConcurrentDictionary<string, int> _shared;
    int Count { get; set; }
    int Level { get; set => field = value; }
    int Notified { get => _version; set { if (_version == value) return; _version = value; } }
    List<int> _list; Dictionary<int, string> _names;
    int Read() => _count;
    void Write(int value) => _count = value;
    static async Task<int> Slow() { await Task.Yield(); return 1; }
    async Task Step() { int seen = _version; await Slow(); _version = seen + 1; }
    async Task Locked() { await _gate.WaitAsync(); try { await Step(); } finally { _gate.Release(); } }
    struct Point { public int X; }
    class Store {
        public int Value;
        public async Task<int> Get() { await Task.Delay(1); return Value; }
        public async Task Set(int value) { await Task.Delay(1); Value = value; }
    }
    interface ICell { int Get(); void Put(int value); }
    class Cell : ICell { int _held; public int Get() => _held; public void Put(int value) => _held = value; }
    class Mutex2 { public Task<IDisposable> LockAsync() => null; }";

/// Each lost update as `name: read, write`.
fn lost(body: &str) -> Vec<String> {
    let source = format!("class C {{ {MEMBERS} async Task M(string key, Store other) {{ {body} }} }}");
    let updates = compile(&source, Settings::release(Framework::Net10)).unwrap().races().lost_updates;
    updates
        .iter()
        .map(|it| format!("{}: {}, {}", it.name, &source[it.read.range()], &source[it.write.range()]))
        .collect()
}

#[test]
fn a_stale_value_written_back_is_a_lost_update() {
    for (body, expected) in [
        ("_count += await Slow();", "_count: _count, _count += await Slow()"),
        ("s_total = s_total + await Slow();", "s_total: s_total, s_total = s_total + await Slow()"),
        ("var n = Count; await Slow(); Count = n + 1;", "Count: Count, Count = n + 1"),
        ("_cells[0] += await Slow();", "_cells[0]: _cells[0], _cells[0] += await Slow()"),
        ("_point.X += await Slow();", "_point.X: _point.X, _point.X += await Slow()"),
        ("other.Value += await Slow();", "other.Value: other.Value, other.Value += await Slow()"),
        (
            "_hits.TryGetValue(key, out int n); await Slow(); _hits[key] = n + 1;",
            "_hits[key]: _hits.TryGetValue(key, out int n), _hits[key] = n + 1",
        ),
        ("int n = Read(); await Slow(); Write(n + 1);", "_count: _count, _count = value"),
        ("await _store.Set(await _store.Get() + 1);", "_store.Value: Value, Value = value"),
        ("if (_cache == null) { await Slow(); _cache = key; }", "_cache: _cache, _cache = key"),
        ("_cache ??= (await Slow()).ToString();", "_cache: _cache, _cache ??= (await Slow()).ToString()"),
        ("_gate.WaitAsync(); _count += await Slow();", "_count: _count, _count += await Slow()"),
        ("_due = _due.Add(new(await Slow()));", "_due: _due, _due = _due.Add(new(await Slow()))"),
        (
            "int n = _count; await Slow(); Volatile.Write(ref _count, n);",
            "_count: _count, Volatile.Write(ref _count, n)",
        ),
        (
            "int n = _shared.GetValueOrDefault(key); await Slow(); _shared[key] = n;",
            "_shared[key]: _shared.GetValueOrDefault(key), _shared[key] = n",
        ),
        (
            "int n = _shared.GetOrAdd(key, 0); await Slow(); _shared.AddOrUpdate(key, 1, (_, _) => n + 1);",
            "_shared[key]: _shared.GetOrAdd(key, 0), _shared.AddOrUpdate(key, 1, (_, _) => n + 1)",
        ),
        ("Notified += await Slow();", "_version: _version, _version = value"),
        (
            "int n = _list.Find(it => it > 0); await Slow(); _list[0] = n;",
            "_list[0]: _list.Find(it => it > 0), _list[0] = n",
        ),
        (
            "int next = _names.Count; await Slow(); _names[next] = key;",
            "_names[next]: _names.Count, _names[next] = key",
        ),
        (
            "for (int i = 0; i < 2; i++) { if (_cells[i] > 0) continue; await Slow(); _cells[i] = 1; }",
            "_cells[i]: _cells[i], _cells[i] = 1",
        ),
        ("int n = 0; _ = Task.Run(() => n++); n += await Slow();", "n: n, n += await Slow()"),
        ("Level += await Slow();", "Level: Level, field = value"),
        ("int n = _cell.Get(); await Slow(); _cell.Put(n + 1);", "_cell._held: _held, _held = value"),
        ("var s = _cache; await Slow(); _cache = $\"{s}{_count}\";", "_cache: _cache, _cache = $\"{s}{_count}\""),
        (
            "long n = Interlocked.Read(ref _left); if (n < 1) throw new(); await Slow(); Interlocked.Exchange(ref _left, n - 1);",
            "_left: _left, Interlocked.Exchange(ref _left, n - 1)",
        ),
        ("await _gate.WaitAsync(0); _count += await Slow();", "_count: _count, _count += await Slow()"),
        ("int n = 0; Func<Task> add = async () => n += await Slow();", "n: n, n += await Slow()"),
        (
            "await _three.WaitAsync(); _count += await Slow(); _three.Release();",
            "_count: _count, _count += await Slow()",
        ),
        ("int n = _count; await _gate.WaitAsync(); _count = n + 1; _gate.Release();", "_count: _count, _count = n + 1"),
        (
            "var own = new SemaphoreSlim(1); await own.WaitAsync(); _count += await Slow();",
            "_count: _count, _count += await Slow()",
        ),
    ] {
        assert_eq!(lost(body), [expected], "{body}");
    }
}

#[test]
fn guarded_code_and_unshared_state_lose_nothing() {
    for body in [
        "int n = await Slow(); _count += n;",
        "_count = await Slow() + _count;",
        "int n = 0; n += await Slow();",
        "int n = 0; Func<int> peek = () => n; n += await Slow();",
        "_depth.Value += await Slow();",
        "int next = _names.Count; _names[next] = null; await Slow(); _names[next] = key;",
        "if (!await _gate.WaitAsync(50)) return; _count += await Slow(); _gate.Release();",
        "bool isIn = await _gate.WaitAsync(_due); if (isIn) { _count += await Slow(); _gate.Release(); }",
        "var own = new Store(); own.Value += await Slow();",
        "Interlocked.Add(ref _count, await Slow());",
        "_count += await Task.FromResult(1);",
        "if (_shared[key] > 0) { await Slow(); _shared.AddOrUpdate(key, 1, (_, n) => n + 1); }",
        "Console.WriteLine(_count); await Slow(); _count = 0;",
        "if (_busy) return; _busy = true; await Slow(); _busy = false;",
        "if (_cache == null) { await Slow(); _cache ??= key; }",
        "await _gate.WaitAsync(); try { _count += await Slow(); } finally { _gate.Release(); }",
        "using (await _mutex.LockAsync()) { _count += await Slow(); }",
        "while (true) { int n = _count; await Slow(); if (_count == n) { _count = n + 1; return; } }",
        "while (true) { int n = _count; await Slow(); if (_count != n) continue; _count = n + 1; return; }",
        "int n = _count; await _gate.WaitAsync(); if (_count != n) return; await Slow(); _count = n + 1; _gate.Release();",
        "for (int i = 0; i < 3; i++) { _count++; await Slow(); }",
    ] {
        assert_eq!(lost(body), Vec::<String>::new(), "{body}");
    }
}

#[test]
fn two_locks_do_not_guard_one_field() {
    let guarded = |gate: &str| format!("await {gate}.WaitAsync(); _count += await Slow(); {gate}.Release();");
    let lost_under = |other: &str| lost(&(guarded("_gate") + &guarded(other))).len();
    assert_eq!((lost_under("_gate"), lost_under("_second")), (0, 2));
}
