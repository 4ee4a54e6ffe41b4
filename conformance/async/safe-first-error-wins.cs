var batch = new Batch();
await Task.WhenAll(batch.UploadAsync("corrupt.png", 100), batch.UploadAsync("fine.png", 200), batch.UploadAsync("corrupt.gif", 300));
Console.WriteLine(batch.FirstError?.Message);

class Batch
{
    private Exception? _firstError;
    public Exception? FirstError => _firstError;

    public async Task UploadAsync(string file, int latency)
    {
        if (_firstError is not null) return;
        try
        {
            await Task.Delay(latency);
            if (file.StartsWith("corrupt")) throw new FormatException(file);
        }
        catch (FormatException e)
        {
            Interlocked.CompareExchange(ref _firstError, e, null);
        }
    }
}
