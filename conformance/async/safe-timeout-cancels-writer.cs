var counter = new RemoteCounter();
try
{
    using var timeout = new CancellationTokenSource(100);
    await counter.IncrementAsync(400, timeout.Token);
}
catch (OperationCanceledException)
{
    Console.WriteLine("timed out, carrying on");
}
await counter.IncrementAsync(50);
await counter.IncrementAsync(50);
Console.WriteLine(counter.Value);

class RemoteCounter
{
    public long Value { get; private set; }

    public async Task IncrementAsync(int latency, CancellationToken token = default)
    {
        long next = Value + 1;
        await Task.Delay(latency, token);
        Value = next;
    }
}
