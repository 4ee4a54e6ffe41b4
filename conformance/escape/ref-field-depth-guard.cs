using BenchmarkDotNet.Attributes;

public readonly ref struct DepthGuard
{
    private readonly ref int _depth;

    public DepthGuard(ref int depth)
    {
        _depth = ref depth;
        _depth++;
    }

    public void Dispose() => _depth--;
}

public sealed class ActionGuard(Action onExit) : IDisposable
{
    public void Dispose() => onExit();
}

[MemoryDiagnoser]
public class Guards
{
    private int _depth;

    private DepthGuard Enter() => new(ref _depth);

    [Benchmark(Baseline = true)]
    public int WithAction()
    {
        int depth = 1;
        using (new ActionGuard(() => depth--)) depth *= 3;
        return depth;
    }

    [Benchmark]
    public int WithRefField()
    {
        int depth = 0;
        using var outer = Enter();
        using (new DepthGuard(ref depth)) depth *= 3;
        return depth + _depth;
    }
}
