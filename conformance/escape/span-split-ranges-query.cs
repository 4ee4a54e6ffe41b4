using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class QueryStrings
{
    private readonly string _query = "page=3&size=25&sort=name";

    [Benchmark(Baseline = true)]
    public int Dictionary()
    {
        var pairs = _query.Split('&').Select(p => p.Split('=')).ToDictionary(p => p[0], p => p[1]);
        return int.Parse(pairs["size"]);
    }

    [Benchmark]
    public int Ranges() => TryGet(_query, "size", out var value) ? int.Parse(value) : 0;

    private static bool TryGet(ReadOnlySpan<char> query, scoped ReadOnlySpan<char> key, out ReadOnlySpan<char> value)
    {
        Span<Range> ranges = stackalloc Range[8];
        int count = query.Split(ranges, '&');
        foreach (Range range in ranges[..count])
        {
            var pair = query[range];
            int equals = pair.IndexOf('=');
            if (pair[..equals].Equals(key, StringComparison.OrdinalIgnoreCase))
            {
                value = pair[(equals + 1)..];
                return true;
            }
        }
        value = default;
        return false;
    }
}
