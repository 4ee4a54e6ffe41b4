using BenchmarkDotNet.Attributes;

public class Service { public int Port = 80; }

[MemoryDiagnoser]
public class LazyServiceBenchmarks
{
    [Benchmark] public int Deferred() { var lazy = new Lazy<Service>(() => new Service()); return lazy.Value.Port; }
}
