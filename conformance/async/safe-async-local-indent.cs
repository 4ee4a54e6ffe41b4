var tracer = new Tracer();
await Task.WhenAll(tracer.SpanAsync("a", () => tracer.SpanAsync("a1", () => Task.Delay(100))), tracer.SpanAsync("b", () => Task.Delay(250)));

class Tracer
{
    private static readonly AsyncLocal<string?> s_current = new();

    private static string? Current
    {
        get => s_current.Value;
        set => s_current.Value = value;
    }

    public async Task SpanAsync(string name, Func<Task> body)
    {
        string? parent = Current;
        Current = parent is null ? name : $"{parent}/{name}";
        try { await body(); }
        finally
        {
            Console.WriteLine($"end {Current}");
            Current = parent;
        }
    }
}
