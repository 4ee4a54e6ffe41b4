using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Medians
{
    private readonly int[] _samples = [41, 7, 19, 88, 3, 56, 23];

    [Benchmark(Baseline = true)]
    public int Linq() => _samples.OrderBy(x => x).ElementAt(_samples.Length / 2);

    [Benchmark]
    public int Scoped()
    {
        scoped Span<int> sorted;
        if (_samples.Length <= 64) sorted = stackalloc int[_samples.Length];
        else sorted = new int[_samples.Length];
        _samples.CopyTo(sorted);
        sorted.Sort();
        return sorted[sorted.Length / 2];
    }

    [Benchmark]
    public int Descending()
    {
        Span<int> sorted = [.. _samples];
        sorted.Sort((a, b) => b.CompareTo(a));
        return sorted[sorted.Length / 2];
    }
}
