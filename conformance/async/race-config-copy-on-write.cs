var flags = new FeatureFlags();
await Task.WhenAll(flags.EnableAsync("dark-mode", 100), flags.EnableAsync("beta", 250));
Console.WriteLine(string.Join(", ", flags.Current.Keys.Order()));

class FeatureFlags
{
    private volatile Dictionary<string, bool> _current = new() { ["search"] = true };
    public IReadOnlyDictionary<string, bool> Current => _current;

    public async Task EnableAsync(string flag, int latency)
    {
        var next = new Dictionary<string, bool>(_current) { [flag] = true };
        await PersistAsync(next, latency);
        _current = next;
    }

    private static Task PersistAsync(Dictionary<string, bool> flags, int latency) => Task.Delay(latency);
}
