var rating = new Rating();
await Task.WhenAll(rating.VoteAsync(5, 100), rating.VoteAsync(1, 250));
Console.WriteLine(rating);

static class SemaphoreExtensions
{
    public static async Task RunAsync(this SemaphoreSlim semaphore, Func<Task> body, CancellationToken token = default)
    {
        await semaphore.WaitAsync(token).ConfigureAwait(false);
        try { await body().ConfigureAwait(false); }
        finally { semaphore.Release(); }
    }
}

class Rating
{
    private readonly SemaphoreSlim _sync = new(1);
    private Tally _tally;

    private record struct Tally(int Votes, int Stars);

    public Task VoteAsync(int stars, int latency) => _sync.RunAsync(async () =>
    {
        Tally tally = _tally;
        tally.Votes++;
        tally.Stars += stars;
        await Task.Delay(latency);
        _tally = tally;
    });

    public override string ToString() => $"{_tally.Stars} stars from {_tally.Votes}";
}
