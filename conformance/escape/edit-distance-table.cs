using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class EditDistanceTableBenchmarks
{
    [Benchmark] public int Rectangular() { var table = new int[4, 5]; for (int i = 0; i < table.GetLength(0); i++) table[i, 0] = i; return table[3, 0]; }
    [Benchmark] public int Jagged() => Enumerable.Range(0, 4).Select(_ => new int[5]).ToArray()[3].Length;
}
