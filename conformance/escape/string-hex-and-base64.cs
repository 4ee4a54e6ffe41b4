using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Identifiers
{
    private readonly Guid _id = new("0f8fad5b-d9cb-469f-a165-70867728950e");

    [Benchmark(Baseline = true)]
    public string Replace() => Convert.ToBase64String(_id.ToByteArray()).Replace('/', '_').Replace('+', '-').TrimEnd('=');

    [Benchmark]
    public string Stack()
    {
        Span<byte> bytes = stackalloc byte[16];
        Span<char> chars = stackalloc char[24];
        _id.TryWriteBytes(bytes);
        Convert.TryToBase64Chars(bytes, chars, out _);
        chars.Replace('/', '_');
        chars.Replace('+', '-');
        return new string(chars[..22]);
    }

    [Benchmark]
    public string Hex()
    {
        Span<byte> bytes = stackalloc byte[16];
        _id.TryWriteBytes(bytes);
        return Convert.ToHexString(bytes[..4]);
    }
}
