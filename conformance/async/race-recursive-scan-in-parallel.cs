var root = new Folder("root", 1, 20, [new("docs", 10, 120, []), new("music", 100, 260, [new("live", 1000, 130, [])])]);
var scanner = new Scanner();
await scanner.ScanAsync(root);
Console.WriteLine(scanner.Bytes);

record Folder(string Name, long Size, int Latency, Folder[] Children);

class Scanner
{
    public long Bytes { get; private set; }

    public async Task ScanAsync(Folder folder)
    {
        Bytes = checked(Bytes + await MeasureAsync(folder));
        await Task.WhenAll(Array.ConvertAll(folder.Children, ScanAsync));
    }

    private static Task<long> MeasureAsync(Folder folder) => Task.Delay(folder.Latency).ContinueWith(_ => folder.Size);
}
