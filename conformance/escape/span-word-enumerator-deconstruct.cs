using BenchmarkDotNet.Attributes;

public readonly ref struct Word(ReadOnlySpan<char> text, int offset)
{
    public ReadOnlySpan<char> Text { get; } = text;
    public int Offset { get; } = offset;

    public void Deconstruct(out ReadOnlySpan<char> text, out int offset) { text = Text; offset = Offset; }
    public static implicit operator ReadOnlySpan<char>(Word word) => word.Text;
}

public ref struct WordEnumerator
{
    private readonly ReadOnlySpan<char> _text;
    private int _next;

    public WordEnumerator(ReadOnlySpan<char> text) { _text = text; }
    public Word Current { get; private set; }
    public readonly WordEnumerator GetEnumerator() => this;

    public bool MoveNext()
    {
        if (_next >= _text.Length) return false;
        var rest = _text.Slice(_next);
        int space = rest.IndexOf(' ');
        Current = new Word(space == -1 ? rest : rest.Slice(0, space), _next);
        _next += Current.Text.Length + 1;
        return true;
    }
}

public static class WordExtensions
{
    public static WordEnumerator Words(this string text) => new(text);
}

[MemoryDiagnoser]
public class LongestWord
{
    private readonly string _text = "premature optimisation is the root of evil";

    [Benchmark(Baseline = true)]
    public string Linq() => _text.Split(' ').MaxBy(w => w.Length)!;

    [Benchmark]
    public string Enumerator() => Longest(_text).ToString();

    private static ReadOnlySpan<char> Longest(string text)
    {
        ReadOnlySpan<char> best = [];
        foreach (var (word, _) in text.Words())
            if (word.Length > best.Length) best = word;
        return best;
    }
}
