using System.Diagnostics;
using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class StopwatchTimingBenchmarks
{
    [Benchmark] public bool Instance() { var watch = Stopwatch.StartNew(); watch.Stop(); return watch.ElapsedTicks >= 0; }
}
