using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SpreadMergeBenchmarks
{
    int[] _head = [1, 2]; List<int> _tail = [3, 4, 5];
    [Benchmark] public int Spread() { int[] all = [.. _head, 0, .. _tail]; return all.Length; }
    [Benchmark] public int Concatenated() => _head.Append(0).Concat(_tail).ToArray().Length;
}
