int credits = 10;
Task bonus = Task.Run(async () =>
{
    await Task.Delay(100);
    Interlocked.Add(ref credits, 5);
});

credits -= await PriceAsync();
await bonus;
Console.WriteLine(credits);

static async Task<int> PriceAsync()
{
    await Task.Delay(300);
    return 3;
}
