var host = new Host();
async Task<Action> Open(string name, int ms) { await Task.Delay(ms); return () => Console.WriteLine("closing " + name); }
async Task Track(string name, int ms) => host.Closing += await Open(name, ms);
await Task.WhenAll(Track("db", 20), Track("cache", 200));
host.Close();
class Host { public event Action? Closing; public void Close() => Closing?.Invoke(); }
