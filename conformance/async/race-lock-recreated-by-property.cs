var inventory = new Inventory();
await Task.WhenAll(inventory.RestockAsync(4, 100), inventory.RestockAsync(6, 250));
Console.WriteLine(inventory.OnHand);

class Inventory
{
    private SemaphoreSlim Gate => new(1, 1); // meant to be { get; } = new(1, 1)
    public int OnHand { get; private set; }

    public async Task RestockAsync(int delivered, int latency)
    {
        var gate = Gate;
        await gate.WaitAsync();
        try
        {
            int counted = OnHand;
            await Task.Delay(latency);
            OnHand = counted + delivered;
        }
        finally
        {
            gate.Release();
        }
    }
}
