var presence = new Presence();
await Task.WhenAll(presence.HeartbeatAsync("ann", 5, 250), presence.HeartbeatAsync("ann", 9, 100));
Console.WriteLine(presence.LastSeen["ann"]);

class Presence
{
    public Dictionary<string, int> LastSeen { get; } = [];

    public async Task HeartbeatAsync(string user, int tick, int latency)
    {
        if (!LastSeen.ContainsKey(user)) Console.WriteLine($"{user} is new");
        await Task.Delay(latency);
        if (!LastSeen.TryGetValue(user, out int known) || tick > known) LastSeen[user] = tick;
    }
}
