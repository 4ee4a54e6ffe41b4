var pending = new List<string> { "a", "b" };
int sent = 0;
async Task Flush()
{
    var batch = Interlocked.Exchange(ref pending, new List<string>());
    await Task.Delay(100);
    sent += batch.Count;
}
var flush = Flush();
pending.Add("c");
await flush;
Console.WriteLine($"{sent} sent, {pending.Count} pending");
