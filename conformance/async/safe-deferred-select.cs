int done = 0;
async Task Step(int by) { int d = done; await Task.Delay(10); done = d + by; }
foreach (var step in Enumerable.Range(1, 3).Select(Step)) await step;
Console.WriteLine(done);
