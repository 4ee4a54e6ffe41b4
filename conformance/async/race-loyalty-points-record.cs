var card = new LoyaltyCard();
await Task.WhenAll(card.EarnAsync(20, 100), card.EarnAsync(35, 250));
Console.WriteLine(card.Status);

record Status(int Points, int Visits);

class LoyaltyCard
{
    public Status Status { get; private set; } = new(0, 0);

    public async Task EarnAsync(int amount, int latency)
    {
        var (points, visits) = Status;
        int multiplier = await GetMultiplierAsync(latency);
        Status = new Status(points + amount * multiplier, visits + 1);
    }

    static async Task<int> GetMultiplierAsync(int latency)
    {
        await Task.Delay(latency);
        return 2;
    }
}
