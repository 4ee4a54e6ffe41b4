var gate = new SemaphoreSlim(1);
int issued = 0;
async Task Issue()
{
    _ = gate.WaitAsync();
    try { int n = issued; await Task.Delay(30); issued = n + 1; }
    finally { gate.Release(); }
}
await Task.WhenAll(Issue(), Issue());
Console.WriteLine(issued);
