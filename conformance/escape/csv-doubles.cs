using System.Globalization;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class CsvDoublesBenchmarks
{
    string _row = "1.5; 2.25 ;;3";
    [Benchmark] public double Parsed() => _row.Split(';', StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries).Sum(s => double.Parse(s, CultureInfo.InvariantCulture));
}
