int credits = 100;
async Task Charge(int amount, int ms, CancellationToken token) { var c = credits; await Task.Delay(ms, token); credits = c - amount; }
using var cts = new CancellationTokenSource(20);
try { await Charge(30, 500, cts.Token); }
catch (OperationCanceledException) { Console.WriteLine("timed out"); }
await Charge(5, 10, default);
Console.WriteLine(credits);
