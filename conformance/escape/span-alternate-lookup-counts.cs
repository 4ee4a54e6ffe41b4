using System.Runtime.InteropServices;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class WordCounts
{
    private readonly string _text = "to be or not to be";
    private readonly Dictionary<string, int> _counts = new() { ["to"] = 0, ["be"] = 0, ["or"] = 0, ["not"] = 0 };

    [Benchmark(Baseline = true)]
    public int Strings()
    {
        foreach (string word in _text.Split(' '))
            CollectionsMarshal.GetValueRefOrAddDefault(_counts, word, out _)++;
        return _counts.Count;
    }

    [Benchmark]
    public int Spans()
    {
        var lookup = _counts.GetAlternateLookup<ReadOnlySpan<char>>();
        ReadOnlySpan<char> text = _text;
        foreach (Range range in text.Split(' '))
        {
            ref int count = ref CollectionsMarshal.GetValueRefOrAddDefault(lookup, text[range], out _);
            count++;
        }
        return _counts.Count;
    }
}
