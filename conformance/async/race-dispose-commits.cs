var ledger = new Ledger();
async Task Post(int amount, int ms)
{
    await using var unit = new UnitOfWork(ledger);
    unit.Balance += amount;
    await Task.Delay(ms);
}
await Task.WhenAll(Post(5, 20), Post(7, 200));
Console.WriteLine(ledger.Balance);
class Ledger { public int Balance; }
class UnitOfWork(Ledger ledger) : IAsyncDisposable
{
    public int Balance { get; set; } = ledger.Balance;
    public async ValueTask DisposeAsync() { await Task.Yield(); ledger.Balance = Balance; }
}
