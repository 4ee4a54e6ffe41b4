int[] bytesByWorker = new int[3];
(int Size, int Latency)[] calls = [(512, 100), (20, 170), (64, 280)];

await Task.WhenAll(calls.Select(async (call, worker) =>
{
    for (int page = 0; page < 2; page++) bytesByWorker[worker] += await DownloadAsync(call.Size, call.Latency);
}));
Console.WriteLine(string.Join(" ", bytesByWorker));

static async Task<int> DownloadAsync(int size, int latency)
{
    await Task.Delay(latency);
    return size;
}
