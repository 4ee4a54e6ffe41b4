using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Batching
{
    private readonly int[] _ids = Enumerable.Range(100, 20).ToArray();

    [Benchmark]
    public int SkipTake()
    {
        int sum = 0;
        for (int page = 0; page < 4; page++) sum += _ids.Skip(page * 5).Take(5).ToList()[0];
        return sum;
    }

    [Benchmark]
    public int Chunk()
    {
        int sum = 0;
        foreach (int[] batch in _ids.Chunk(5)) sum += batch[0];
        return sum;
    }

    [Benchmark]
    public int Memory()
    {
        int sum = 0;
        foreach (ReadOnlyMemory<int> batch in Batches(_ids, 5)) sum += batch.Span[0];
        return sum;
    }

    private static IEnumerable<ReadOnlyMemory<int>> Batches(ReadOnlyMemory<int> items, int size)
    {
        for (int start = 0; start < items.Length; start += size) yield return items.Slice(start, Math.Min(size, items.Length - start));
    }
}
