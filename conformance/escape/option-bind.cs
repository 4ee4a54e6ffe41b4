using BenchmarkDotNet.Attributes;

public readonly record struct Option<T>(bool Some, T Value) { public Option<U> Map<U>(Func<T, U> map) => Some ? new(true, map(Value)) : default; }

[MemoryDiagnoser]
public class OptionBindBenchmarks
{
    int _factor = 3;
    [Benchmark] public int Mapped() => new Option<int>(true, 4).Map(x => x * _factor).Map(static x => x + 1).Value;
}
