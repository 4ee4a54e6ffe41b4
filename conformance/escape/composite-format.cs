using System.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class CompositeFormatBenchmarks
{
    static readonly CompositeFormat Greeting = CompositeFormat.Parse("{0} has {1} items");
    [Benchmark] public string Cached() => string.Format(null, Greeting, "Ann", 3);
}
