var hub = new ChatHub();
await Task.WhenAll(hub.JoinAsync("rust", "ann", 100), hub.JoinAsync("rust", "bob", 250));
Console.WriteLine(string.Join(", ", await hub.MembersAsync("rust")));

class ChatHub
{
    private readonly Dictionary<string, Task<HashSet<string>>> _rooms = new();

    public async Task<IEnumerable<string>> MembersAsync(string room) => (await _rooms[room]).Order();

    public async Task JoinAsync(string room, string user, int latency)
    {
        if (!_rooms.TryGetValue(room, out var loading))
        {
            loading = LoadMembersAsync(latency);
            _rooms[room] = loading;
        }
        var members = await loading;
        lock (members) members.Add(user);
    }

    private static async Task<HashSet<string>> LoadMembersAsync(int latency)
    {
        await Task.Delay(latency);
        return ["moderator"];
    }
}
