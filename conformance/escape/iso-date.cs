using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class IsoDateBenchmarks
{
    DateTime _when = new DateTime(2024, 3, 9, 14, 5, 0);
    [Benchmark] public string Custom() => _when.ToString("yyyy-MM-dd");
    [Benchmark] public string Parts() => $"{_when.Year:D4}-{_when.Month:D2}-{_when.Day:D2}";
}
