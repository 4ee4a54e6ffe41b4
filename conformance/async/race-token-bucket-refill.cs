var bucket = new TokenBucket();
Task refilling = bucket.RefillAsync();
Console.WriteLine(bucket.TryTake(3));
await refilling;
Console.WriteLine(bucket.Tokens);

class TokenBucket
{
    private const int Capacity = 10;
    public int Tokens { get; private set; } = 4;

    public bool TryTake(int count)
    {
        if (Tokens < count) return false;
        Tokens -= count;
        return true;
    }

    public async Task RefillAsync() => Tokens = int.Min(Capacity, Tokens + await FetchAllowanceAsync());

    private static async Task<int> FetchAllowanceAsync()
    {
        await Task.Delay(100);
        return 2;
    }
}
