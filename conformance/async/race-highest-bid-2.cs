var auction = new Auction();
await Task.WhenAll(auction.Bid(80, 20), auction.Bid(50, 200));
Console.WriteLine(auction.Highest);
class Auction
{
    public int Highest { get; private set; } = 10;
    public async Task Bid(int amount, int ms)
    {
        if (amount <= Highest) return;
        await Task.Delay(ms);
        Highest = amount;
    }
}
