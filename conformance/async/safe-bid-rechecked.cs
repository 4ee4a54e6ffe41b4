var auction = new Auction();
await Task.WhenAll(auction.Bid(50, 20), auction.Bid(80, 200));
Console.WriteLine(auction.Highest);
class Auction
{
    public int Highest { get; private set; } = 10;
    public async Task Bid(int amount, int ms)
    {
        if (amount <= Highest) return;
        await Task.Delay(ms);
        lock (this) { if (amount > Highest) Highest = amount; }
    }
}
