using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class BinaryTextBenchmarks
{
    int _mask = 37;
    [Benchmark] public string Padded() => Convert.ToString(_mask, 2).PadLeft(8, '0');
}
