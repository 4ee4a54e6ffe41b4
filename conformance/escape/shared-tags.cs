using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SharedTagsBenchmarks
{
    string[] _mine = { "a", "b", "c" }, _yours = { "b", "c", "d" };
    [Benchmark] public int Linq() => _mine.Intersect(_yours).Count();
    [Benchmark] public int Set() { var set = new HashSet<string>(_mine); set.IntersectWith(_yours); return set.Count; }
}
