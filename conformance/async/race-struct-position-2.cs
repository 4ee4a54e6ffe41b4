var ship = new Ship();
await Task.WhenAll(ship.Move(1, 0, 20), ship.Move(0, 1, 200));
Console.WriteLine($"{ship.Position.X},{ship.Position.Y}");
struct Vec { public int X, Y; }
class Ship
{
    public Vec Position { get; set; }
    public async Task Move(int dx, int dy, int ms)
    {
        var p = Position;
        p.X += dx;
        p.Y += dy;
        await Task.Delay(ms);
        Position = p;
    }
}
