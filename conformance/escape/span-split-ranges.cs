using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SpanSplitRangesBenchmarks
{
    string _address = "192.168.1.20";
    [Benchmark] public int Ranges() { var text = _address.AsSpan(); int sum = 0; foreach (Range part in text.Split('.')) sum += byte.Parse(text[part]); return sum; }
}
