using System.Threading.Channels;
var channel = Channel.CreateUnbounded<int>();
channel.Writer.TryWrite(1);
channel.Writer.TryWrite(2);
channel.Writer.Complete();
int total = 0;
async Task<int> Price(int n) { await Task.Delay(n * 100); return n * 10; }
async Task Consume() { await foreach (var n in channel.Reader.ReadAllAsync()) total += await Price(n); }
await Task.WhenAll(Consume(), Consume());
Console.WriteLine(total);
