var file = new BlockFile();
await Task.WhenAll(file.AppendAsync("alpha", 100), file.AppendAsync("be", 250));
Console.WriteLine(file);

class BlockFile
{
    private readonly char[] _disk = new char[16];
    private int _end;

    public async Task AppendAsync(string record, int latency)
    {
        _end = await WriteAtAsync(_end, record.AsMemory(), latency);
    }

    private async ValueTask<int> WriteAtAsync(int offset, ReadOnlyMemory<char> data, int latency)
    {
        await Task.Delay(latency);
        data.CopyTo(_disk.AsMemory(offset));
        return offset + data.Length;
    }

    public override string ToString() => new(_disk, 0, _end);
}
