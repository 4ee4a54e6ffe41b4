var todos = new List<string> { "old", "keep" };
async Task Prune()
{
    var kept = todos.Where(t => t != "old").ToList();
    await Task.Delay(100);
    todos = kept;
}
var prune = Prune();
todos.Add("new");
await prune;
Console.WriteLine(string.Join(",", todos));
