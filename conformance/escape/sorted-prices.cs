using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SortedPricesBenchmarks
{
    [Benchmark] public int Tree() { var book = new SortedDictionary<int, int> { [5] = 1, [3] = 2, [8] = 3 }; return book.First().Key; }
    [Benchmark] public int Arrays() { var book = new SortedList<int, int> { [5] = 1, [3] = 2, [8] = 3 }; return book.Keys[0]; }
}
