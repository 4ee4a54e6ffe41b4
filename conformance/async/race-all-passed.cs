bool healthy = true;
async Task<bool> Check(bool ok, int ms) { await Task.Delay(ms); return ok; }
async Task Run(bool ok, int ms) => healthy = healthy && await Check(ok, ms);
await Task.WhenAll(Run(false, 20), Run(true, 200));
Console.WriteLine(healthy);
