using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class HashCombineBenchmarks
{
    string _name = "x"; int _age = 3;
    [Benchmark] public bool Anonymous() => new { _name, _age }.GetHashCode() == new { _name, _age }.GetHashCode();
    [Benchmark] public bool Combined() => HashCode.Combine(_name, _age) == HashCode.Combine(_name, _age);
}
