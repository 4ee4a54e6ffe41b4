using System.Globalization;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class PriceTextBenchmarks
{
    decimal _price = 1234.5m;
    [Benchmark] public string Grouped() => _price.ToString("N2", CultureInfo.InvariantCulture);
    [Benchmark] public string Invariant() => FormattableString.Invariant($"{_price} EUR");
}
