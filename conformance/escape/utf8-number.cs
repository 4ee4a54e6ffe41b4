using System.Buffers.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Utf8NumberBenchmarks
{
    [Benchmark] public int RoundTrip() { Span<byte> buffer = stackalloc byte[16]; Utf8Formatter.TryFormat(12345, buffer, out int written); Utf8Parser.TryParse(buffer.Slice(0, written), out int value, out _); return value; }
}
