using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class MemoryStreamWriterBenchmarks
{
    [Benchmark] public int Written() { using var stream = new MemoryStream(); using var writer = new BinaryWriter(stream); writer.Write(42); writer.Write(true); return stream.ToArray().Length; }
}
