using BenchmarkDotNet.Attributes;

public ref struct SpanStack<T>(Span<T> storage)
{
    private readonly Span<T> _storage = storage;
    public int Count { get; private set; }

    public void Push(in T item) => _storage[Count++] = item;
    public readonly ref T Peek() => ref _storage[Count - 1];

    public bool TryPop(out T item)
    {
        if (Count == 0) { item = default!; return false; }
        item = _storage[--Count];
        return true;
    }
}

[MemoryDiagnoser]
public class Brackets
{
    private readonly string _code = "f(a[1], {b: (c[d(2)])})";

    [Benchmark(Baseline = true)]
    public bool HeapStack()
    {
        var open = new Stack<char>();
        foreach (char c in _code)
        {
            if (c is '(' or '[' or '{') open.Push(c);
            else if (c is ')' or ']' or '}' && !open.TryPop(out _)) return false;
        }
        return open.Count == 0;
    }

    [Benchmark]
    public bool ValueStack()
    {
        var open = new SpanStack<char>(stackalloc char[32]);
        foreach (char c in _code)
            if (!Step(ref open, c)) return false;
        return open.Count == 0;

        static bool Step(ref SpanStack<char> open, char c)
        {
            if (c is '(' or '[' or '{') open.Push(c);
            return c is not (')' or ']' or '}') || open.TryPop(out _);
        }
    }
}
