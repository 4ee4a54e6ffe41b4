var health = new Health();
await Task.WhenAll(new[] { 100, 250, 400 }.Select(health.ProbeAsync));
Console.WriteLine($"{health.Stats.Mean:F1} over {health.Stats.Samples}");

struct Stats
{
    public double Mean;
    public int Samples;

    public readonly Stats With(double sample) => new() { Mean = Mean + (sample - Mean) / (Samples + 1), Samples = Samples + 1 };
}

class Health
{
    public Stats Stats { get; private set; }

    public async Task ProbeAsync(int latency) => Stats = Stats.With(await PingAsync(latency));

    private static async Task<double> PingAsync(int latency)
    {
        await Task.Delay(latency).ConfigureAwait(false);
        return latency;
    }
}
