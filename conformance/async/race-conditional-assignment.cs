var account = new Account();
await Task.WhenAll(Deposit(account, 1), Deposit(account, 20));
Console.WriteLine(account.Balance < 21);

static async Task Deposit(Account? account, int amount) => account?.Balance += await Confirm(amount);

static async Task<int> Confirm(int amount)
{
    await Task.Delay(50 + amount * 10);
    return amount;
}

class Account { public int Balance; }
