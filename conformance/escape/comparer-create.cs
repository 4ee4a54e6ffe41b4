using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class ComparerCreateBenchmarks
{
    string[] _names = { "ccc", "a", "bb" };
    [Benchmark] public string Created() { var copy = (string[])_names.Clone(); Array.Sort(copy, Comparer<string>.Create((a, b) => a.Length - b.Length)); return copy[0]; }
}
