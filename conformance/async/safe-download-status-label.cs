var view = new DownloadView();
await Task.WhenAll(view.DownloadAsync("a.zip", 100), view.DownloadAsync("b.zip", 250));
Console.WriteLine(string.Join("; ", view.History));

class DownloadView
{
    private string _status = "idle";
    public List<string> History { get; } = [];

    private void Log(string line) => History.Add(line);

    public async Task DownloadAsync(string file, int latency)
    {
        Log($"starting {file} while {_status}");
        await Task.Delay(latency);
        _status = $"finished {file}";
        Log(_status);
    }
}
