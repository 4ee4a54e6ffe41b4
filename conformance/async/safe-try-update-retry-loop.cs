using System.Collections.Concurrent;

var attempts = new ConcurrentDictionary<string, int>();
await Task.WhenAll(CountAttemptAsync("root", 100), CountAttemptAsync("root", 170));
Console.WriteLine(attempts["root"]);

async Task CountAttemptAsync(string user, int latency)
{
    int seen;
    do
    {
        seen = attempts.GetOrAdd(user, 0);
        await Task.Delay(latency);
    }
    while (!attempts.TryUpdate(user, seen + 1, seen));
}
