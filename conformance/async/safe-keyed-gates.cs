using System.Collections.Concurrent;
var gates = new ConcurrentDictionary<string, SemaphoreSlim>();
var stock = new ConcurrentDictionary<string, int> { ["pen"] = 9 };
async Task Sell(string sku)
{
    var gate = gates.GetOrAdd(sku, _ => new SemaphoreSlim(1));
    await gate.WaitAsync();
    try { var left = stock[sku]; await Task.Delay(10); stock[sku] = left - 1; }
    finally { gate.Release(); }
}
await Task.WhenAll(Sell("pen"), Sell("pen"), Sell("pen"));
Console.WriteLine(stock["pen"]);
