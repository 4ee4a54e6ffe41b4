var store = new Store<int>(1);
await Task.WhenAll(
    store.Dispatch(async _ => { await Task.Delay(20); return n => n + 4; }),
    store.Dispatch(async _ => { await Task.Delay(200); return n => n * 2; }));
Console.WriteLine(store.State);
class Store<T>(T initial)
{
    public T State { get; private set; } = initial;
    public async Task Dispatch(Func<T, Task<Func<T, T>>> effect) { var reduce = await effect(State); State = reduce(State); }
}
