using System.Collections;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class LegacyTableBenchmarks
{
    [Benchmark] public int Boxed() { var table = new Hashtable(); table[1] = 10; table[2] = 20; return (int)table[2]; }
}
