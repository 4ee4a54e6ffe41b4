using System.Threading.Channels;

await using (var till = new Till())
{
    await Task.WhenAll(till.PostAsync(10, 100), till.PostAsync(25, 50));
}

sealed class Till : IAsyncDisposable
{
    private readonly Channel<(int Amount, int Latency)> _orders = Channel.CreateUnbounded<(int, int)>(new UnboundedChannelOptions { SingleReader = true });
    private readonly Task _loop;
    private int _revenue;

    public Till() => _loop = Task.Run(ConsumeAsync);

    public Task PostAsync(int amount, int latency) => _orders.Writer.WriteAsync((amount, latency)).AsTask();

    private async Task ConsumeAsync()
    {
        await foreach (var (amount, latency) in _orders.Reader.ReadAllAsync())
        {
            int updated = _revenue + amount;
            await Task.Delay(latency);
            _revenue = updated;
        }
    }

    public async ValueTask DisposeAsync()
    {
        _orders.Writer.Complete();
        await _loop;
        Console.WriteLine(_revenue);
    }
}
