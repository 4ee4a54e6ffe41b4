using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class StripSpacesBenchmarks
{
    string _text = " a b  c d ";
    [Benchmark] public string Filtered() => new string(_text.Where(c => !char.IsWhiteSpace(c)).ToArray());
    [Benchmark] public string Joined() => string.Join("", _text.Split(default(string[]), StringSplitOptions.RemoveEmptyEntries));
}
