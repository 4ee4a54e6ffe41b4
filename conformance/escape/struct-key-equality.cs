using BenchmarkDotNet.Attributes;

public struct Cell { public int Row, Column; }

[MemoryDiagnoser]
public class StructKeyEqualityBenchmarks
{
    Cell _a = new Cell { Row = 1 }, _b = new Cell { Row = 1 };
    [Benchmark] public bool Inherited() => _a.Equals(_b);
}
