using System.Numerics;

var player = new Player();
Task dashing = player.DashAsync(new Vector2(5, 0));
await Task.Delay(60);
player.KnockBack(new Vector2(0, -2));
await dashing;
Console.WriteLine($"{player.Transform.Position.X}, {player.Transform.Position.Y}");

class Transform { public Vector2 Position { get; set; } }

class Player
{
    public Transform Transform { get; } = new();

    public void KnockBack(Vector2 push) => Transform.Position += push;

    public async Task DashAsync(Vector2 offset)
    {
        Vector2 target = Transform.Position + offset;
        await Task.Delay(200); // wind-up animation
        Transform.Position = target;
    }
}
