var list = new InfiniteList();
await Task.WhenAll(list.LoadMoreAsync(100), list.LoadMoreAsync(250));
Console.WriteLine($"page {list.State.Page}: {string.Join(",", list.State.Rows)}");

record ListState(int Page, IReadOnlyList<string> Rows);

class InfiniteList
{
    public ListState State { get; private set; } = new(0, []);

    private void SetState(Func<ListState> next) => State = next();

    public async Task LoadMoreAsync(int latency)
    {
        var state = State;
        await Task.Delay(latency);
        SetState(() => new(state.Page + 1, [.. state.Rows, $"row after {latency}"]));
    }
}
