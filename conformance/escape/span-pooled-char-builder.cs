using System.Buffers;
using System.Text;
using BenchmarkDotNet.Attributes;

public ref struct CharBuilder
{
    private char[]? _rented;
    private Span<char> _chars;
    private int _length;

    public CharBuilder(Span<char> initial) => _chars = initial;

    public ref char this[int index] => ref _chars[index];
    public readonly ReadOnlySpan<char> AsSpan() => _chars[.._length];

    public void Append(scoped ReadOnlySpan<char> text)
    {
        if (_length + text.Length > _chars.Length) Grow(text.Length);
        text.CopyTo(_chars[_length..]);
        _length += text.Length;
    }

    public void Append(int value)
    {
        Span<char> digits = stackalloc char[11];
        value.TryFormat(digits, out int written);
        Append(digits[..written]);
    }

    private void Grow(int extra)
    {
        char[] bigger = ArrayPool<char>.Shared.Rent(Math.Max(_length + extra, _chars.Length * 2));
        _chars[.._length].CopyTo(bigger);
        char[]? old = _rented;
        _chars = _rented = bigger;
        if (old is not null) ArrayPool<char>.Shared.Return(old);
    }

    public void Dispose()
    {
        char[]? old = _rented;
        this = default;
        if (old is not null) ArrayPool<char>.Shared.Return(old);
    }
}

[MemoryDiagnoser]
public class Routes
{
    private int _customer = 4211, _order = 98;

    [Benchmark(Baseline = true)]
    public string Builder() => new StringBuilder().Append("/customers/").Append(_customer).Append("/orders/").Append(_order).ToString();

    [Benchmark]
    public string OnStack()
    {
        using var builder = new CharBuilder(stackalloc char[16]);
        builder.Append("/customers/");
        builder.Append(_customer);
        builder.Append("/orders/");
        builder.Append(_order);
        return builder.AsSpan().ToString();
    }
}
