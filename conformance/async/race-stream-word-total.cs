var stats = new Stats();
await Task.WhenAll(stats.CountAsync(Lines(100, "a b", "c")), stats.CountAsync(Lines(170, "d e f", "g h")));
Console.WriteLine(stats.Words);

static async IAsyncEnumerable<string> Lines(int latency, params string[] lines)
{
    foreach (var line in lines)
    {
        await Task.Delay(latency);
        yield return line;
    }
}

class Stats
{
    public long Words;

    public async Task CountAsync(IAsyncEnumerable<string> lines)
    {
        long words = Words; // a local is faster in the hot loop
        await foreach (var line in lines) words += line.Split(' ').Length;
        Words = words;
    }
}
