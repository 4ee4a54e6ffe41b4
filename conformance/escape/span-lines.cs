using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SpanLinesBenchmarks
{
    string _text = "one\ntwo\nthree";
    [Benchmark] public int Lines() { int n = 0; foreach (var line in _text.AsSpan().EnumerateLines()) n += line.Length; return n; }
}
