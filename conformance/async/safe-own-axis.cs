var ship = new Ship();
await Task.WhenAll(ship.MoveX(), ship.MoveY());
Console.WriteLine($"{ship.Position.X},{ship.Position.Y}");
struct Vec { public int X, Y; }
class Ship
{
    public Vec Position;
    static async Task<int> Thrust() { await Task.Delay(20); return 1; }
    public async Task MoveX() => Position.X += await Thrust();
    public async Task MoveY() => Position.Y += await Thrust();
}
