using System.Threading.Channels;

var box = Channel.CreateBounded<bool>(1);
int visits = 0;

async Task VisitAsync(int latency)
{
    await box.Writer.WriteAsync(true);
    try
    {
        int seen = visits;
        await Task.Delay(latency);
        visits = seen + 1;
    }
    finally
    {
        box.Reader.TryRead(out _);
    }
}

await Task.WhenAll(VisitAsync(90), VisitAsync(30), VisitAsync(60));
Console.WriteLine(visits);
