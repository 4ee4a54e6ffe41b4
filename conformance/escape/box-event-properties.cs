using System.Runtime.CompilerServices;
using BenchmarkDotNet.Attributes;

public enum Severity { Low, High }

[MemoryDiagnoser]
public class Telemetry
{
    private int _status = 404;
    private double _elapsed = 12.5;
    private Severity _severity = Severity.High;

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static int Record(params ReadOnlySpan<KeyValuePair<string, object?>> tags) => tags.Length;

    private static long ToInt64<T>(T value) => value switch { int i => i, double d => (long)d, Enum e => Convert.ToInt64(e), _ => 0 };

    [Benchmark] public int Tags() => Record(new("status", _status), new("elapsed", _elapsed), new("route", "/home"));
    [Benchmark] public long GenericSwitch() => ToInt64(_status) + ToInt64(_elapsed);
    [Benchmark] public long GenericEnum() => ToInt64(_severity);
}
