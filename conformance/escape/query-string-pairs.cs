using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class QueryStringPairsBenchmarks
{
    string _query = "page=2&size=50&sort=name";
    [Benchmark] public int Split() => _query.Split('&').Select(p => p.Split('=')).ToDictionary(p => p[0], p => p[1]).Count;
}
