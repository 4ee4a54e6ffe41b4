using BenchmarkDotNet.Attributes;

public record Options(int Retries, string Host, TimeSpan Timeout);

[MemoryDiagnoser]
public class RecordWithChainBenchmarks
{
    Options _defaults = new(3, "localhost", TimeSpan.FromSeconds(5));
    [Benchmark] public int Chained() => ((_defaults with { Retries = 5 }) with { Host = "db" }).Retries;
}
