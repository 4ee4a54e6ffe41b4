using BenchmarkDotNet.Attributes;

public class Widget { public int Size = 4; }

[MemoryDiagnoser]
public class FactoryByTypeBenchmarks
{
    static T Make<T>() where T : new() => new T();
    [Benchmark] public int Constrained() => Make<Widget>().Size;
    [Benchmark] public int Activated() => ((Widget)Activator.CreateInstance(typeof(Widget))).Size;
}
