var counter = new RemoteCounter();
try
{
    await counter.IncrementAsync(400).WaitAsync(TimeSpan.FromMilliseconds(100));
}
catch (TimeoutException)
{
    Console.WriteLine("timed out, carrying on");
}
await counter.IncrementAsync(50);
await counter.IncrementAsync(50);
await Task.Delay(400);
Console.WriteLine(counter.Value);

class RemoteCounter
{
    public long Value { get; private set; }

    public async Task IncrementAsync(int latency)
    {
        long next = Value + 1;
        await Task.Delay(latency);
        Value = next;
    }
}
