var users = new Dictionary<int, string>();
async Task Register(string name, int ms)
{
    int id = users.Count + 1;
    await Task.Delay(ms);
    users[id] = name;
}
await Task.WhenAll(Register("ann", 20), Register("bob", 200));
foreach (var (id, name) in users) Console.WriteLine($"{id} {name}");
