int score = 0;
var updater = new Updater<int>(() => score, value => score = value);
await Task.WhenAll(updater.ApplyAsync(n => n + 10, 100), updater.ApplyAsync(n => n + 5, 250));
Console.WriteLine(score);

class Updater<T>(Func<T> get, Action<T> set)
{
    public async Task ApplyAsync(Func<T, T> change, int latency)
    {
        T next = change(get());
        await Task.Delay(latency);
        set(next);
    }
}
