using System.Collections.Concurrent;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Caching
{
    private readonly ConcurrentDictionary<int, string> _cache = new();
    private readonly string _prefix = "user-";

    private string Capturing(int id, string prefix) => _cache.GetOrAdd(id, key => prefix + key);
    private string WithState(int id, string prefix) => _cache.GetOrAdd(id, static (key, p) => p + key, prefix);

    private string CheckFirst(int id, string prefix)
    {
        if (_cache.TryGetValue(id, out var hit)) return hit;
        return Slow(id, prefix);

        string Slow(int key, string p) => _cache.GetOrAdd(key, k => p + k);
    }

    [Benchmark] public string Closure() => Capturing(7, _prefix);
    [Benchmark] public string State() => WithState(7, _prefix);
    [Benchmark] public string FastPath() => CheckFirst(7, _prefix);
}
