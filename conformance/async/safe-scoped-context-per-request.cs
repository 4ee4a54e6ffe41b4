var totals = await Task.WhenAll(Enumerable.Range(1, 3).Select(async id =>
{
    var context = new RequestContext();
    await new Billing(context).ChargeAsync(id * 10, id * 70);
    await new Billing(context).ChargeAsync(1, 15);
    return context.Items["charged"];
}));
Console.WriteLine(string.Join(", ", totals));

class RequestContext
{
    public IDictionary<string, object> Items { get; } = new Dictionary<string, object> { ["charged"] = 0 };
}

class Billing(RequestContext context)
{
    public async Task ChargeAsync(int amount, int latency)
    {
        var charged = (int)context.Items["charged"];
        await Task.Delay(latency);
        context.Items["charged"] = charged + amount;
    }
}
