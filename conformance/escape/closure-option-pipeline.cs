using BenchmarkDotNet.Attributes;

public readonly struct Option<T>(T value, bool has)
{
    public Option<TOut> Map<TOut>(Func<T, TOut> map) => has ? new(map(value), true) : default;
    public Option<T> Where(Func<T, bool> test) => has && test(value) ? this : default;
    public T Or(T fallback) => has ? value : fallback;
}

[MemoryDiagnoser]
public class Options
{
    private int _quantity = 12, _price = 30;

    [Benchmark] public int NoCapture() => new Option<int>(_quantity, true).Where(q => q > 0).Map(q => q * 30).Or(0);
    [Benchmark] public int CapturesThis() => new Option<int>(_quantity, true).Where(q => q > 0).Map(q => q * _price).Or(0);

    [Benchmark]
    public int CapturesLocal()
    {
        int price = _price;
        return new Option<int>(_quantity, true).Map(q => q * price).Or(0);
    }
}
