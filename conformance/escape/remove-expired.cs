using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class RemoveExpiredBenchmarks
{
    int[] _ages = { 5, 70, 12, 90, 3 };
    [Benchmark] public int Removed() { int limit = _ages[2]; var list = new List<int>(_ages); list.RemoveAll(age => age > limit); return list.Count; }
}
