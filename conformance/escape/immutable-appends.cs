using System.Collections.Immutable;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class ImmutableAppendsBenchmarks
{
    [Benchmark] public int Added() { var items = ImmutableArray<int>.Empty; for (int i = 0; i < 4; i++) items = items.Add(i); return items.Length; }
    [Benchmark] public int Built() { var builder = ImmutableArray.CreateBuilder<int>(4); for (int i = 0; i < 4; i++) builder.Add(i); return builder.MoveToImmutable().Length; }
}
