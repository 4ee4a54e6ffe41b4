using System.Text;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class JoinedBuilderBenchmarks
{
    List<int> _ids = new List<int> { 10, 20, 30 };
    [Benchmark] public string Appended() => new StringBuilder("IN (").AppendJoin(',', _ids).Append(')').ToString();
}
