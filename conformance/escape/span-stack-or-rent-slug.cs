using System.Buffers;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class Slugs
{
    private const int StackLimit = 128;
    private readonly string _title = "Ten Things About Span<T>!";

    [Benchmark(Baseline = true)]
    public string Linq() => new string(_title.ToLowerInvariant().Select(c => char.IsLetterOrDigit(c) ? c : '-').ToArray()).Trim('-');

    [Benchmark]
    public string Stack()
    {
        char[]? rented = null;
        Span<char> buffer = _title.Length <= StackLimit ? stackalloc char[StackLimit] : (rented = ArrayPool<char>.Shared.Rent(_title.Length));
        try
        {
            buffer = buffer[.._title.AsSpan().ToLowerInvariant(buffer)];
            foreach (ref char c in buffer)
            {
                if (!char.IsLetterOrDigit(c)) c = '-';
            }
            return new string(buffer.Trim('-'));
        }
        finally
        {
            if (rented != null) ArrayPool<char>.Shared.Return(rented);
        }
    }
}
