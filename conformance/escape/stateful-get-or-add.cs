using System.Collections.Concurrent;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class StatefulGetOrAddBenchmarks
{
    ConcurrentDictionary<int, string> _cache = new ConcurrentDictionary<int, string>();
    [Benchmark] public string Capturing() { int id = 7; return _cache.GetOrAdd(id, _ => "user" + id); }
    [Benchmark] public string Stateful() => _cache.GetOrAdd(7, (key, prefix) => prefix + key, "user");
}
