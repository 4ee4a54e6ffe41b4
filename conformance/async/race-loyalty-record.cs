var card = new Card("ann", 0);
async Task Earn(int points)
{
    var current = card;
    await Task.Delay(20);
    card = current with { Points = current.Points + points };
}
await Task.WhenAll(Earn(5), Earn(5));
Console.WriteLine(card);
record Card(string Owner, int Points);
