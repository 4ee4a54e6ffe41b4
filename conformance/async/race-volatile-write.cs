int hits = 0;
async Task Hit()
{
    int seen = Volatile.Read(ref hits);
    await Task.Delay(30);
    Interlocked.Exchange(ref hits, seen + 1);
}
await Task.WhenAll(Hit(), Hit(), Hit());
Console.WriteLine(hits);
