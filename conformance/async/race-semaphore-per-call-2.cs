var meter = new Meter();
await Task.WhenAll(meter.Add(), meter.Add());
Console.WriteLine(meter.Units);
class Meter
{
    SemaphoreSlim Gate => new(1, 1);
    public int Units { get; private set; }
    public async Task Add()
    {
        await Gate.WaitAsync();
        var units = Units;
        await Task.Delay(20);
        Units = units + 1;
    }
}
