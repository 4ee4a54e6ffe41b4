using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class TryWriteSpanBenchmarks
{
    int _x = 3, _y = 14;
    [Benchmark] public int Written() { Span<char> buffer = stackalloc char[32]; buffer.TryWrite($"({_x}, {_y})", out int length); return length; }
}
