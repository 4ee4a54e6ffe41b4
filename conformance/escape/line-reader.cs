using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class LineReaderBenchmarks
{
    string _text = "one\ntwo\nthree";
    [Benchmark] public int Reader() { using var reader = new StringReader(_text); int n = 0; while (reader.ReadLine() != null) n++; return n; }
}
