using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class ElapsedTextBenchmarks
{
    TimeSpan _elapsed = TimeSpan.FromSeconds(3725);
    [Benchmark] public string Standard() => _elapsed.ToString();
    [Benchmark] public string Custom() => _elapsed.ToString(@"hh\:mm\:ss");
}
