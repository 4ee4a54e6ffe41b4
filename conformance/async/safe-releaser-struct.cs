var mutex = new AsyncLock();
decimal cash = 100m;
async Task Spend(decimal amount)
{
    using (await mutex.LockAsync()) { var c = cash; await Task.Delay(10); cash = c - amount; }
}
await Task.WhenAll(Spend(10m), Spend(25m));
Console.WriteLine(cash);
sealed class AsyncLock
{
    readonly SemaphoreSlim gate = new(1, 1);
    public async ValueTask<Releaser> LockAsync() { await gate.WaitAsync().ConfigureAwait(false); return new(gate); }
    public readonly struct Releaser(SemaphoreSlim gate) : IDisposable { public void Dispose() => gate.Release(); }
}
