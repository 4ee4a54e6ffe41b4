using System.Threading.Channels;
var mailbox = Channel.CreateBounded<Func<Task>>(1);
int total = 0;
var loop = Task.Run(async () => { await foreach (var job in mailbox.Reader.ReadAllAsync()) await job(); });
async Task Post(int n) => await mailbox.Writer.WriteAsync(async () => { var t = total; await Task.Delay(10); total = t + n; });
await Task.WhenAll(Post(1), Post(2), Post(3));
mailbox.Writer.Complete();
await loop;
Console.WriteLine(total);
