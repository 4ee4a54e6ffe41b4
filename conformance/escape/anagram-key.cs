using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class AnagramKeyBenchmarks
{
    string _word = "listen";
    [Benchmark] public string Linq() => new string(_word.OrderBy(c => c).ToArray());
    [Benchmark] public string Array_() { var letters = _word.ToCharArray(); Array.Sort(letters); return new string(letters); }
}
