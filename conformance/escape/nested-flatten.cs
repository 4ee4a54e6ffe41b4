using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class NestedFlattenBenchmarks
{
    List<int[]> _pages = new List<int[]> { new[] { 1, 2 }, new[] { 3 }, new[] { 4, 5, 6 } };
    [Benchmark] public int Flattened() => _pages.SelectMany(page => page).ToList().Count;
}
