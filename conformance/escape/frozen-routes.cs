using System.Collections.Frozen;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class FrozenRoutesBenchmarks
{
    FrozenDictionary<string, int> _routes = new Dictionary<string, int> { ["/"] = 1, ["/about"] = 2 }.ToFrozenDictionary();
    [Benchmark] public int Found() => _routes.TryGetValue("/about", out int id) ? id : 0;
}
