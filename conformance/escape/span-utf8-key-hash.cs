using System.Buffers.Text;
using System.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class CacheKeys
{
    private int _tenant = 314;
    private readonly string _user = "alice";

    private static ReadOnlySpan<byte> Prefix => "session:"u8;

    [Benchmark(Baseline = true)]
    public uint ViaString() => Fnv(Encoding.UTF8.GetBytes("session:" + _tenant.ToString() + _user));

    [Benchmark]
    public uint ViaStack() => Fnv(Write(stackalloc byte[64]));

    private ReadOnlySpan<byte> Write(Span<byte> buffer)
    {
        Prefix.CopyTo(buffer);
        int length = Prefix.Length;
        Utf8Formatter.TryFormat(_tenant, buffer[length..], out int digits);
        length += digits;
        length += Encoding.UTF8.GetBytes(_user, buffer[length..]);
        return buffer[..length];
    }

    private static uint Fnv(ReadOnlySpan<byte> bytes)
    {
        uint hash = 2166136261;
        foreach (byte b in bytes) hash = (hash ^ b) * 16777619;
        return hash;
    }
}
