(int Count, double Mean) stats = (0, 0);
async Task Observe(double sample, int ms)
{
    var (count, mean) = stats;
    await Task.Delay(ms);
    stats = (count + 1, (mean * count + sample) / (count + 1));
}
await Task.WhenAll(Observe(4, 20), Observe(8, 200));
Console.WriteLine(stats);
