var root = new Folder("root", 1, [new("docs", 10, []), new("music", 100, [new("live", 1000, [])])]);
var scanner = new Scanner();
await scanner.ScanAsync(root);
Console.WriteLine(string.Join(" ", scanner.Visited));

record Folder(string Name, long Size, Folder[] Children);

class Scanner
{
    private string _path = "";
    public List<string> Visited { get; } = [];

    public async Task ScanAsync(Folder folder)
    {
        string parent = _path;
        _path = $"{parent}/{folder.Name}";
        await Task.Delay(10);
        Visited.Add(_path);
        foreach (var child in folder.Children) await ScanAsync(child);
        _path = parent;
    }
}
