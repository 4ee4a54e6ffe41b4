using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Keys
{
    private readonly string _tenant = "acme", _kind = "invoice", _id = "2291";

    private static string FromArray(params string[] parts) => string.Join(':', parts);
    private static int FromEnumerable(params IEnumerable<string> parts) => parts.Sum(p => p.Length);

    private static ReadOnlySpan<char> FromSpan(Span<char> buffer, params ReadOnlySpan<string> parts)
    {
        int length = 0;
        foreach (string part in parts)
        {
            part.CopyTo(buffer[length..]);
            length += part.Length;
            buffer[length++] = ':';
        }
        return buffer[..(length - 1)];
    }

    [Benchmark] public string Array() => FromArray(_tenant, _kind, _id);
    [Benchmark] public int Enumerable() => FromEnumerable(_tenant, _kind, _id);
    [Benchmark] public int Span() => FromSpan(stackalloc char[64], _tenant, _kind, _id).Length;
}
