var page = new WeatherPage();
await Task.WhenAll(page.RefreshAsync(1, 100), page.RefreshAsync(2, 250));
Console.WriteLine(string.Join(",", page.Forecasts));

class WeatherPage
{
    public List<string> Forecasts { get; } = ["stale"];
    public bool IsLoading { get; private set; }

    public async Task RefreshAsync(int edition, int latency)
    {
        IsLoading = true;
        var fresh = await FetchAsync(edition, latency);
        Forecasts.Clear();
        foreach (var line in fresh) Forecasts.Add(line);
        IsLoading = false;
    }

    private static async Task<string[]> FetchAsync(int edition, int latency)
    {
        await Task.Delay(latency);
        return [$"sun {edition}", $"rain {edition}"];
    }
}
