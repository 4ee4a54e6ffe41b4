var report = new Dictionary<string, Dictionary<int, (int Count, decimal Sum)>> { ["EU"] = new() { [2024] = (0, 0m) } };
var sales = new[] { (Region: "EU", Year: 2024, Net: 10m, Latency: 100), (Region: "EU", Year: 2024, Net: 30m, Latency: 250) };

await Task.WhenAll(sales.Select(async sale =>
{
    var years = report[sale.Region];
    var (count, sum) = years[sale.Year];
    decimal gross = await AddTaxAsync(sale.Net, sale.Latency);
    years[sale.Year] = (count + 1, sum + gross);
}));
Console.WriteLine(report["EU"][2024]);

static async Task<decimal> AddTaxAsync(decimal net, int latency)
{
    await Task.Delay(latency);
    return net * 1.2m;
}
