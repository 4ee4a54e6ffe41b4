var limiter = new Pacer();
await Task.WhenAll(Enumerable.Range(1, 3).Select(limiter.CallAsync));

class Pacer
{
    private TimeSpan _nextSlot = TimeSpan.Zero;

    public async Task CallAsync(int id)
    {
        TimeSpan mine = _nextSlot;
        _nextSlot = mine + TimeSpan.FromMilliseconds(120);
        await Task.Delay(mine);
        Console.WriteLine($"call {id} at {mine.TotalMilliseconds}");
    }
}
