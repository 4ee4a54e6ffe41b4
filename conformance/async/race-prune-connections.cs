var hub = new Hub();
hub.Connect("ann");
hub.Connect("ghost");
Task pruning = hub.PruneAsync();
await Task.Delay(50);
hub.Connect("bob");
await pruning;
Console.WriteLine(hub);

class Hub
{
    private HashSet<string> _clients = [];

    public void Connect(string name) => _clients.Add(name);

    public async Task PruneAsync()
    {
        var replies = await Task.WhenAll(_clients.Select(async name => (name, alive: await PingAsync(name))).ToList());
        _clients = replies.Where(reply => reply.alive).Select(reply => reply.name).ToHashSet();
    }

    private static async Task<bool> PingAsync(string name)
    {
        await Task.Delay(200);
        return name != "ghost";
    }

    public override string ToString() => string.Join(", ", _clients.Order());
}
