var importer = new Importer();
using var first = new Timer(importer.Tick, 300, 0, Timeout.Infinite);
using var second = new Timer(importer.Tick, 300, 120, Timeout.Infinite);
await Task.Delay(700);
Console.WriteLine($"runs recorded: {importer.Runs}");

class Importer
{
    public int Runs { get; private set; }

    public async void Tick(object? state)
    {
        int run = Runs + 1;
        Console.WriteLine($"run {run} starts");
        await Task.Delay((int)state!);
        Runs = run;
    }
}
