var lease = new Lease();
await Task.WhenAll(lease.Extend(1), lease.Extend(2));
Console.WriteLine(lease.Expires.Day);
class Lease
{
    public DateTime Expires { get; private set; } = new(2024, 1, 1);
    static async Task<int> Approve(int days) { await Task.Delay(days * 100); return days; }
    public async Task Extend(int days) => Expires = Expires.AddDays(await Approve(days));
}
