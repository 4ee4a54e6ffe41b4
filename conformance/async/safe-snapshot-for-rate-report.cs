var monitor = new ThroughputMonitor();
Task sampling = monitor.SampleAsync(2);
for (int i = 0; i < 2; i++)
{
    await Task.Delay(i == 0 ? 100 : 200);
    monitor.Record(10 + i);
}
await sampling;

class ThroughputMonitor
{
    private long _total, _lastTotal;

    public void Record(int bytes) => Interlocked.Add(ref _total, bytes);

    public async Task SampleAsync(int samples)
    {
        while (samples-- > 0)
        {
            long previous = _lastTotal;
            await Task.Delay(200);
            long now = Interlocked.Read(ref _total);
            Console.WriteLine($"{now - previous} bytes");
            _lastTotal = now;
        }
    }
}
