using System.Runtime.CompilerServices;
using BenchmarkDotNet.Attributes;

public sealed class Logger
{
    public bool Enabled { get; init; }
    public string Last = "";

    public void Plain(string message) { if (Enabled) Last = message; }
    public void Debug([InterpolatedStringHandlerArgument("")] ref DebugHandler message) { if (Enabled) Last = message.Finish(); }
}

[InterpolatedStringHandler]
public ref struct DebugHandler
{
    private DefaultInterpolatedStringHandler _inner;

    public DebugHandler(int literalLength, int formattedCount, Logger logger, out bool enabled)
    {
        enabled = logger.Enabled;
        _inner = enabled ? new DefaultInterpolatedStringHandler(literalLength, formattedCount) : default;
    }

    public void AppendLiteral(string text) => _inner.AppendLiteral(text);
    public void AppendFormatted<T>(T value) => _inner.AppendFormatted(value);
    public void AppendFormatted(scoped ReadOnlySpan<char> value) => _inner.AppendFormatted(value);
    public string Finish() => _inner.ToStringAndClear();
}

[MemoryDiagnoser]
public class Logging
{
    private readonly Logger _off = new(), _on = new() { Enabled = true };
    private int _id = 8812;

    [Benchmark] public void PlainOff() => _off.Plain($"order {_id} shipped");
    [Benchmark] public void HandlerOff() => _off.Debug($"order {_id} shipped");

    [Benchmark]
    public string HandlerOn()
    {
        ReadOnlySpan<char> code = stackalloc char[] { 'E', 'U' };
        _on.Debug($"order {_id} shipped to {code}");
        return _on.Last;
    }
}
