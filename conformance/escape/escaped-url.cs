using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class EscapedUrlBenchmarks
{
    string _term = "a b&c";
    [Benchmark] public string Escaped() => "/search?q=" + Uri.EscapeDataString(_term);
}
