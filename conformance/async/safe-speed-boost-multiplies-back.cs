var player = new Player();
await Task.WhenAll(player.BoostAsync(2, 100), player.BoostAsync(4, 250));
Console.WriteLine(player.Speed);

class Player
{
    public float Speed { get; private set; } = 3;

    public async Task BoostAsync(float factor, int duration)
    {
        float before = Speed;
        Speed *= factor;
        Console.WriteLine($"{before} -> {Speed}");
        await Task.Delay(duration);
        Speed /= factor;
    }
}
