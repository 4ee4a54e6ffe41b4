var cache = new FakeDistributedCache();
var limiter = new HitCounter(cache);
await Task.WhenAll(limiter.HitAsync("10.0.0.1"), Later(() => limiter.HitAsync("10.0.0.1")));
Console.WriteLine(await cache.GetStringAsync("hits:10.0.0.1"));

static async Task Later(Func<Task> work)
{
    await Task.Delay(70);
    await work();
}

interface ICache
{
    Task<string?> GetStringAsync(string key);
    Task SetStringAsync(string key, string value);
}

class FakeDistributedCache : ICache
{
    private readonly Dictionary<string, string> _data = [];

    public async Task<string?> GetStringAsync(string key)
    {
        await Task.Delay(150);
        return _data.GetValueOrDefault(key);
    }

    public async Task SetStringAsync(string key, string value)
    {
        await Task.Delay(150);
        _data[key] = value;
    }
}

class HitCounter(ICache cache)
{
    public async Task HitAsync(string client)
    {
        string key = $"hits:{client}";
        int hits = int.TryParse(await cache.GetStringAsync(key), out int parsed) ? parsed : 0;
        await cache.SetStringAsync(key, (hits + 1).ToString());
    }
}
