using System.Collections.Concurrent;

var pot = new PrizePot();
await Task.WhenAll(pot.StakeAsync("ann", 10, 100), pot.StakeAsync("bob", 7, 250));
Console.WriteLine(pot.Total);

class PrizePot
{
    private readonly ConcurrentDictionary<string, SemaphoreSlim> _locks = new();
    public int Total { get; private set; }

    public async Task StakeAsync(string player, int amount, int latency)
    {
        var gate = _locks.GetOrAdd(player, _ => new SemaphoreSlim(1, 1));
        await gate.WaitAsync();
        try { Total += await ConvertAsync(amount, latency); }
        finally { gate.Release(); }
    }

    private static async Task<int> ConvertAsync(int amount, int latency)
    {
        await Task.Delay(latency);
        return amount * 2;
    }
}
