var hub = new ChatHub();
await Task.WhenAll(hub.JoinAsync("rust", "ann", 100), hub.JoinAsync("rust", "bob", 250));
Console.WriteLine(string.Join(", ", hub.Members("rust")));

class ChatHub
{
    private readonly Dictionary<string, HashSet<string>> _rooms = new();

    public IEnumerable<string> Members(string room) => _rooms[room].Order();

    public async Task JoinAsync(string room, string user, int latency)
    {
        if (!_rooms.TryGetValue(room, out var members))
        {
            members = await LoadMembersAsync(latency);
            _rooms[room] = members;
        }
        members.Add(user);
    }

    private static async Task<HashSet<string>> LoadMembersAsync(int latency)
    {
        await Task.Delay(latency);
        return ["moderator"];
    }
}
