using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class ReadOnlyWrapperBenchmarks
{
    List<int> _items = new List<int> { 1, 2, 3, 4 };
    [Benchmark] public int Wrapped() { int sum = 0; foreach (int item in _items.AsReadOnly()) sum += item; return sum; }
}
