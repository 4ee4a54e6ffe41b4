using System.Buffers;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class BufferWriterBenchmarks
{
    [Benchmark] public int Written() { var writer = new ArrayBufferWriter<byte>(); var span = writer.GetSpan(4); span[0] = 1; writer.Advance(4); return writer.WrittenCount; }
}
