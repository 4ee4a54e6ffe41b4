var card = new Card("ann", 0);
async Task Earn(int points)
{
    var owner = card.Owner;
    await Task.Delay(20);
    card = card with { Points = card.Points + points };
    Console.WriteLine($"thanks {owner}");
}
var first = Earn(5);
await Task.Delay(200);
await Task.WhenAll(first, Earn(5));
Console.WriteLine(card);
record Card(string Owner, int Points);
