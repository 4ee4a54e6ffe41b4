int cursor = 0;
async IAsyncEnumerable<int> Page(int ms)
{
    int start = cursor;
    await Task.Delay(ms);
    yield return start;
    cursor = start + 10;
}
async Task Read(int ms) { await foreach (var offset in Page(ms)) Console.WriteLine("from " + offset); }
await Task.WhenAll(Read(20), Read(200));
Console.WriteLine(cursor);
