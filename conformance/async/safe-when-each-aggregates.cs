int total = 0, longest = 0;
List<Task<int>> downloads = [Fetch(300, 7), Fetch(100, 12), Fetch(200, 3)];

await foreach (var finished in Task.WhenEach(downloads))
{
    total += await finished;
    longest = Math.Max(longest, await finished);
    Console.WriteLine($"{total} so far");
}
Console.WriteLine(longest);

static async Task<int> Fetch(int latency, int size)
{
    await Task.Delay(latency);
    return size;
}
