using System.Globalization;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class ParseDateExactBenchmarks
{
    string _text = "2024-03-09";
    [Benchmark] public int Exact() => DateTime.ParseExact(_text, "yyyy-MM-dd", CultureInfo.InvariantCulture).DayOfYear;
}
