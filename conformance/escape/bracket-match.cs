using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class BracketMatchBenchmarks
{
    string _code = "{[()()]}";
    [Benchmark] public bool Balanced() { var open = new Stack<char>(); foreach (char c in _code) { if ("{[(".Contains(c)) open.Push(c); else if (!open.TryPop(out _)) return false; } return open.Count == 0; }
}
