using System.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class LibraryAppendJoinBenchmarks
{
    int[] _array = { 10, 20, 30 };
    List<string> _names = new List<string> { "a", "b" };
    HashSet<int> _set = new HashSet<int> { 1, 2 };
    [Benchmark] public string OfArray() => new StringBuilder().AppendJoin(", ", _array).ToString();
    [Benchmark] public string OfNames() => new StringBuilder().AppendJoin(", ", _names).ToString();
    [Benchmark] public string OfSet() => new StringBuilder().AppendJoin('-', _set).ToString();
}
