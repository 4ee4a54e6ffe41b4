var row = new Customer();
await Task.WhenAll(NormaliseNameAsync(row), AddCreditAsync(row, 25));
Console.WriteLine($"{row.Name} {row.Credit}");

static async Task NormaliseNameAsync(Customer customer)
{
    string name = customer.Name;
    await Task.Delay(250);
    customer.Name = name.Trim().ToUpperInvariant();
}

static async Task AddCreditAsync(Customer customer, int amount)
{
    int credit = customer.Credit;
    await Task.Delay(100);
    customer.Credit = credit + amount;
}

class Customer
{
    public string Name { get; set; } = " ada ";
    public int Credit { get; set; } = 5;
}
