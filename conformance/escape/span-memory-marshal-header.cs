using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using BenchmarkDotNet.Attributes;

[StructLayout(LayoutKind.Sequential)]
public struct Header { public int Magic; public short Version; public short Flags; }

[MemoryDiagnoser]
public class Headers
{
    private Header _header = new() { Magic = 0x01020304, Version = 2, Flags = 5 };

    private static Span<byte> BytesOf<T>(ref T value) where T : unmanaged =>
        MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref value, 1));

    private static ref Header HeaderOf(Span<byte> bytes) => ref MemoryMarshal.AsRef<Header>(bytes);

    [Benchmark(Baseline = true)]
    public int BitConverterBytes()
    {
        var bytes = new List<byte>();
        bytes.AddRange(BitConverter.GetBytes(_header.Magic));
        bytes.AddRange(BitConverter.GetBytes(_header.Version));
        bytes.AddRange(BitConverter.GetBytes(_header.Flags));
        return bytes[4];
    }

    [Benchmark]
    public int Reinterpret()
    {
        Header copy = _header;
        Span<byte> wire = stackalloc byte[Unsafe.SizeOf<Header>()];
        BytesOf(ref copy).CopyTo(wire);
        HeaderOf(wire).Flags |= 8;
        return MemoryMarshal.Cast<byte, short>(wire)[3];
    }
}
