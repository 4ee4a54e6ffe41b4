using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class LogParsing
{
    private readonly string _line = "2024-05-01|WARN|orders|1532|slow query";

    [Benchmark(Baseline = true)]
    public int WithSplit()
    {
        var parts = _line.Split('|');
        return int.Parse(parts[3]) + parts[2].Length;
    }

    [Benchmark]
    public int WithSpans()
    {
        ReadOnlySpan<char> rest = _line;
        Next(ref rest);
        Next(ref rest);
        var source = Next(ref rest);
        return int.Parse(Next(ref rest)) + source.Length;
    }

    private static ReadOnlySpan<char> Next(scoped ref ReadOnlySpan<char> rest)
    {
        int bar = rest.IndexOf('|');
        var field = bar < 0 ? rest : rest[..bar];
        rest = bar < 0 ? default : rest[(bar + 1)..];
        return field;
    }
}
