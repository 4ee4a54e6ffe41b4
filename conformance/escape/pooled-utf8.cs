using System.Buffers;
using System.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class PooledUtf8Benchmarks
{
    string _text = "hello, wörld";
    [Benchmark] public int Pooled() { var buffer = ArrayPool<byte>.Shared.Rent(Encoding.UTF8.GetMaxByteCount(_text.Length)); try { return Encoding.UTF8.GetBytes(_text, buffer); } finally { ArrayPool<byte>.Shared.Return(buffer); } }
}
