using System.Buffers.Binary;
using BenchmarkDotNet.Attributes;

public ref struct PacketReader(ReadOnlySpan<byte> data)
{
    private ReadOnlySpan<byte> _rest = data;

    public ushort ReadUInt16() => BinaryPrimitives.ReadUInt16BigEndian(Take(2));
    public int ReadInt32() => BinaryPrimitives.ReadInt32BigEndian(Take(4));

    public bool TryReadBlock(out ReadOnlySpan<byte> block)
    {
        if (_rest.Length < 2) { block = default; return false; }
        block = Take(ReadUInt16());
        return true;
    }

    private ReadOnlySpan<byte> Take(int count)
    {
        var taken = _rest[..count];
        _rest = _rest[count..];
        return taken;
    }
}

[MemoryDiagnoser]
public class Packets
{
    private readonly byte[] _packet = [0, 0, 1, 2, 0, 3, 7, 8, 9];

    [Benchmark(Baseline = true)]
    public int SkipTake()
    {
        int id = BitConverter.ToInt32(_packet.Take(4).Reverse().ToArray(), 0);
        return id + _packet.Skip(6).ToArray().Length;
    }

    [Benchmark]
    public int Reader()
    {
        Span<byte> copy = stackalloc byte[_packet.Length];
        _packet.CopyTo(copy);
        var reader = new PacketReader(copy);
        int id = reader.ReadInt32();
        return reader.TryReadBlock(out var block) ? id + block.Length : -1;
    }
}
