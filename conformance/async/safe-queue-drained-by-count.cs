var sink = new BufferedSink();
sink.Write("one");
Task flushing = sink.FlushAsync();
sink.Write("two");
await flushing;
sink.Write("three");
await sink.FlushAsync();

class BufferedSink
{
    private readonly List<string> _lines = [];

    public void Write(string line) => _lines.Add(line);

    public async Task FlushAsync()
    {
        string[] batch = [.. _lines];
        await Task.Delay(100);
        Console.WriteLine($"uploaded {string.Join(';', batch)}");
        _lines.RemoveRange(0, batch.Length);
    }
}
