var journal = new Journal();
await Task.WhenAll(journal.WriteAsync("a", 150), journal.WriteAsync("b", 50), journal.WriteAsync("c", 100));
Console.WriteLine(journal.Text);

static class Locking
{
    public static async ValueTask<Releaser> HoldAsync(this SemaphoreSlim semaphore)
    {
        await semaphore.WaitAsync();
        return new Releaser(semaphore);
    }

    public readonly struct Releaser(SemaphoreSlim semaphore) : IDisposable
    {
        public void Dispose() => semaphore.Release();
    }
}

class Journal
{
    private readonly SemaphoreSlim _mutex = new(1);
    public string Text { get; private set; } = "";

    public async Task WriteAsync(string entry, int latency)
    {
        using var _ = await _mutex.HoldAsync();
        Text += await StampAsync(entry, latency);
    }

    private static async Task<string> StampAsync(string entry, int latency)
    {
        await Task.Delay(latency);
        return $"[{entry}]";
    }
}
