using BenchmarkDotNet.Attributes;

[MemoryDiagnoser]
public class EventSubscriptionBenchmarks
{
    event EventHandler Changed;
    int _seen;
    void OnChanged(object sender, EventArgs e) => _seen = 1;
    [Benchmark] public int Cycle() { Changed += OnChanged; Changed?.Invoke(this, EventArgs.Empty); Changed -= OnChanged; return _seen; }
}
