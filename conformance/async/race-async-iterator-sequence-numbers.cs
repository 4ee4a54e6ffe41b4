var source = new Sequencer();
var received = await Task.WhenAll(CollectAsync(source.ReadAsync(100)), CollectAsync(source.ReadAsync(270)));
Console.WriteLine(string.Join(" | ", received));
Console.WriteLine($"issued {source.Issued}");

static async Task<string> CollectAsync(IAsyncEnumerable<int> numbers)
{
    var all = new List<int>();
    await foreach (int number in numbers) all.Add(number);
    return string.Join(",", all);
}

class Sequencer
{
    public int Issued { get; private set; }

    public async IAsyncEnumerable<int> ReadAsync(int latency)
    {
        for (int i = 0; i < 2; i++)
        {
            int number = Issued + 1;
            await Task.Delay(latency);
            yield return Issued = number;
        }
    }
}
