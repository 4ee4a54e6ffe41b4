using System.Collections.Concurrent;

var bank = new Bank();
await Task.WhenAll(bank.DepositAsync("ann", 10, 100), bank.DepositAsync("bob", 7, 160), bank.DepositAsync("ann", 5, 200));
Console.WriteLine($"{bank["ann"]} {bank["bob"]}");

class Bank
{
    private readonly ConcurrentDictionary<string, SemaphoreSlim> _locks = new();
    private readonly ConcurrentDictionary<string, int> _balances = new();

    public int this[string owner] => _balances.TryGetValue(owner, out int balance) ? balance : 0;

    public async Task DepositAsync(string owner, int amount, int latency)
    {
        var gate = _locks.GetOrAdd(owner, _ => new SemaphoreSlim(1, 1));
        await gate.WaitAsync();
        try
        {
            int balance = this[owner];
            await Task.Delay(latency);
            _balances[owner] = balance + amount;
        }
        finally
        {
            gate.Release();
        }
    }
}
