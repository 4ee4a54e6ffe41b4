var rooms = new Dictionary<string, List<string>>();
async Task Join(string room, string user, int ms)
{
    if (!rooms.ContainsKey(room))
    {
        await Task.Delay(ms);
        rooms.TryAdd(room, []);
    }
    rooms[room].Add(user);
}
await Task.WhenAll(Join("lobby", "ann", 20), Join("lobby", "bob", 200));
Console.WriteLine(string.Join(",", rooms["lobby"]));
