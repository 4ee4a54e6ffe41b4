using System.Collections.Immutable;

var flags = new FeatureFlags();
await Task.WhenAll(flags.EnableAsync("dark-mode", 100), flags.EnableAsync("beta", 250));
Console.WriteLine(string.Join(", ", flags.Current));

class FeatureFlags
{
    private ImmutableList<string> _current = ImmutableList.Create("search");
    public IReadOnlyList<string> Current => _current;

    public async Task EnableAsync(string flag, int latency)
    {
        if (_current.Contains(flag)) return;
        await Task.Delay(latency);
        ImmutableInterlocked.Update(ref _current, list => list.Add(flag));
    }
}
