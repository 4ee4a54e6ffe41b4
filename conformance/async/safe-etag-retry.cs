var store = new Store();
async Task Like(int ms)
{
    while (true)
    {
        var (likes, etag) = store.Read();
        await Task.Delay(ms);
        if (store.TryWrite(likes + 1, etag)) return;
    }
}
await Task.WhenAll(Like(10), Like(100));
Console.WriteLine(store.Read());
class Store
{
    readonly Lock sync = new();
    int likes, etag;
    public (int, int) Read() { lock (sync) return (likes, etag); }
    public bool TryWrite(int value, int expected)
    {
        lock (sync) { if (etag != expected) return false; likes = value; etag++; return true; }
    }
}
