var stock = new Warehouse();
await Task.WhenAll(stock.ReserveAsync(3, paymentWorks: false, 250), stock.ReserveAsync(2, paymentWorks: true, 100));
Console.WriteLine($"available: {stock.Available}");

class Warehouse
{
    public int Available { get; private set; } = 10;

    public async Task ReserveAsync(int quantity, bool paymentWorks, int latency)
    {
        int before = Available;
        Available -= quantity;
        try
        {
            await ChargeAsync(paymentWorks, latency);
        }
        catch (InvalidOperationException e)
        {
            Console.WriteLine(e.Message);
            Available = before;
        }
    }

    private static async Task ChargeAsync(bool works, int latency)
    {
        await Task.Delay(latency);
        if (!works) throw new InvalidOperationException("card declined");
    }
}
