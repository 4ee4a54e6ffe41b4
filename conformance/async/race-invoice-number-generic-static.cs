var numbers = await Task.WhenAll(Invoices.IssueAsync("ACME", 100), Invoices.IssueAsync("Initech", 250));
Console.WriteLine(string.Join(", ", numbers));

static class Sequence<T>
{
    public static int Last { get; set; } = 1000;
}

record Invoice(int Number, string Customer);

static class Invoices
{
    public static async Task<int> IssueAsync(string customer, int latency)
    {
        var invoice = new Invoice(Sequence<Invoice>.Last + 1, customer);
        await Task.Delay(latency);
        Sequence<Invoice>.Last = invoice.Number;
        return invoice.Number;
    }
}
