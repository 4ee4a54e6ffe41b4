var card = new GiftCard(50m);
bool[] accepted = await Task.WhenAll(card.TryRedeemAsync(40m, 100), card.TryRedeemAsync(30m, 250));
Console.WriteLine($"{string.Join(" ", accepted)}, left {card.Remaining}");

class GiftCard(decimal initial)
{
    private readonly object _sync = new();
    public decimal Remaining { get; private set; } = initial;

    public async Task<bool> TryRedeemAsync(decimal price, int latency)
    {
        lock (_sync)
        {
            if (Remaining < price) return false;
            Remaining -= price;
        }
        try
        {
            await Task.Delay(latency);
            return true;
        }
        catch
        {
            lock (_sync) Remaining += price;
            throw;
        }
    }
}
