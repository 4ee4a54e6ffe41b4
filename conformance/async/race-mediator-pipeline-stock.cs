var shelf = new Shelf();
Func<Pick, Task> pipeline = new PickHandler(shelf).HandleAsync;
foreach (var name in new[] { "validation", "logging" })
{
    var next = pipeline;
    pipeline = async request =>
    {
        Console.WriteLine($"{name}: {request.Count}");
        await next(request);
    };
}
await Task.WhenAll(pipeline(new(2, 100)), pipeline(new(3, 250)));
Console.WriteLine(shelf.Bins.Single(bin => bin.Sku == "bolt").Count);

record Pick(int Count, int Latency);
class Bin { public required string Sku; public int Count; }
class Shelf { public List<Bin> Bins { get; } = [new() { Sku = "nut", Count = 5 }, new() { Sku = "bolt", Count = 10 }]; }

class PickHandler(Shelf shelf)
{
    public async Task HandleAsync(Pick request)
    {
        var bin = shelf.Bins.First(b => b.Sku == "bolt");
        int left = bin.Count - request.Count;
        await Task.Delay(request.Latency);
        bin.Count = left;
    }
}
