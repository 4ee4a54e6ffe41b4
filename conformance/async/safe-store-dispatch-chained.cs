var store = new Store<Cart>(new(0, 0m));
await Task.WhenAll(
    store.DispatchAsync(async cart => new(cart.Items + 1, cart.Total + await PriceAsync(4m, 100))),
    store.DispatchAsync(async cart => new(cart.Items + 1, cart.Total + await PriceAsync(9m, 250))));
Console.WriteLine(store.State);

static async Task<decimal> PriceAsync(decimal price, int latency)
{
    await Task.Delay(latency);
    return price;
}

readonly record struct Cart(int Items, decimal Total);

class Store<TState>(TState initial)
{
    private Task _tail = Task.CompletedTask;

    public TState State { get; private set => field = value; } = initial;

    public async Task DispatchAsync(Func<TState, Task<TState>> reducer)
    {
        var done = new TaskCompletionSource(TaskCreationOptions.RunContinuationsAsynchronously);
        await Interlocked.Exchange(ref _tail, done.Task);
        try { State = await reducer(State); }
        finally { done.SetResult(); }
    }
}
