using System.Buffers.Binary;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class FrameHeaderBenchmarks
{
    [Benchmark] public int Stack() { Span<byte> frame = stackalloc byte[8]; BinaryPrimitives.WriteInt32BigEndian(frame, 513); return BinaryPrimitives.ReadUInt16BigEndian(frame.Slice(2)); }
    [Benchmark] public int Converter() { var bytes = BitConverter.GetBytes(513); Array.Reverse(bytes); return bytes[2]; }
}
