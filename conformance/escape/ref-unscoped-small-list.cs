using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using BenchmarkDotNet.Attributes;

[InlineArray(8)]
public struct Eight<T> { private T _first; }

public struct SmallList<T>
{
    private Eight<T> _items;
    public int Count { get; private set; }

    public void Add(T item) => _items[Count++] = item;
    [UnscopedRef] public ref T this[int index] => ref _items[index];
    [UnscopedRef] public Span<T> AsSpan() => _items[..Count];
}

[MemoryDiagnoser]
public class Divisors
{
    private int _n = 28;

    [Benchmark(Baseline = true)]
    public int List()
    {
        var found = new List<int>();
        for (int d = 1; d < _n; d++) if (_n % d == 0) found.Add(d);
        return found.Sum();
    }

    [Benchmark]
    public int Inline()
    {
        SmallList<int> found = default;
        for (int d = 1; d < _n; d++) if (_n % d == 0) found.Add(d);
        found[0] *= 1;
        int sum = 0;
        foreach (int d in found.AsSpan()) sum += d;
        return sum;
    }
}
