var auction = new Auction();
await Task.WhenAll(auction.BidAsync("ann", 120, 100), auction.BidAsync("bob", 110, 250));
Console.WriteLine(auction.Leader);

class Auction
{
    public (string Bidder, int Amount) Leader { get; private set; } = ("nobody", 100);

    public async Task<bool> BidAsync(string bidder, int amount, int latency)
    {
        if (amount <= Leader.Amount) return false;
        await VerifyFundsAsync(latency);
        Leader = (bidder, amount);
        return true;
    }

    private static Task VerifyFundsAsync(int latency) => Task.Delay(latency);
}
