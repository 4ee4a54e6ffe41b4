using System.Runtime.InteropServices;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class CastBytesBenchmarks
{
    int[] _samples = { 1, 2, 3, 4 };
    [Benchmark] public int Reinterpreted() => MemoryMarshal.AsBytes(_samples.AsSpan()).Length;
    [Benchmark] public int Copied() { var bytes = new byte[16]; Buffer.BlockCopy(_samples, 0, bytes, 0, 16); return bytes[4]; }
}
