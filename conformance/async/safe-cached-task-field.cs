var config = new Config();
Console.WriteLine(string.Join(",", await Task.WhenAll(config.Get(), config.Get())));
class Config
{
    Task<int>? loading;
    int loads;
    public Task<int> Get() => loading ??= Load();
    async Task<int> Load() { int n = loads; await Task.Delay(20); return loads = n + 1; }
}
