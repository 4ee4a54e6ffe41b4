using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class LibraryToArrayScratchBenchmarks
{
    string _eight = "abcdefgh", _nine = "abcdefghi", _long = new string('x', 40);
    static IEnumerable<char> Opaque(string text) => text;
    [Benchmark] public int Few() => "abc".Reverse().ToArray().Length;
    [Benchmark] public int Eight() => Opaque(_eight).ToArray().Length;
    [Benchmark] public int Nine() => Opaque(_nine).ToArray().Length;
    [Benchmark] public int Forty() => Opaque(_long).ToArray().Length;
}
