var log = new AuditLog();
await Task.WhenAll(log.AppendAsync("login", 100), log.AppendAsync("export", 250));
Console.WriteLine(string.Join(" <- ", log.Entries()));

sealed record Entry(string Text, string Signature, Entry? Previous);

sealed class AuditLog
{
    private Entry? _head;

    public async Task AppendAsync(string text, int latency)
    {
        Entry? seen;
        Entry next;
        do
        {
            seen = Volatile.Read(ref _head);
            next = new Entry(text, await SignAsync(seen?.Signature + text, latency), seen);
        }
        while (!ReferenceEquals(Interlocked.CompareExchange(ref _head, next, seen), seen));
    }

    public IEnumerable<string> Entries()
    {
        for (var entry = _head; entry is not null; entry = entry.Previous) yield return entry.Text;
    }

    private static async Task<string> SignAsync(string text, int latency)
    {
        await Task.Delay(latency);
        return text.ToUpperInvariant();
    }
}
