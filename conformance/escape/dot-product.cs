using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class DotProductBenchmarks
{
    int[] _a = { 1, 2, 3 }, _b = { 4, 5, 6 };
    [Benchmark] public int Zipped() => _a.Zip(_b, (x, y) => x * y).Sum();
}
