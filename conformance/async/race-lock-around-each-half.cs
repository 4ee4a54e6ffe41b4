var rating = new Rating();
await Task.WhenAll(rating.VoteAsync(5, 100), rating.VoteAsync(1, 250));
Console.WriteLine(rating);

class Rating
{
    private readonly Lock _sync = new();
    private Tally _tally;

    private record struct Tally(int Votes, int Stars);

    public async Task VoteAsync(int stars, int latency)
    {
        Tally tally;
        lock (_sync) tally = _tally;
        tally.Votes++;
        tally.Stars += stars;
        await Task.Delay(latency); // cannot await inside lock
        lock (_sync) _tally = tally;
    }

    public override string ToString() => $"{_tally.Stars} stars from {_tally.Votes}";
}
