using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class GuidTextBenchmarks
{
    Guid _id = new Guid("0f8fad5b-d9cb-469f-a165-70867728950e");
    [Benchmark] public string Compact() => _id.ToString("N");
    [Benchmark] public string Encoded() => Convert.ToBase64String(_id.ToByteArray()).TrimEnd('=');
}
