using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class BatchesOfThreeBenchmarks
{
    int[] _ids = Enumerable.Range(0, 8).ToArray();
    [Benchmark] public int Paged() { int sum = 0; for (int i = 0; i < _ids.Length; i += 3) sum += _ids.Skip(i).Take(3).Sum(); return sum; }
}
