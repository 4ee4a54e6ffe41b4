decimal? best = null;
(string Shop, decimal Price, int Latency)[] offers = [("north", 19.99m, 100), ("south", 24.50m, 250)];

await Task.WhenAll(
    from offer in offers
    select Task.Run(async () => best = Math.Min(best ?? decimal.MaxValue, await QuoteAsync(offer.Price, offer.Latency))));
Console.WriteLine(best);

static async Task<decimal> QuoteAsync(decimal price, int latency)
{
    await Task.Delay(latency);
    return price;
}
