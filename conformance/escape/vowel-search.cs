using System.Buffers;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class VowelSearchBenchmarks
{
    static readonly SearchValues<char> Vowels = SearchValues.Create("aeiou");
    string _text = "rhythm and blues";
    [Benchmark] public int Searched() => _text.AsSpan().IndexOfAny(Vowels);
}
