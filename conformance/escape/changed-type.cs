using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class ChangedTypeBenchmarks
{
    object _cell = "42";
    [Benchmark] public int Changed() => (int)Convert.ChangeType(_cell, typeof(int));
}
