var batch = new Batch();
await Task.WhenAll(batch.UploadAsync("corrupt.png", 100), batch.UploadAsync("fine.png", 250));
Console.WriteLine($"all succeeded: {batch.AllSucceeded}");

class Batch
{
    public bool AllSucceeded { get; private set; } = true;

    public async Task UploadAsync(string file, int latency) => AllSucceeded = AllSucceeded && await SendAsync(file, latency);

    private static async Task<bool> SendAsync(string file, int latency)
    {
        await Task.Delay(latency);
        return !file.StartsWith("corrupt");
    }
}
