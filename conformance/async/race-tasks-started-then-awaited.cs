var account = new Account();
var monthly = account.ChargeAsync(12, 100);
var overdraft = account.ChargeAsync(30, 250);
await monthly;
await overdraft;
Console.WriteLine(await account.GetBalanceAsync());

class Account
{
    private int _balance = 100;

    public ValueTask<int> GetBalanceAsync() => new(_balance);

    private ValueTask SetBalanceAsync(int value)
    {
        _balance = value;
        return ValueTask.CompletedTask;
    }

    public async Task ChargeAsync(int fee, int latency)
    {
        var balance = GetBalanceAsync().AsTask();
        var approval = Task.Delay(latency);
        await Task.WhenAll(balance, approval);
        await SetBalanceAsync(balance.Result - fee);
    }
}
