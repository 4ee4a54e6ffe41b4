using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class RecentListBenchmarks
{
    [Benchmark] public int Linked() { var recent = new LinkedList<int>(); var first = recent.AddFirst(1); recent.AddFirst(2); recent.Remove(first); recent.AddFirst(first); return recent.Last.Value; }
}
