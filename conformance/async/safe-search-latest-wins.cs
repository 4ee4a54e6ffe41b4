var box = new SearchBox();
await Task.WhenAll(box.TypeAsync("ca", 250), box.TypeAsync("cat", 100));
Console.WriteLine(box.Results);

class SearchBox
{
    private CancellationTokenSource? _current;
    public string Results { get; private set; } = "";

    public async Task TypeAsync(string text, int latency)
    {
        _current?.Cancel();
        var mine = _current = new CancellationTokenSource();
        try
        {
            await Task.Delay(latency, mine.Token);
            Results = $"results for {text}";
        }
        catch (OperationCanceledException)
        {
        }
        finally
        {
            if (_current == mine) _current = null;
        }
    }
}
