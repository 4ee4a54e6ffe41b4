var outbox = new Outbox();
outbox.Add("welcome");
outbox.Add("receipt");
var sending = outbox.SendAllAsync(fail: true);
await Task.Delay(50);
outbox.Add("reminder");
await sending;
await outbox.SendAllAsync(fail: false);

class Outbox
{
    private List<string> _messages = [];

    public void Add(string message) => _messages.Add(message);

    public async Task SendAllAsync(bool fail)
    {
        (var batch, _messages) = (_messages, []);
        await Task.Delay(200);
        if (fail) _messages = [.. batch, .. _messages];
        else Console.WriteLine($"sent [{string.Join("+", batch)}]");
    }
}
