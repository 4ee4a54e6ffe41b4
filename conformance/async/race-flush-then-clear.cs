var pending = new List<string> { "a", "b" };
int sent = 0;
async Task Flush()
{
    var batch = pending.ToArray();
    await Task.Delay(100);
    sent += batch.Length;
    pending.Clear();
}
var flush = Flush();
pending.Add("c");
await flush;
Console.WriteLine($"{sent} sent, {pending.Count} pending");
