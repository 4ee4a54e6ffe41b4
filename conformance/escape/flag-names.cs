using BenchmarkDotNet.Attributes;

[Flags] public enum Access { None = 0, Read = 1, Write = 2 }

[MemoryDiagnoser]
public class FlagNamesBenchmarks
{
    Access _access = Access.Read | Access.Write;
    [Benchmark] public string Named() => _access.ToString();
    [Benchmark] public int Listed() => Enum.GetValues(typeof(Access)).Length;
}
