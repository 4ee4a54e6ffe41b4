using System.Numerics;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class GenericSumBenchmarks
{
    static T Sum<T>(ReadOnlySpan<T> values) where T : INumber<T> { T sum = T.Zero; foreach (var value in values) sum += value; return sum; }
    [Benchmark] public int Literal() => Sum<int>([1, 2, 3]);
}
