var meter = new Meter();
await Task.WhenAll(meter.AddAsync(5, 100), meter.AddAsync(8, 250));
Console.WriteLine(meter.Usage);

class Meter
{
    private readonly SemaphoreSlim _gate = new(1, 1);
    public int Usage;

    public async Task AddAsync(int units, int latency)
    {
        await _gate.WaitAsync();
        Task work;
        try
        {
            work = ApplyAsync(units, latency); // not awaited inside the lock
        }
        finally
        {
            _gate.Release();
        }
        await work;
    }

    private async Task ApplyAsync(int units, int latency)
    {
        int usage = Usage;
        await Task.Delay(latency);
        Usage = usage + units;
    }
}
