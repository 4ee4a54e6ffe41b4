using BenchmarkDotNet.Attributes;

public enum Level { Trace, Debug, Warning }

[MemoryDiagnoser]
public class EnumFromTextBenchmarks
{
    string _text = "warning";
    [Benchmark] public Level Generic() => Enum.TryParse<Level>(_text, true, out var level) ? level : Level.Trace;
}
