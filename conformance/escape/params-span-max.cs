using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class ParamsSpanMaxBenchmarks
{
    static int Largest(params ReadOnlySpan<int> values) { int best = 0; foreach (int v in values) best = Math.Max(best, v); return best; }
    int _n = 6;
    [Benchmark] public int Spanned() => Largest(_n, 2, _n * 2);
}
