using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class LibraryVersionsBenchmarks
{
    static string Fault(string text) { try { return Version.Parse(text).ToString(); } catch (Exception e) { return e.GetType().Name; } }
    static readonly string Faults = string.Join(" ", new[] { "1", "1.2.3.4.5", "1.x", "1.-2", "1.99999999999", " 1 . 2 ", "", null, "1..2", "+1.2.3.4" }.Select(Fault));
    string _text = "10.2.345.6";
    [Benchmark] public int Constructed() => new Version(_text).Build;
    [Benchmark] public int Tried() => Version.TryParse(_text, out var version) ? version.Revision : -1;
    [Benchmark] public bool Refused() => Version.TryParse("1.two", out _);
    [Benchmark] public int OfSpan() => Version.Parse(_text.AsSpan(0, 4)).Build;
    [Benchmark] public string Shortened() => Version.Parse(_text).ToString(2);
    [Benchmark] public string BadText() => Faults;
}
