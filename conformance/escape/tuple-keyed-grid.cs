using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class TupleKeyedGridBenchmarks
{
    [Benchmark] public int Tuples() { var grid = new Dictionary<(int, int), int>(); for (int i = 0; i < 5; i++) grid[(i, i + 1)] = i; return grid[(2, 3)]; }
}
