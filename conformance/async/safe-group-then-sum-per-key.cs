var totals = new Dictionary<string, decimal> { ["EU"] = 0, ["US"] = 0 };
var sales = new[] { (Region: "EU", Net: 10m, Latency: 60), (Region: "US", Net: 5m, Latency: 110), (Region: "EU", Net: 30m, Latency: 120) };

await Task.WhenAll(sales.GroupBy(sale => sale.Region).Select(async region =>
{
    foreach (var sale in region) totals[region.Key] += await AddTaxAsync(sale.Net, sale.Latency);
}));
foreach (var (region, total) in totals) Console.WriteLine($"{region} {total}");

static async Task<decimal> AddTaxAsync(decimal net, int latency)
{
    await Task.Delay(latency);
    return net * 1.2m;
}
