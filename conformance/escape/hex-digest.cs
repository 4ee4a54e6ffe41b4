using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class HexDigestBenchmarks
{
    byte[] _hash = { 0xde, 0xad, 0xbe, 0xef, 1, 2, 3, 4 };
    [Benchmark] public string Dashes() => BitConverter.ToString(_hash).Replace("-", "").ToLowerInvariant();
}
