using System.Runtime.InteropServices;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class WordCountsByRefBenchmarks
{
    string[] _words = { "a", "b", "a", "c", "b", "a" };
    [Benchmark] public int ByRef() { var counts = new Dictionary<string, int>(); foreach (var word in _words) CollectionsMarshal.GetValueRefOrAddDefault(counts, word, out _)++; return counts["a"]; }
}
