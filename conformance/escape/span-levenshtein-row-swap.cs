using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Levenshtein
{
    private readonly string _a = "kitten", _b = "sitting";

    [Benchmark(Baseline = true)]
    public int Matrix()
    {
        var d = new int[_a.Length + 1, _b.Length + 1];
        for (int i = 0; i <= _a.Length; i++) d[i, 0] = i;
        for (int j = 0; j <= _b.Length; j++) d[0, j] = j;
        for (int i = 1; i <= _a.Length; i++)
            for (int j = 1; j <= _b.Length; j++)
                d[i, j] = Math.Min(Math.Min(d[i - 1, j], d[i, j - 1]) + 1, d[i - 1, j - 1] + (_a[i - 1] == _b[j - 1] ? 0 : 1));
        return d[_a.Length, _b.Length];
    }

    [Benchmark]
    public int TwoRows() => Distance(_a, _b);

    private static int Distance(ReadOnlySpan<char> a, ReadOnlySpan<char> b)
    {
        if (a.Length < b.Length)
        {
            var shorter = a;
            a = b;
            b = shorter;
        }
        Span<int> previous = stackalloc int[b.Length + 1];
        Span<int> current = stackalloc int[b.Length + 1];
        for (int j = 0; j < previous.Length; j++) previous[j] = j;
        for (int i = 0; i < a.Length; i++)
        {
            current[0] = i + 1;
            for (int j = 0; j < b.Length; j++)
                current[j + 1] = Math.Min(Math.Min(current[j], previous[j + 1]) + 1, previous[j] + (a[i] == b[j] ? 0 : 1));
            var swap = previous;
            previous = current;
            current = swap;
        }
        return previous[^1];
    }
}
