var loader = new Loader();
Console.WriteLine(string.Join(" ", await Task.WhenAll(loader.GetAsync(), loader.GetAsync())));
Console.WriteLine(await loader.GetAsync());

class Loader
{
    private Task<int>? _inFlight;
    private int _loads;

    public async Task<int> GetAsync()
    {
        if (_inFlight is { } running) return await running;
        try
        {
            return await (_inFlight = LoadAsync());
        }
        finally
        {
            _inFlight = null;
        }
    }

    private async Task<int> LoadAsync()
    {
        int load = _loads + 1;
        await Task.Delay(100);
        return _loads = load;
    }
}
