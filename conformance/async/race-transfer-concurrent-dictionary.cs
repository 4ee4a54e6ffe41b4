using System.Collections.Concurrent;

var wallets = new ConcurrentDictionary<string, int> { ["ann"] = 100, ["bob"] = 100, ["cy"] = 100 };
(string From, int Latency)[] gifts = [("ann", 150), ("bob", 350)];

await Parallel.ForEachAsync(gifts, new ParallelOptions { MaxDegreeOfParallelism = 2 }, async (gift, token) =>
{
    int from = wallets[gift.From], to = wallets.GetOrAdd("cy", 0);
    await Task.Delay(gift.Latency, token);
    wallets[gift.From] = from - 10;
    wallets.AddOrUpdate("cy", 10, (_, _) => to + 10);
});
Console.WriteLine(wallets.Values.Sum());
