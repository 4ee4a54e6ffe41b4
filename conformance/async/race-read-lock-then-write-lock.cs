var catalog = new Catalog();
await Task.WhenAll(catalog.RaisePriceAsync(10, 100), catalog.RaisePriceAsync(5, 250));
Console.WriteLine(catalog.Price);

class Catalog
{
    private readonly ReaderWriterLockSlim _lock = new();
    private int _price = 100;

    public int Price
    {
        get
        {
            _lock.EnterReadLock();
            try { return _price; }
            finally { _lock.ExitReadLock(); }
        }
        private set
        {
            _lock.EnterWriteLock();
            try { _price = value; }
            finally { _lock.ExitWriteLock(); }
        }
    }

    public async Task RaisePriceAsync(int by, int latency)
    {
        int proposed = Price + by;
        await Task.Delay(latency); // approval
        Price = proposed;
    }
}
