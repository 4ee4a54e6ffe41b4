using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class LibraryConcatToArrayBenchmarks
{
    int[] _head = { 1, 2 };
    List<int> _tail = new List<int> { 3, 4, 5 };
    IEnumerable<int> Odd => _tail.Where(x => x % 2 == 1);
    [Benchmark] public int LazyThenSized() => Odd.Concat(_head).ToArray().Length;
    [Benchmark] public int BothLazy() => Odd.Concat(Odd).ToArray().Length;
    [Benchmark] public int EmptyAndLazy() => Array.Empty<int>().Concat(Odd).ToArray().Length;
    [Benchmark] public int Ranges() => Enumerable.Range(0, 20).Concat(Enumerable.Repeat(1, 3)).ToArray().Length;
    [Benchmark] public int LongLazy() => Enumerable.Range(0, 40).Where(x => x > 2).Concat(_tail).ToArray().Length;
    [Benchmark] public int Three() => _head.Concat(Odd).Concat(_tail).ToArray().Length;
    [Benchmark] public int Six() => _head.Concat(Odd).Concat(_tail).Concat(_head).Concat(_tail).Concat(_head).ToArray().Length;
    [Benchmark] public int ManySized() => Enumerable.Range(0, 6).SelectMany(_ => _head).ToArray().Length;
    [Benchmark] public int ManyLazy() => _head.SelectMany(_ => Odd).ToArray().Length;
}
