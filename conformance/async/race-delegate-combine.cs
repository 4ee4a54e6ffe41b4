Action? onClose = null;
async Task<Action> Open(string name, int ms) { await Task.Delay(ms); return () => Console.WriteLine("closing " + name); }
async Task Track(string name, int ms) => onClose += await Open(name, ms);
await Task.WhenAll(Track("db", 20), Track("cache", 200));
onClose?.Invoke();
