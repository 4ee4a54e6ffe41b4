using System.Threading.Channels;

var orders = Channel.CreateUnbounded<(int Amount, int Latency)>();
orders.Writer.TryWrite((10, 100));
orders.Writer.TryWrite((25, 250));
orders.Writer.Complete();

var till = new Till();
await Task.WhenAll(Enumerable.Range(0, 2).Select(_ => till.ConsumeAsync(orders.Reader)));
Console.WriteLine(till.Revenue);

class Till
{
    public int Revenue { get; private set; }

    public async Task ConsumeAsync(ChannelReader<(int Amount, int Latency)> reader)
    {
        await foreach (var (amount, latency) in reader.ReadAllAsync())
        {
            int updated = Revenue + amount;
            await Task.Delay(latency);
            Revenue = updated;
        }
    }
}
