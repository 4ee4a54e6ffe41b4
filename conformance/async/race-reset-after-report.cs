int errors = 3;
async Task Report() { Console.WriteLine($"reporting {errors}"); await Task.Delay(100); errors = 0; }
var report = Report();
errors++;
await report;
Console.WriteLine($"unreported: {errors}");
