using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class VersionPartsBenchmarks
{
    string _text = "10.2.345";
    [Benchmark] public int Parsed() => Version.Parse(_text).Minor;
    [Benchmark] public int Converted() => Array.ConvertAll(_text.Split('.'), int.Parse)[1];
}
