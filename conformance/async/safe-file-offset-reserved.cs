var file = new BlockFile();
await Task.WhenAll(file.AppendAsync("alpha", 100), file.AppendAsync("be", 250));
Console.WriteLine(file);

class BlockFile
{
    private readonly char[] _disk = new char[16];
    private int _end, _durable;

    public async Task AppendAsync(string record, int latency)
    {
        int end = Interlocked.Add(ref _end, record.Length);
        await Task.Delay(latency);
        record.CopyTo(_disk.AsSpan(end - record.Length));
        _durable = Math.Max(_durable, end);
    }

    public override string ToString() => new(_disk, 0, _durable);
}
