int errors = 3;
async Task Report() { int n = errors; Console.WriteLine($"reporting {n}"); await Task.Delay(100); errors -= n; }
var report = Report();
errors++;
await report;
Console.WriteLine($"unreported: {errors}");
