using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class CachedValueTaskBenchmarks
{
    Dictionary<int, int> _cache = new Dictionary<int, int> { [1] = 100 };
    Task<int> GetTask(int id) => Task.FromResult(_cache[id]);
    ValueTask<int> GetValue(int id) => new ValueTask<int>(_cache[id]);
    [Benchmark] public int ByTask() => GetTask(1).Result;
    [Benchmark] public int ByValueTask() => GetValue(1).Result;
}
