var ledger = new Ledger();
await Task.WhenAll(new PaymentHandler(ledger).HandleAsync(30, 100), new PaymentHandler(ledger).HandleAsync(50, 250));
Console.WriteLine(ledger.Balance);

class Ledger { public decimal Balance = 200m; }

class PaymentHandler(Ledger ledger)
{
    private static readonly SemaphoreSlim Gate = new(1, 1);

    public async Task HandleAsync(decimal amount, int latency)
    {
        if (!await Gate.WaitAsync(TimeSpan.FromSeconds(5))) throw new TimeoutException();
        try
        {
            decimal balance = ledger.Balance;
            await Task.Delay(latency);
            ledger.Balance = balance - amount;
        }
        finally
        {
            Gate.Release();
        }
    }
}
