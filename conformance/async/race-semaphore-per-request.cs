var ledger = new Ledger();
await Task.WhenAll(new PaymentHandler(ledger).HandleAsync(30, 100), new PaymentHandler(ledger).HandleAsync(50, 250));
Console.WriteLine(ledger.Balance);

class Ledger { public decimal Balance = 200m; }

// Registered as scoped, so every request has its own semaphore.
class PaymentHandler(Ledger ledger)
{
    private readonly SemaphoreSlim _gate = new(1, 1);

    public async Task HandleAsync(decimal amount, int latency)
    {
        await _gate.WaitAsync();
        try
        {
            decimal balance = ledger.Balance;
            await Task.Delay(latency);
            ledger.Balance = balance - amount;
        }
        finally
        {
            _gate.Release();
        }
    }
}
