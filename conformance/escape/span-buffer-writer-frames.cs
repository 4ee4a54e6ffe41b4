using System.Buffers;
using System.Buffers.Binary;
using BenchmarkDotNet.Attributes;

public ref struct FrameWriter
{
    private readonly IBufferWriter<byte> _output;
    private Span<byte> _free;
    private int _pending;

    public FrameWriter(IBufferWriter<byte> output) { _output = output; _free = output.GetSpan(32); _pending = 0; }

    public void Write(scoped ReadOnlySpan<byte> bytes)
    {
        bytes.CopyTo(_free);
        _free = _free.Slice(bytes.Length);
        _pending += bytes.Length;
    }

    public void Commit() => _output.Advance(_pending);
}

public static class FrameWriterExtensions
{
    public static void WriteInt32(this ref FrameWriter writer, int value)
    {
        Span<byte> bytes = stackalloc byte[sizeof(int)];
        BinaryPrimitives.WriteInt32LittleEndian(bytes, value);
        writer.Write(bytes);
    }
}

[MemoryDiagnoser]
public class Frames
{
    private readonly ArrayBufferWriter<byte> _reused = new(64);

    [Benchmark] public int Fresh() => Fill(new ArrayBufferWriter<byte>());

    [Benchmark]
    public int Reused()
    {
        _reused.Clear();
        return Fill(_reused);
    }

    private static int Fill(ArrayBufferWriter<byte> output)
    {
        var writer = new FrameWriter(output);
        writer.WriteInt32(42);
        writer.Write("ping"u8);
        writer.Commit();
        return output.WrittenCount;
    }
}
