var store = new Store<int>(1);
await Task.WhenAll(
    store.Dispatch(async n => { await Task.Delay(20); return n + 4; }),
    store.Dispatch(async n => { await Task.Delay(200); return n * 2; }));
Console.WriteLine(store.State);
class Store<T>(T initial)
{
    public T State { get; private set; } = initial;
    public async Task Dispatch(Func<T, Task<T>> reducer) => State = await reducer(State);
}
