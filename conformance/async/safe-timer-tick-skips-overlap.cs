var importer = new Importer();
using var first = new Timer(importer.Tick, 250, 0, Timeout.Infinite);
using var second = new Timer(importer.Tick, 250, 120, Timeout.Infinite);
using var third = new Timer(importer.Tick, 100, 400, Timeout.Infinite);
await Task.Delay(700);
Console.WriteLine($"runs recorded: {importer.Runs}");

class Importer
{
    private int _running;
    public int Runs { get; private set; }

    public async void Tick(object? state)
    {
        if (Interlocked.CompareExchange(ref _running, 1, 0) != 0)
        {
            Console.WriteLine("skipped");
            return;
        }
        try
        {
            int run = Runs + 1;
            await Task.Delay((int)state!);
            Runs = run;
        }
        finally
        {
            Volatile.Write(ref _running, 0);
        }
    }
}
