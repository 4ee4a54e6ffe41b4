var card = new GiftCard(50m);
bool[] accepted = await Task.WhenAll(card.TryRedeemAsync(40m, 100), card.TryRedeemAsync(30m, 250));
Console.WriteLine($"{string.Join(" ", accepted)}, left {card.Remaining.Amount}");

readonly record struct Money(decimal Amount)
{
    public static Money operator -(Money a, decimal b) => new(a.Amount - b);
}

class GiftCard(decimal initial)
{
    public Money Remaining { get; private set; } = new(initial);

    public async Task<bool> TryRedeemAsync(decimal price, int latency)
    {
        if (Remaining - price is not { Amount: >= 0 } after) return false;
        await Task.Delay(latency);
        Remaining = after;
        return true;
    }
}
