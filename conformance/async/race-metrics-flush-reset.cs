var metrics = new Metrics();
metrics.Track();
metrics.Track();
Task flush = metrics.FlushAsync();
metrics.Track();
await flush;
await metrics.FlushAsync();
Console.WriteLine($"server saw {metrics.Reported} of 3");

sealed class Metrics
{
    private int _pending;
    public int Reported { get; private set; }

    public void Track() => _pending++;

    public async Task FlushAsync()
    {
        await SendAsync(_pending);
        _pending = 0;
    }

    private async Task SendAsync(int count)
    {
        await Task.Delay(100);
        Reported += count;
    }
}
