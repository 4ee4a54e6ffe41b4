IInventory inventory = new SerialInventory(new Inventory());
await Task.WhenAll(inventory.RestockAsync(4, 100), inventory.RestockAsync(6, 50));
Console.WriteLine(inventory.OnHand);

interface IInventory
{
    int OnHand { get; }
    Task RestockAsync(int delivered, int latency);
}

class SerialInventory(IInventory inner) : IInventory
{
    private readonly SemaphoreSlim _gate = new(1, 1);
    public int OnHand => inner.OnHand;

    public async Task RestockAsync(int delivered, int latency)
    {
        await _gate.WaitAsync();
        try { await inner.RestockAsync(delivered, latency); }
        finally { _gate.Release(); }
    }
}

class Inventory : IInventory
{
    public int OnHand { get; private set; }

    public async Task RestockAsync(int delivered, int latency)
    {
        int counted = OnHand;
        await Task.Delay(latency);
        OnHand = counted + delivered;
    }
}
