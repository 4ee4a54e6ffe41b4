var slots = new string?[3];
async Task Park(string car, int ms)
{
    int free = Array.IndexOf(slots, null);
    await Task.Delay(ms);
    slots[free] = car;
}
await Task.WhenAll(Park("red", 20), Park("blue", 200));
Console.WriteLine(string.Join("|", slots));
