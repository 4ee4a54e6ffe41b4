using BenchmarkDotNet.Attributes;

public sealed class Defer(Action action) : IDisposable { public void Dispose() => action(); }

[MemoryDiagnoser]
public class ScopeGuardBenchmarks
{
    [Benchmark] public int Scoped() { int depth = 1; using (new Defer(() => depth--)) depth += 2; return depth; }
}
