using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SpanKeys
{
    private readonly Dictionary<string, int> _counts = new() { ["red"] = 4 };
    private readonly byte[] _hash = [171, 205, 1];

    [Benchmark]
    public int AddThenRemove()
    {
        var lookup = _counts.GetAlternateLookup<ReadOnlySpan<char>>();
        ReadOnlySpan<char> key = "dark green".AsSpan(5);
        CollectionsMarshal.GetValueRefOrAddDefault(lookup, key, out bool exists) += 7;
        int value = CollectionsMarshal.GetValueRefOrNullRef(lookup, key);
        return !exists && lookup.Remove(key) && Unsafe.IsNullRef(ref CollectionsMarshal.GetValueRefOrNullRef(lookup, key)) ? value : -1;
    }

    [Benchmark] public string LowerHex() => Convert.ToHexStringLower(_hash);
}
