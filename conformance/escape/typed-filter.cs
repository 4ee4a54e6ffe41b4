using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class TypedFilterBenchmarks
{
    object[] _mixed = { 1, "two", 3.0, "four" };
    [Benchmark] public int OfType() => _mixed.OfType<string>().Sum(s => s.Length);
}
