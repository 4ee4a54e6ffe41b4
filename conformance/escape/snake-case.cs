using System.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class SnakeCaseBenchmarks
{
    string _name = "OrderLineItem";
    [Benchmark] public string Linq() => string.Concat(_name.Select((c, i) => i > 0 && char.IsUpper(c) ? "_" + c : c.ToString())).ToLower();
}
