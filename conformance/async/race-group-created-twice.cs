var rooms = new Dictionary<string, List<string>>();
async Task Join(string room, string user, int ms)
{
    if (!rooms.TryGetValue(room, out var members))
    {
        await Task.Delay(ms);
        rooms[room] = members = [];
    }
    members.Add(user);
}
await Task.WhenAll(Join("lobby", "ann", 20), Join("lobby", "bob", 200));
Console.WriteLine(string.Join(",", rooms["lobby"]));
