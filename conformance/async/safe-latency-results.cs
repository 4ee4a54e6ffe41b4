async Task<long> Ping(long result, int ms) { await Task.Delay(ms); return result; }
long worst = 0;
var probes = new[] { Ping(90, 20), Ping(40, 100) };
await foreach (var probe in Task.WhenEach(probes)) worst = Math.Max(worst, await probe);
Console.WriteLine(worst);
