using BenchmarkDotNet.Attributes;

public readonly record struct Money(long Cents, string Currency) : ISpanFormattable
{
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider? provider) =>
        destination.TryWrite(provider, $"{Cents / 100}.{Cents % 100:00} {Currency}", out charsWritten);

    public string ToString(string? format, IFormatProvider? provider)
    {
        Span<char> buffer = stackalloc char[32];
        return TryFormat(buffer, out int written, format, provider) ? new string(buffer[..written]) : string.Empty;
    }
}

[MemoryDiagnoser]
public class MoneyFormatting
{
    private readonly Money _price = new(129905, "EUR");

    [Benchmark] public string Format() => string.Format("Total: {0}", _price);
    [Benchmark] public string Interpolate() => $"Total: {_price}";
    [Benchmark] public string Concat() => "Total: " + _price.ToString(null, null);
}
