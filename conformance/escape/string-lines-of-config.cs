using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class ConfigLines
{
    private readonly string _config = "# ports\nhttp = 80\n\nhttps = 443\n";

    [Benchmark(Baseline = true)]
    public int Split()
    {
        int sum = 0;
        foreach (string line in _config.Split('\n', StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries))
            if (!line.StartsWith('#')) sum += int.Parse(line.Split('=')[1]);
        return sum;
    }

    [Benchmark]
    public int Reader()
    {
        int sum = 0;
        using var reader = new StringReader(_config);
        while (reader.ReadLine() is { } line)
            if (line is [not '#', ..]) sum += int.Parse(line.AsSpan(line.IndexOf('=') + 1));
        return sum;
    }

    [Benchmark]
    public int EnumerateLines()
    {
        int sum = 0;
        foreach (var line in _config.AsSpan().EnumerateLines())
            if (line.Trim() is [not '#', ..] entry) sum += int.Parse(entry[(entry.IndexOf('=') + 1)..]);
        return sum;
    }
}
