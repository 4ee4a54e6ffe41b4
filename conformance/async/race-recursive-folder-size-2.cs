long total = 0;
async Task<long> Stat(Folder f) { await Task.Delay(f.Size * 100); return f.Size; }
async Task Visit(Folder f) { total += await Stat(f); await Task.WhenAll(f.Children.Select(Visit)); }
await Visit(new Folder(0, [new(1, []), new(2, [])]));
Console.WriteLine(total);
record Folder(int Size, Folder[] Children);
