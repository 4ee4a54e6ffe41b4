var store = new EventStore();
await Task.WhenAll(Handle("Renamed", 100), Handle("Moved", 250));
Console.WriteLine(string.Join(", ", store.Events));

async Task Handle(string change, int latency)
{
    while (!await store.TryAppendAsync(store.Version, change, latency)) Console.WriteLine($"{change}: conflict");
}

class EventStore
{
    public List<string> Events { get; } = ["Created"];
    public int Version { get; private set; } = 1;

    public async Task<bool> TryAppendAsync(int expected, string change, int latency)
    {
        await Task.Delay(latency);
        lock (Events)
        {
            if (expected != Version) return false;
            Events.Add(change);
            Version = expected + 1;
            return true;
        }
    }
}
