using BenchmarkDotNet.Attributes;

public interface ISink { void Add(int value); }

public ref struct Histogram(Span<int> buckets) : ISink
{
    private readonly Span<int> _buckets = buckets;
    public void Add(int value) => _buckets[value % _buckets.Length]++;
}

public sealed class HeapHistogram(int size) : ISink
{
    public int[] Buckets { get; } = new int[size];
    public void Add(int value) => Buckets[value % Buckets.Length]++;
}

[MemoryDiagnoser]
public class Sinks
{
    private readonly int[] _values = [3, 9, 4, 7, 11, 15];

    private void Feed<TSink>(ref TSink sink) where TSink : ISink, allows ref struct
    {
        foreach (int value in _values) sink.Add(value);
    }

    private static TResult Apply<T, TResult>(T state, Func<T, TResult> read) where T : allows ref struct => read(state);

    [Benchmark(Baseline = true)]
    public int Class()
    {
        var sink = new HeapHistogram(4);
        Feed(ref sink);
        return sink.Buckets[3];
    }

    [Benchmark]
    public int RefStruct()
    {
        Span<int> buckets = stackalloc int[4];
        var sink = new Histogram(buckets);
        Feed(ref sink);
        return Apply(buckets, static b => b[3]);
    }
}
