var auction = new Auction();
await Task.WhenAll(auction.BidAsync("ann", 120, 100), auction.BidAsync("bob", 110, 250));
Console.WriteLine(auction.Leader);

class Auction
{
    public (string Bidder, int Amount) Leader { get; private set; } = ("nobody", 100);

    private bool Beats(int amount) => amount > Leader.Amount;

    public async Task<bool> BidAsync(string bidder, int amount, int latency)
    {
        if (!Beats(amount)) return false;
        await VerifyFundsAsync(latency);
        if (!Beats(amount)) return false;
        Leader = (bidder, amount);
        return true;
    }

    private static Task VerifyFundsAsync(int latency) => Task.Delay(latency);
}
