using System.Collections.Concurrent;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class WorkQueueBenchmarks
{
    ConcurrentQueue<int> _queue = new ConcurrentQueue<int>();
    [Benchmark] public int Cycled() { _queue.Enqueue(1); return _queue.TryDequeue(out int item) ? item : 0; }
}
