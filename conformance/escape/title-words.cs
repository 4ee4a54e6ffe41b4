using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class TitleWordsBenchmarks
{
    string _title = "the quick fox";
    [Benchmark] public string Capitalised() => string.Join(" ", _title.Split(' ').Select(w => char.ToUpperInvariant(w[0]) + w.Substring(1)));
}
