long worst = 0;
async Task<long> Ping(long result, int ms) { await Task.Delay(ms); return result; }
async Task Probe(long result, int ms) => worst = Math.Max(worst, await Ping(result, ms));
await Task.WhenAll(Probe(90, 20), Probe(40, 200));
Console.WriteLine(worst);
