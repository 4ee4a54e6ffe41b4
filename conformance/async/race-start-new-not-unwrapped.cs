int done = 0;
async Task Step(int ms) { int d = done; await Task.Delay(ms); done = d + 1; }
var first = await Task.Factory.StartNew(() => Step(200));
await Step(10);
await first;
Console.WriteLine(done);
