using BenchmarkDotNet.Attributes;

public static class SpanExtensions
{
    extension(ReadOnlySpan<char> text)
    {
        public ReadOnlySpan<char> Domain => text[(text.IndexOf('@') + 1)..];
        public ReadOnlySpan<char> Before(char separator) => text.IndexOf(separator) is >= 0 and var at ? text[..at] : text;
    }

    public static int CountWhere<T>(this ReadOnlySpan<T> items, Func<T, bool> predicate)
    {
        int count = 0;
        foreach (ref readonly T item in items) if (predicate(item)) count++;
        return count;
    }
}

[MemoryDiagnoser]
public class Emails
{
    private readonly string _email = "grace.hopper@navy.example";
    private readonly int[] _scores = [4, 9, 2, 7];

    [Benchmark] public string Split() => _email.Split('@')[1].Split('.')[0];
    [Benchmark] public string Slice() => _email.AsSpan().Domain.Before('.').ToString();

    [Benchmark]
    public int ImplicitSpan()
    {
        int threshold = _email.Length / 5;
        return _scores.CountWhere(score => score > threshold);
    }
}
