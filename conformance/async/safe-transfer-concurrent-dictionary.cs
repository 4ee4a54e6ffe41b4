using System.Collections.Concurrent;

var wallets = new ConcurrentDictionary<string, int> { ["ann"] = 100, ["bob"] = 100, ["cy"] = 100 };
(string From, int Latency)[] gifts = [("ann", 150), ("bob", 350)];

await Parallel.ForEachAsync(gifts, new ParallelOptions { MaxDegreeOfParallelism = 2 }, async (gift, token) =>
{
    if (!wallets.ContainsKey("cy") || wallets[gift.From] < 10) return;
    await Task.Delay(gift.Latency, token);
    wallets.AddOrUpdate(gift.From, -10, (_, balance) => balance - 10);
    wallets.AddOrUpdate("cy", 10, (_, balance) => balance + 10);
});
Console.WriteLine(wallets.Values.Sum());
