using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class HeaderLookupBenchmarks
{
    Dictionary<string, int> _headers = new(StringComparer.OrdinalIgnoreCase) { ["Host"] = 1, ["Accept"] = 2 };
    string _line = "accept: */*";
    [Benchmark] public int Alternate() => _headers.GetAlternateLookup<ReadOnlySpan<char>>()[_line.AsSpan(0, 6)];
}
