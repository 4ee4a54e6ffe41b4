var store = new EventStore();
await Task.WhenAll(Handle("Renamed", 100), Handle("Moved", 250));
Console.WriteLine(string.Join(", ", store.Events.Select(pair => $"{pair.Key}:{pair.Value}")));

async Task Handle(string change, int latency)
{
    int version = store.Events.Count;
    await Task.Delay(latency);
    store.Events[version + 1] = change;
}

class EventStore
{
    public SortedDictionary<int, string> Events { get; } = new() { [1] = "Created" };
}
