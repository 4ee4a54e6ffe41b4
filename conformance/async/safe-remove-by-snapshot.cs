var todos = new List<string> { "old", "keep" };
async Task Prune()
{
    var stale = todos.Where(t => t == "old").ToHashSet();
    await Task.Delay(100);
    todos.RemoveAll(stale.Contains);
}
var prune = Prune();
todos.Add("new");
await prune;
Console.WriteLine(string.Join(",", todos));
