var cache = new MemoryCache();
await Task.WhenAll(CountAttemptAsync("root", 100), CountAttemptAsync("root", 250));
Console.WriteLine(cache.Get<int>("attempts:root"));

async Task CountAttemptAsync(string user, int latency)
{
    string key = "attempts:" + user;
    int attempts = cache.GetOrCreate(key, () => 0);
    await Task.Delay(latency); // verify the password
    cache.Set(key, ++attempts);
}

class MemoryCache
{
    private sealed record Entry(object? Value, int Size);

    private readonly System.Collections.Concurrent.ConcurrentDictionary<object, Entry> _entries = new();

    public T? Get<T>(object key) => _entries.TryGetValue(key, out var entry) && entry.Value is T value ? value : default;
    public T GetOrCreate<T>(object key, Func<T> create) => (T)_entries.GetOrAdd(key, _ => new Entry(create(), 1)).Value!;
    public void Set<T>(object key, T value) => _entries[key] = new Entry(value, 1);
}
