var log = new AuditLog();
await Task.WhenAll(log.AppendAsync("login", 100), log.AppendAsync("export", 250));
Console.WriteLine(string.Join(" <- ", log.Entries()));

sealed record Entry(string Text, string Signature, Entry? Previous);

sealed class AuditLog
{
    private Entry? _head;

    public async Task AppendAsync(string text, int latency) =>
        _head = new Entry(Previous: _head, Text: text, Signature: await SignAsync(text, latency));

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
