var outbox = new Outbox();
outbox.Add("welcome");
outbox.Add("receipt");
var sending = outbox.SendAllAsync();
await Task.Delay(50);
outbox.Add("reminder");
await sending;
await outbox.SendAllAsync();

class Outbox
{
    private readonly List<string> _messages = [];

    public void Add(string message) => _messages.Add(message);

    public async Task SendAllAsync()
    {
        string body = string.Join("+", _messages);
        await Task.Delay(200);
        Console.WriteLine($"sent [{body}]");
        _messages.Clear();
    }
}
