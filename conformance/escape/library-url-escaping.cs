using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class LibraryUrlEscapingBenchmarks
{
    string _plain = "abc-1._~", _mixed = "a b&c=é/€!*()", _escaped = "a%20b+c%26%C3%A9%zz%4";
    [Benchmark] public string EscapeNothing() => Uri.EscapeDataString(_plain);
    [Benchmark] public string Escape() => Uri.EscapeDataString(_mixed);
    [Benchmark] public string UnescapeNothing() => Uri.UnescapeDataString(_plain);
    [Benchmark] public string Unescape() => Uri.UnescapeDataString(_escaped);
    static readonly string Long = string.Concat(Enumerable.Repeat("x y/", 40)) + "日本語😀 end";
    static readonly string LongEscaped = Uri.EscapeDataString(Long);
    [Benchmark] public int EscapeLong() => Uri.EscapeDataString(Long).Length;
    [Benchmark] public bool UnescapeLong() => Uri.UnescapeDataString(LongEscaped) == Long;
    [Benchmark] public string UnescapeAscii() => Uri.UnescapeDataString("a%20b%2fc");
    [Benchmark] public string UnescapeStray() => Uri.UnescapeDataString("100% sure");
}
