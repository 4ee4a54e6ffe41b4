using System.Buffers;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class RentedMemoryBenchmarks
{
    [Benchmark] public int Owner() { using IMemoryOwner<byte> owner = MemoryPool<byte>.Shared.Rent(64); owner.Memory.Span[0] = 7; return owner.Memory.Span[0]; }
}
