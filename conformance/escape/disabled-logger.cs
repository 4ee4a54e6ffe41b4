using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class DisabledLoggerBenchmarks
{
    bool _enabled;
    int _count = 12;
    void Log(string format, params object[] args) { if (_enabled) Console.WriteLine(format, args); }
    [Benchmark] public int Unguarded() { Log("{0} items in {1} ms", _count, 2.5); return _count; }
}
