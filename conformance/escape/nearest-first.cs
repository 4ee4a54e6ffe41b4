using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class NearestFirstBenchmarks
{
    [Benchmark] public int Heap() { var queue = new PriorityQueue<string, int>(); queue.Enqueue("far", 9); queue.Enqueue("near", 1); queue.Enqueue("mid", 4); return queue.Dequeue().Length; }
}
