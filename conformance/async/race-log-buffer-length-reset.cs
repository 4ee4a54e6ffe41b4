using System.Text;

var sink = new BufferedSink();
sink.Write("one");
Task flushing = sink.FlushAsync();
sink.Write("two");
await flushing;
sink.Write("three");
await sink.FlushAsync();

class BufferedSink
{
    private readonly StringBuilder _buffer = new();

    public void Write(string line) => _buffer.Append(line).Append(';');

    public async Task FlushAsync()
    {
        await UploadAsync(_buffer.ToString());
        _buffer.Length = 0;
    }

    private static async Task UploadAsync(string text)
    {
        await Task.Delay(100);
        Console.WriteLine($"uploaded {text}");
    }
}
