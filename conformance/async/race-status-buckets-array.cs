int[] bytesByClass = new int[6];
(int Status, int Size, int Latency)[] calls = [(200, 512, 100), (404, 20, 200), (204, 64, 300)];

var pending = new List<Task>();
foreach (var call in calls) pending.Add(RecordAsync(call.Status, call.Size, call.Latency));
await Task.WhenAll(pending);
Console.WriteLine(string.Join(" ", bytesByClass));

async Task RecordAsync(int status, int size, int latency) => bytesByClass[status / 100] += await DownloadAsync(size, latency);

static async Task<int> DownloadAsync(int size, int latency)
{
    await Task.Delay(latency);
    return size;
}
