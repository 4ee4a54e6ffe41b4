var wallet = new Wallet();
await Task.WhenAll(wallet.Spend(10m, 20), wallet.Spend(25m, 200));
Console.WriteLine(wallet.Cash);
class Wallet
{
    readonly ReaderWriterLockSlim rw = new();
    public decimal Cash = 100m;
    public async Task Spend(decimal amount, int ms)
    {
        rw.EnterReadLock();
        var cash = Cash;
        rw.ExitReadLock();
        await Task.Delay(ms);
        rw.EnterWriteLock();
        Cash = cash - amount;
        rw.ExitWriteLock();
    }
}
