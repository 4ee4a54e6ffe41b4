var cache = new FakeDistributedCache();
var limiter = new HitCounter(cache);
await Task.WhenAll(limiter.HitAsync("10.0.0.1"), Later(() => limiter.HitAsync("10.0.0.1")));
Console.WriteLine(await cache.GetAsync("hits:10.0.0.1"));

static async Task Later(Func<Task> work)
{
    await Task.Delay(70);
    await work();
}

class FakeDistributedCache
{
    private readonly Dictionary<string, long> _data = [];

    public async Task<long> GetAsync(string key)
    {
        await Task.Delay(150);
        lock (_data) return _data.GetValueOrDefault(key);
    }

    public async Task<long> IncrementAsync(string key)
    {
        await Task.Delay(150);
        lock (_data) return _data[key] = _data.GetValueOrDefault(key) + 1;
    }
}

class HitCounter(FakeDistributedCache cache)
{
    public async Task HitAsync(string client)
    {
        string key = $"hits:{client}";
        if (await cache.GetAsync(key) > 100) throw new InvalidOperationException("Too many requests");
        await cache.IncrementAsync(key);
    }
}
