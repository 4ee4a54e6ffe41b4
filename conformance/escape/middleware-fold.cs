using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class MiddlewareFoldBenchmarks
{
    Func<int, int>[] _steps = { x => x + 1, x => x * 2, x => x - 3 };
    [Benchmark] public int Composed() => _steps.Aggregate((f, g) => x => g(f(x)))(5);
}
