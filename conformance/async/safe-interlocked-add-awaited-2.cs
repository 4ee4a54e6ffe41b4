long bytes = 0;
async Task<int> Download(int size) { await Task.Delay(10); return size; }
await Parallel.ForEachAsync(new[] { 100, 200, 300 }, async (size, _) =>
{
    var got = await Download(size);
    Interlocked.Add(ref bytes, got);
});
Console.WriteLine(Interlocked.Read(ref bytes));
