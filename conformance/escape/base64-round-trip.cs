using System.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Base64RoundTripBenchmarks
{
    string _token = "dXNlcjpwYXNz";
    [Benchmark] public string Decoded() => Encoding.UTF8.GetString(Convert.FromBase64String(_token));
    [Benchmark] public int Tried() { Span<byte> bytes = stackalloc byte[16]; return Convert.TryFromBase64String(_token, bytes, out int n) ? n : -1; }
}
