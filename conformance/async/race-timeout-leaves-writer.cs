int credits = 100;
async Task Charge(int amount, int ms) { var c = credits; await Task.Delay(ms); credits = c - amount; }
var slow = Charge(30, 300);
try { await slow.WaitAsync(TimeSpan.FromMilliseconds(20)); }
catch (TimeoutException) { Console.WriteLine("timed out"); }
await Charge(5, 10);
await slow;
Console.WriteLine(credits);
