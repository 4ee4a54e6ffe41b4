using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Checksums
{
    private readonly ReadOnlyMemory<byte> _payload = new byte[] { 1, 2, 3, 4, 5, 6 };

    private static int Sum(ReadOnlySpan<byte> bytes)
    {
        int sum = 0;
        foreach (byte b in bytes) sum += b;
        return sum;
    }

    private async ValueTask<int> SumAsync()
    {
        await Task.CompletedTask;
        ReadOnlySpan<byte> span = _payload.Span;
        ref readonly byte first = ref span[0];
        return Sum(span[1..]) + first;
    }

    private IEnumerable<int> PairSums()
    {
        for (int i = 0; i < _payload.Length; i += 2)
        {
            ReadOnlySpan<byte> pair = _payload.Span.Slice(i, 2);
            int sum = Sum(pair);
            yield return sum;
        }
    }

    [Benchmark] public int Async() => SumAsync().Result;
    [Benchmark] public int Iterator() => PairSums().Max();
}
